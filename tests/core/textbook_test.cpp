// Backjumping and hill climbing, against programs written plainly from their definitions.

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <set>

#include "rules_reference.hpp"
#include "search/trace.hpp"

using namespace nqueens;
using reference::attacksUnder;
using reference::pairsAmong;

namespace {

/// The square that a search takes as the `place`th of its `line`th line.
Square squareOf(const Board& board, Order order, int line, int place) {
  return order == Order::Rows ? Square{line, place} : Square{board.size - 1 - place, line};
}

int lineOf(Square square, Order order) { return order == Order::Rows ? square.row : square.col; }

bool isBlocked(const Board& board, Square square) {
  return std::ranges::count(board.blocked, square) > 0;
}

struct Event {
  StepType type;
  Square square{};
  std::vector<Square> conflictSet{};

  bool operator==(const Event&) const = default;
};

struct NaiveBackjumping {
  Board board;
  Order order;
  std::vector<Square> queens = board.queens;
  std::vector<Event> events{};
  std::uint64_t checks = 0;

  void note(StepType type, Square square, const std::set<int>& blamed = {}) {
    events.push_back({type, square});
    for (const int place : blamed) events.back().conflictSet.push_back(queens[place]);
  }

  bool isSafe(Square square, std::set<int>& blamed) {
    if (isBlocked(board, square)) return false;
    for (int place = 0; place < std::ssize(queens); ++place) {
      ++checks;
      if (!attacksUnder(board, queens[place], square)) continue;
      if (place >= std::ssize(board.queens)) blamed.insert(place);
      return false;
    }
    return true;
  }

  std::set<int> solve(int line) {
    std::set<int> blamed;
    if (line == board.size) {
      note(StepType::Solved, {});
      for (auto place = board.queens.size(); place < queens.size(); ++place) {
        blamed.insert(static_cast<int>(place));
      }
      return blamed;
    }
    const auto isHere = [&](Square queen) { return lineOf(queen, order) == line; };
    if (std::ranges::any_of(queens, isHere)) return solve(line + 1);
    const int depth = static_cast<int>(queens.size());
    for (int place = 0; place < board.size; ++place) {
      const Square square = squareOf(board, order, line, place);
      note(StepType::Try, square);
      if (!isSafe(square, blamed)) {
        note(StepType::Conflict, square);
        continue;
      }
      queens.push_back(square);
      note(StepType::Place, square);
      std::set<int> below = solve(line + 1);
      note(StepType::Remove, square, below);
      queens.pop_back();
      if (below.erase(depth) == 0) return below;
      blamed.merge(below);
    }
    const bool isRow = order == Order::Rows;
    note(StepType::DeadEnd, {isRow ? line : WholeLine, isRow ? WholeLine : line}, blamed);
    return blamed;
  }
};

/// Makes every move, and counts the pairs afresh.
std::vector<Square> bestMoves(const Board& board, Order order, const std::vector<Square>& queens) {
  std::vector<Square> best;
  int fewest = pairsAmong(board, queens) - 1;
  for (std::size_t mover = board.queens.size(); mover < queens.size(); ++mover) {
    for (int place = 0; place < board.size; ++place) {
      std::vector<Square> after = queens;
      const Square to = after[mover] = squareOf(board, order, lineOf(queens[mover], order), place);
      const auto attacks = [&](Square given) { return attacksUnder(board, given, to); };
      if (isBlocked(board, to) || std::ranges::any_of(board.queens, attacks)) continue;
      const int pairs = pairsAmong(board, after);
      if (pairs < fewest) best.clear();
      fewest = std::min(fewest, pairs);
      if (pairs == fewest) best.push_back(to);
    }
  }
  return best;
}

void forRandomBoards(auto check) {
  Random random(15);
  for (int round = 0; round < 32; ++round) {
    CAPTURE(round);
    Board board = reference::randomBoardUnder(reference::AllRules[round % 4], random);
    for (const Square queen : board.queens) std::erase(board.blocked, queen);
    check(board, round % 8 < 4 ? Order::Rows : Order::Columns);
  }
}

}  // namespace

TEST_CASE("backjumping makes the steps and checks of the plain recursive program") {
  forRandomBoards([](const Board& board, Order order) {
    if (board.size > 10) return;
    NaiveBackjumping naive{board, order};
    naive.solve(0);
    Trace trace(board, {Algorithm::Backjumping, order, Until::All});
    std::vector<Event> events;
    while (trace.outcome() == Outcome::Running) {
      const Step step = trace.next();
      events.push_back({step.type, step.square, step.conflictSet.value_or(std::vector<Square>{})});
    }
    CHECK(events == naive.events);
    CHECK(trace.checks() == naive.checks);
  });
}

TEST_CASE("backjumping does the known amount of work on size 8") {
  constexpr std::uint64_t ForEver = std::numeric_limits<std::uint64_t>::max();
  Trace trace({.size = 8}, {.algorithm = Algorithm::Backjumping, .until = Until::All});
  trace.runTo(ForEver, ForEver);
  CHECK(trace.countOf(StepType::Try) == 13'762);
  CHECK(trace.checks() == 41'128);
  CHECK(trace.countOf(StepType::Solved) == 92);
}

TEST_CASE("hill climbing makes a best move, and restarts exactly when no move helps") {
  forRandomBoards([](const Board& board, Order order) {
    Trace trace(board, {.algorithm = Algorithm::HillClimbing, .order = order});
    while (trace.outcome() == Outcome::Running && trace.index() < 60) {
      const std::vector<Square> before = trace.queens();
      const bool isStarted = trace.index() > 0;
      const Step step = trace.next();
      if (!isStarted) continue;
      const std::vector<Square> best = bestMoves(board, order, before);
      CHECK((step.type == StepType::Solved) == (pairsAmong(board, before) == 0));
      CHECK(best.empty() == (step.type != StepType::Try && step.type != StepType::Move));
      if (!best.empty()) CHECK(std::ranges::count(best, step.square) == 1);
      if (step.type == StepType::Move) CHECK(step.conflicts == pairsAmong(board, trace.queens()));
    }
  });
}

TEST_CASE("hill climbing on size 8 does as Russell and Norvig report, and breaks ties evenly") {
  constexpr int Attempts = 2000;
  const Board board{.size = 8};
  std::array<double, 2> attempts{};
  std::array<double, 2> moves{};
  double shareOfTies = 0;
  for (std::uint32_t seed = 0; seed < Attempts; ++seed) {
    Trace trace(board, {.algorithm = Algorithm::HillClimbing, .seed = seed});
    trace.next();
    const std::vector<Square> best = bestMoves(board, Order::Rows, trace.queens());
    Step step = trace.next();
    const auto earlier = std::ranges::find(best, step.square) - best.begin();
    shareOfTies += best.empty()
                       ? 0.5
                       : (static_cast<double>(earlier) + 0.5) / static_cast<double>(best.size());
    while (step.type != StepType::Restart && step.type != StepType::Solved) step = trace.next();
    const std::uint64_t solved = trace.countOf(StepType::Solved);
    ++attempts[solved];
    moves[solved] += static_cast<double>(trace.countOf(StepType::Move));
  }
  CHECK(std::abs((attempts[1] / Attempts) - 0.14) < 0.02);
  CHECK(std::abs((moves[1] / attempts[1]) - 4) < 0.25);
  CHECK(std::abs((moves[0] / attempts[0]) - 3) < 0.25);
  CHECK(std::abs((shareOfTies / Attempts) - 0.5) < 0.02);
}
