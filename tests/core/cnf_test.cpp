#include "board/cnf.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

#include "rules_reference.hpp"

using namespace nqueens;

namespace {

/// Whether these queens satisfy a formula. A helper is set by the first clause that needs it.
bool satisfy(const Solution& columns, const Cnf& cnf) {
  const int size = static_cast<int>(columns.size());
  std::vector<bool> isTrue(cnf.variables + 1);
  for (int row = 0; row < size; ++row) isTrue[(row * size) + columns[row] + 1] = true;
  const auto holds = [&](int literal) { return isTrue[std::abs(literal)] == (literal > 0); };
  for (auto begin = cnf.literals.begin(); begin != cnf.literals.end();) {
    const auto end = std::find(begin, cnf.literals.end(), 0);
    if (std::none_of(begin, end, holds)) {
      if (begin == end || *(end - 1) <= size * size) return false;
      isTrue[*(end - 1)] = true;
    }
    begin = end + 1;
  }
  return true;
}

}  // namespace

TEST_CASE("under each rule set, a formula holds for the solutions and for no other placement") {
  Random random(7);
  int solved = 0;
  for (int round = 0; round < 200; ++round) {
    Board board = reference::randomBoard(random, 5);
    board.rules = reference::AllRules[round % reference::AllRules.size()];
    if (board.rules == Rules::Regions) {
      board.regions = reference::withRowsAsRegions(board.size).regions;
      std::swap(board.regions.front(), board.regions[random.below(std::ssize(board.regions))]);
      std::swap(board.regions.back(), board.regions[random.below(std::ssize(board.regions))]);
    }
    const Cnf cnf = cnfOf(board);
    CHECK(cnf.variables == board.size * board.size);
    CHECK(cnf.clauses == std::ranges::count(cnf.literals, 0));
    std::vector<Solution> models;
    Solution columns(board.size);
    for (int row = 0; row >= 0;) {
      if (satisfy(columns, cnf)) models.push_back(columns);
      for (row = board.size - 1; row >= 0 && ++columns[row] == board.size; --row) columns[row] = 0;
    }
    CHECK(models == reference::solutionsUnder(board));
    solved += models.empty() ? 0 : 1;
  }
  CHECK(solved > 20);
}

TEST_CASE("a large board's formula grows as its squares do, and still tells every clash") {
  constexpr int Size = 70;
  const Cnf cnf = cnfOf({.size = Size});
  CHECK(cnf.clauses < 16 * Size * Size);
  const Solution solution = construct(Size).value_or(Solution{});
  CHECK(satisfy(solution, cnf));
  CHECK_FALSE(satisfy(solution, cnfOf({.size = Size, .blocked = {{3, solution[3]}}})));
  Random random(8);
  for (int round = 0; round < 100; ++round) {
    Solution swapped = solution;
    std::swap(swapped[random.below(Size)], swapped[random.below(Size)]);
    CHECK(satisfy(swapped, cnf) == isSolution(boardOf(swapped)));
  }
}
