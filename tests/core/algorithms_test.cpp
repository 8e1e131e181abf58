#include <doctest/doctest.h>

#include <algorithm>

#include "finished.hpp"
#include "rules_reference.hpp"

using namespace nqueens;

namespace {

constexpr std::array Complete{Algorithm::Backtracking,    Algorithm::Permutations,
                              Algorithm::ForwardChecking, Algorithm::MostConstrained,
                              Algorithm::ArcConsistency,  Algorithm::Backjumping};
constexpr std::array Locals{Algorithm::MinConflicts, Algorithm::Annealing, Algorithm::HillClimbing,
                            Algorithm::Genetic};

}  // namespace

TEST_CASE("the complete algorithms find the same solutions on random boards") {
  Random random(4);
  for (int round = 0; round < 80; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoard(random, 6);
    const Order order = round % 2 == 0 ? Order::Rows : Order::Columns;
    for (const Algorithm algorithm : Complete) {
      std::vector<Solution> found;
      forEachStep(board, {algorithm, order, Until::All}, [&](const Step& step) {
        if (step.type == StepType::Solved) found.push_back(step.solution);
        return true;
      });
      std::ranges::sort(found);
      CHECK(found == reference::solutionsOf(board));
    }
  }
}

TEST_CASE("the complete algorithms stay within their arrays on the largest board") {
  for (const Algorithm algorithm : Complete) {
    Trace trace({.size = MaxSearchSize}, {.algorithm = algorithm, .until = Until::All});
    trace.runTo(3000, 1000);
    CHECK(trace.index() == 3000);
    CHECK(trace.checks() > 0);
  }
}

TEST_CASE("the permutations algorithm builds n! boards") {
  const Trace trace = finished({.size = 6}, {Algorithm::Permutations, Order::Rows, Until::All});
  CHECK(trace.countOf(StepType::Conflict) + trace.countOf(StepType::Solved) == 720);
}

TEST_CASE("min-conflicts and annealing solve boards up to the largest") {
  for (const Algorithm algorithm : {Algorithm::MinConflicts, Algorithm::Annealing}) {
    for (const int size : {1, 4, 6, 8, 33, MaxLocalSearchSize}) {
      CAPTURE(size);
      const Trace trace = finished({.size = size}, {.algorithm = algorithm, .seed = 7});
      CHECK(trace.outcome() == Outcome::Solved);
      CHECK(isSolution({.size = size, .queens = trace.queens()}));
    }
  }
}

TEST_CASE("the local algorithms say how they failed") {
  for (const Algorithm algorithm : Locals) {
    const auto outcome = [&](const Board& board) {
      return finished(board, {.algorithm = algorithm}).outcome();
    };
    CHECK(outcome({.size = 2}) == Outcome::GaveUp);
    CHECK(outcome({.size = 2, .blocked = {{0, 0}, {1, 0}}}) == Outcome::GaveUp);
    CHECK(outcome({.size = 4, .queens = {{0, 0}, {3, 3}}}) == Outcome::Exhausted);
    CHECK(outcome({.size = 2, .blocked = {{0, 0}, {0, 1}}}) == Outcome::Exhausted);
  }
}

TEST_CASE(
    "hill climbing's moves are scored by the pairs that they leave, and it makes a best one") {
  const Board board{.size = 7, .queens = {{2, 3}}, .blocked = {{0, 0}}};
  const auto pairsAmong = [](const std::vector<Square>& queens) {
    int pairs = 0;
    for (const Square a : queens) {
      for (const Square b : queens) pairs += a != b && reference::attacks(a, b) ? 1 : 0;
    }
    return pairs / 2;
  };
  CHECK_FALSE(Trace(board, {}).neighbourhood());
  for (const Order order : {Order::Rows, Order::Columns}) {
    Trace trace(board, {.algorithm = Algorithm::HillClimbing, .order = order, .seed = 2});
    while (trace.outcome() == Outcome::Running) {
      const auto [squares, conflicts, best] = trace.neighbourhood().value_or(Neighbourhood{});
      for (std::size_t move = 0; move < squares.size(); ++move) {
        std::vector<Square> queens = trace.queens();
        const Square to = squares[move];
        const auto isMover = [&](Square at) {
          return order == Order::Rows ? at.row == to.row : at.col == to.col;
        };
        std::ranges::replace_if(queens, isMover, to);
        REQUIRE(conflicts[move] == pairsAmong(queens));
        const bool isBest = conflicts[move] == std::ranges::min(conflicts) &&
                            conflicts[move] < pairsAmong(trace.queens());
        CHECK(std::ranges::count(best, to) == (isBest ? 1 : 0));
      }
      const Step step = trace.next();
      if (step.type == StepType::Move) CHECK(std::ranges::count(best, step.square) == 1);
    }
  }
}

TEST_CASE("the free squares are those that no queen attacks, or fewer if the search looks ahead") {
  const Board board{.size = 6, .queens = {{1, 3}}, .blocked = {{4, 4}, {5, 0}}};
  for (const Order order : {Order::Rows, Order::Columns}) {
    for (const Algorithm algorithm : Complete) {
      Trace trace(board, {algorithm, order, Until::All});
      CHECK_FALSE(trace.landscape());
      while (trace.outcome() == Outcome::Running) {
        // A search that looks ahead has pruned all that it will by the time it tries a square.
        if (trace.next().type != StepType::Try) continue;
        const std::vector<Square> queens = trace.queens();
        const std::vector<Square> safe = reference::squaresWhere(board.size, [&](Square at) {
          const auto reaches = [&](Square queen) {
            return queen == at || reference::attacks(queen, at);
          };
          return std::ranges::none_of(queens, reaches) &&
                 std::ranges::count(board.blocked, at) == 0;
        });
        if (algorithm == Algorithm::ArcConsistency) {
          for (const Square free : trace.freeSquares())
            REQUIRE(std::ranges::count(safe, free) == 1);
        } else {
          REQUIRE(trace.freeSquares() == safe);
        }
      }
    }
  }
}

TEST_CASE("a local search's landscape counts the attackers of each square from other rows") {
  constexpr int Size = 7;
  for (const Algorithm algorithm : Locals) {
    Trace trace({.size = Size}, {.algorithm = algorithm, .seed = 3});
    while (trace.outcome() == Outcome::Running && trace.index() < 200) {
      trace.next();
      const std::vector<Square> queens = trace.queens();
      const Landscape landscape = trace.landscape().value_or(Landscape{});
      std::vector<int> attackers;
      int pairs = 0;
      for (const Square square : reference::squaresWhere(Size, [](Square) { return true; })) {
        attackers.push_back(std::ranges::count_if(queens, [&](Square queen) {
          return queen.row != square.row && reference::attacks(queen, square);
        }));
        pairs += attackers.back() * std::ranges::count(queens, square);
      }
      REQUIRE(landscape.attackers == attackers);
      REQUIRE(landscape.conflicts == pairs / 2);
      CHECK(landscape.temperature.has_value() == (algorithm == Algorithm::Annealing));
    }
    // Each look at a square compares it with the queen of every other row.
    CHECK(trace.checks() > 0);
    CHECK(trace.checks() % (Size - 1) == 0);
  }
}

TEST_CASE("backjumping blames only the queens that leave a row no square") {
  CHECK(Trace({.size = 8}, {}).conflictSets().empty());
  // Queens stand on a8, c7, e6, b5 and d4, and all but the last leave the next row no square.
  Trace trace({.size = 8}, {.algorithm = Algorithm::Backjumping});
  while (trace.next().type != StepType::DeadEnd) {
  }
  CHECK(trace.conflictSets()[5] == 0b01111);
}
