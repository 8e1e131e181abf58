// The options of the searches that repair one board.

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string_view>

#include "finished.hpp"
#include "rules_reference.hpp"

using namespace nqueens;
using reference::pairsAmong;

namespace {

constexpr std::array Repairers{Algorithm::MinConflicts, Algorithm::Annealing,
                               Algorithm::HillClimbing};

/// Each digit is the rank of a file.
std::vector<Square> queensOf(std::string_view digits) {
  const int size = static_cast<int>(digits.size());
  std::vector<Square> queens(size);
  for (int col = 0; col < size; ++col) queens[col] = {size - (digits[col] - '0'), col};
  return queens;
}

/// A queen in each line that has no given one. She may be within a given queen's reach.
std::vector<Square> randomStart(const Board& board, Order order, Random& random) {
  const auto lineOf = [&](Square square) { return order == Order::Rows ? square.row : square.col; };
  std::vector<Square> start;
  for (int line = 0; line < board.size; ++line) {
    if (std::ranges::count(board.queens, line, lineOf) > 0) continue;
    const std::vector<Square> squares = reference::squaresWhere(board.size, [&](Square at) {
      return lineOf(at) == line && std::ranges::count(board.blocked, at) == 0;
    });
    start.push_back(squares.at(random.below(squares.size())));
  }
  return start;
}

void checkRepairs(const Board& board, Trace trace) {
  while (trace.outcome() == Outcome::Running && trace.index() < 150) {
    const Step step = trace.next();
    const int pairs = pairsAmong(board, trace.queens());
    REQUIRE(trace.landscape().value_or(Landscape{}).conflicts == pairs);
    if (step.type == StepType::Solved) CHECK(pairs == 0);
    if (step.type == StepType::Move) CHECK(reference::isOpen(board, step.square));
    if (step.type != StepType::Conflict) continue;
    CHECK(
        reference::attacksUnder(board, step.attack.value_or(Attack{step.square}).by, step.square));
  }
}

}  // namespace

TEST_CASE("the textbook's 43254323 has 17 attacking pairs, and its 8 best moves leave 12") {
  const Board board{.size = 8};
  Trace trace(board, {.algorithm = Algorithm::HillClimbing,
                      .order = Order::Columns,
                      .start = queensOf("43254323")});
  CHECK(trace.next().squares == queensOf("43254323"));
  CHECK(trace.landscape().value_or(Landscape{}).conflicts == 17);
  const auto [squares, conflicts, best] = trace.neighbourhood().value_or(Neighbourhood{});
  CHECK(squares.size() == 56);
  CHECK(std::ranges::min(conflicts) == 12);
  CHECK(best.size() == 8);
  trace.next();
  CHECK(trace.next().conflicts == 12);
}

TEST_CASE("hill climbing solves 14% of random starts, and 94% with 100 sideways moves") {
  const auto shareSolved = [](int sideways) {
    constexpr int Starts = 2000;
    int solved = 0;
    for (std::uint32_t seed = 0; seed < Starts; ++seed) {
      solved += finished({.size = 8}, {.algorithm = Algorithm::HillClimbing,
                                       .seed = seed,
                                       .attempts = 1,
                                       .sideways = sideways})
                    .countOf(StepType::Solved);
    }
    return solved / double{Starts};
  };
  CHECK(std::abs(shareSolved(0) - 0.14) < 0.02);
  CHECK(std::abs(shareSolved(100) - 0.94) < 0.02);
}

TEST_CASE("sideways moves are counted in a row, and are made only when no move is better") {
  constexpr int Most = 3;
  const Board board{.size = 8};
  int spent = 0;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Trace trace(board, {.algorithm = Algorithm::HillClimbing, .seed = seed, .sideways = Most});
    trace.next();
    for (int inARow = 0; trace.outcome() == Outcome::Running;) {
      const int before = pairsAmong(board, trace.queens());
      const int fewest =
          std::ranges::min(trace.neighbourhood().value_or(Neighbourhood{}).conflicts);
      const bool isStuck = fewest > before || (fewest == before && inARow == Most);
      const Step step = trace.next();
      REQUIRE((step.type == StepType::Restart) == (isStuck && before > 0));
      if (step.type == StepType::Restart) spent += std::exchange(inARow, 0) == Most ? 1 : 0;
      if (step.type != StepType::Move) continue;
      CHECK(step.square != step.from);
      CHECK(pairsAmong(board, trace.queens()) == fewest);
      inARow = fewest == before ? inARow + 1 : 0;
    }
  }
  CHECK(spent > 0);
}

TEST_CASE("a start is the first board, and attacks on it by given queens are conflicts") {
  Random random(8);
  int begun = 0;
  for (int round = 0; round < 96; ++round) {
    CAPTURE(round);
    Board board = reference::randomBoardUnder(reference::AllRules[round % 4], random);
    board.queens = {{random.below(board.size), random.below(board.size)}};
    StepsOptions options{.algorithm = Repairers[round % 3],
                         .order = round % 8 < 4 ? Order::Rows : Order::Columns};
    if (Trace(board, options).outcome() != Outcome::Running) continue;
    ++begun;
    std::vector<Square> all = options.start = randomStart(board, options.order, random);
    all.insert(all.begin(), board.queens[0]);
    if (random.below(2) == 0) options.start = all;
    CHECK(Trace(board, options).next().squares == all);
    checkRepairs(board, Trace(board, options));
  }
  CHECK(begun > 48);
}

TEST_CASE("a start is repaired on the largest board, though a given queen attacks all of it") {
  const Board board{.size = MaxLocalSearchSize, .queens = {{0, MaxLocalSearchSize - 1}}};
  StepsOptions options{.algorithm = Algorithm::MinConflicts, .attempts = 1};
  for (int row = 1; row < board.size; ++row) options.start.push_back({row, board.size - 1});
  checkRepairs(board, Trace(board, options));
  CHECK(isSolution({.size = board.size, .queens = finished(board, options).queens()}));
}

TEST_CASE("only the first attempt takes the start, and attempts are counted") {
  const Board hopeless{.size = 6, .rules = Rules::Torus};
  const std::vector<Square> start{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}};
  for (const Algorithm algorithm : Repairers) {
    int fromStart = 0;
    int attempts = 0;
    forEachStep(hopeless, {.algorithm = algorithm, .start = start, .attempts = 7},
                [&](const Step& step) {
                  attempts += step.type == StepType::Restart ? 1 : 0;
                  fromStart += step.squares == start ? 1 : 0;
                  return true;
                });
    CHECK(attempts == 7);
    CHECK(fromStart == 1);
    CHECK(finished({.size = 4}, {.algorithm = algorithm, .start = queensOf("2413")}).index() == 2);
    CHECK(finished({.size = 1}, {.algorithm = algorithm, .start = {{0, 0}}}).index() == 2);
  }
}

TEST_CASE("annealing cools from its temperature by its factor, to 0.1 or to half of a cold start") {
  const auto temperatures = [](double temperature, double cooling) {
    Trace trace({.size = 3}, {.algorithm = Algorithm::Annealing,
                              .attempts = 1,
                              .temperature = temperature,
                              .cooling = cooling});
    std::vector<double> all;
    while (trace.outcome() == Outcome::Running && trace.index() < 1000) {
      if (trace.next().type == StepType::Try)
        all.push_back(trace.landscape().value_or(Landscape{}).temperature.value_or(-1));
    }
    return all;
  };
  CHECK(temperatures(2, 0.5) == std::vector{1.0, 0.5, 0.25, 0.125, 0.0625});
  CHECK(temperatures(0.0625, 0.75) == std::vector{0.046875, 0.03515625, 0.0263671875});
  CHECK(temperatures(1e-200, 1e-200) == std::vector{0.0});
  // This one cannot fall at all, and must not go on for ever.
  CHECK(temperatures(std::numeric_limits<double>::denorm_min(), 0.9).empty());
}

TEST_CASE("annealing takes a move that adds one conflict with the chance e^(-1 / temperature)") {
  const Board board{.size = 3};
  for (const double temperature : {1e-300, 1e-9, 0.5, 2.0, 1e6}) {
    CAPTURE(temperature);
    Trace trace(
        board,
        {.algorithm = Algorithm::Annealing, .temperature = temperature, .cooling = 1 - 1e-12});
    double proposed = 0;
    double taken = 0;
    trace.next();
    while (trace.index() < 16'000) {
      std::vector<Square> queens = trace.queens();
      const int before = pairsAmong(board, queens);
      const Square to = trace.next().square;
      queens[to.row] = to;
      const bool isTaken = trace.next().type == StepType::Move;
      if (pairsAmong(board, queens) != before + 1) continue;
      ++proposed;
      taken += isTaken ? 1 : 0;
    }
    CHECK(std::abs((taken / proposed) - std::exp(-1 / temperature)) < 0.04);
  }
}
