#include "rules/rulebook.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "board/attacks.hpp"
#include "rules_reference.hpp"
#include "search/trace.hpp"

using namespace nqueens;
using reference::AllRules;
using reference::attacksUnder;

namespace {

std::vector<Square> allSquares(int size) {
  return reference::squaresWhere(size, [](Square) { return true; });
}

Board emptyBoard(Rules rules, int size) {
  if (rules != Rules::Regions) return {.size = size, .rules = rules};
  Board board = reference::withRowsAsRegions(size);
  for (int index = 0; index < size * size; ++index) {
    board.regions[index] = (index / size + index % size / 3) % size;
  }
  return board;
}

}  // namespace

TEST_CASE("a rulebook agrees with the definition of its rules, up to the largest size") {
  for (const Rules rules : AllRules) {
    for (const int size : {1, 2, 3, 6, 7, MaxRulesSize}) {
      const Board board = emptyBoard(rules, size);
      const Rulebook book(board);
      const std::vector<Square> squares = allSquares(size);
      int disagreements = 0;
      for (std::size_t index = 0; index < squares.size(); index += 1 + size / 3) {
        const Square a = squares[index];
        disagreements += static_cast<int>(std::ranges::count_if(squares, [&](Square b) {
          const bool expected = attacksUnder(board, a, b);
          return book.attacks(a, b) != expected || book.lineBetween(a, b).has_value() != expected;
        }));
      }
      CAPTURE(size);
      CHECK(disagreements == 0);
    }
  }
}

TEST_CASE("every rule set keeps turns and mirrors, and its theorem holds on small boards") {
  for (int number = 0; number < std::ssize(ruleSets()); ++number) {
    const RuleSet& set = ruleSets()[number];
    for (int size = 1; size <= 9; ++size) {
      for (const auto [down, across] : allSquares(size - 1)) {
        CHECK(set.lineAt(down + 1, across + 1, size) == set.lineAt(across + 1, down + 1, size));
      }
      if (set.isImpossible == nullptr || !set.isImpossible(size)) continue;
      // A trace tries everything, and knows no theorem.
      Trace trace(emptyBoard(static_cast<Rules>(number), size), {});
      trace.runTo(~0ULL, 1);
      CHECK(trace.outcome() == Outcome::Exhausted);
    }
  }
}

TEST_CASE("the classic formulas agree with the classic rulebook") {
  const Rulebook book({.size = 9});
  for (const Square a : allSquares(9)) {
    for (const Square b : allSquares(9)) {
      const auto isShared = [&](Direction way) {
        return lineNumber(9, a, way) == lineNumber(9, b, way);
      };
      CHECK(contains(attackedAt(a.col, std::abs(a.row - b.row)), b.col) == book.attacks(a, b));
      CHECK(shareClassicLine(a, b) == (a == b || book.attacks(a, b)));
      CHECK(std::ranges::any_of(Directions, isShared) == shareClassicLine(a, b));
    }
  }
}

TEST_CASE("conflicts and attacks name the line under each rule set") {
  const auto linesOn = [](Board board, std::vector<Square> queens) {
    board.queens = std::move(queens);
    std::vector<Line> lines;
    for (const Conflict& conflict : conflicts(board)) lines.push_back(conflict.line);
    CHECK(attacksOn(board, board.queens.back()).size() == lines.size());
    return lines;
  };
  using enum Line;
  CHECK(linesOn({.size = 5}, {{0, 0}, {1, 4}}).empty());
  CHECK(linesOn(emptyBoard(Rules::Torus, 5), {{0, 0}, {1, 4}}) == std::vector{Diagonal});
  CHECK(linesOn(emptyBoard(Rules::Superqueens, 5), {{0, 0}, {1, 2}}) == std::vector{Knight});
  CHECK(linesOn(emptyBoard(Rules::Regions, 5), {{0, 3}, {1, 0}}) == std::vector{Region});
  CHECK(linesOn(emptyBoard(Rules::Regions, 5), {{0, 0}, {1, 1}}) == std::vector{Touching});
  CHECK(linesOn(emptyBoard(Rules::Regions, 5), {{0, 0}, {2, 2}}).empty());
  CHECK(firstAttacks({.size = 64, .queens = {{63, 63}}}).size() == 3 * 63);
}

TEST_CASE("every traced search finds only solutions under each rule set, and a complete one all") {
  Random random(12);
  for (int round = 0; round < 24; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoardUnder(AllRules[round % AllRules.size()], random);
    const std::vector<Solution> expected = reference::solutionsUnder(board);
    const Order order = random.below(2) == 0 ? Order::Rows : Order::Columns;
    for (int number = 0; number < std::ssize(algorithms()); ++number) {
      const auto algorithm = static_cast<Algorithm>(number);
      if (algorithm == Algorithm::Permutations && board.size > 7) continue;
      const bool isLocal = algorithms()[number].isLocal;
      Trace trace(board, {algorithm, order, isLocal ? Until::First : Until::All});
      std::vector<Solution> found;
      while (trace.outcome() == Outcome::Running && (!isLocal || trace.index() < 5000)) {
        if (Step step = trace.next(); step.type == StepType::Solved) found.push_back(step.solution);
      }
      std::ranges::sort(found);
      CHECK((isLocal ? std::ranges::includes(expected, found) : found == expected));
    }
  }
}
