#include <doctest/doctest.h>

#include <algorithm>

#include "nqueens/search.hpp"
#include "reference.hpp"
#include "search/solution_list.hpp"

using namespace nqueens;

namespace {

std::vector<Solution> listed(const Board& board, SolutionsOptions options = {}) {
  std::vector<Solution> found;
  forEachSolution(board, options, [&](const Solution& solution) {
    found.push_back(solution);
    return true;
  });
  return found;
}

}  // namespace

TEST_CASE("solutions match a naive solver on random boards in both orders") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoard(random, 9);
    std::vector<Solution> expected = reference::solutionsOf(board);
    CHECK(listed(board) == expected);
    std::ranges::sort(expected, {}, reference::digitsOf);
    CHECK(listed(board, {.order = Order::Columns}) == expected);
  }
}

TEST_CASE("solutions and unique solutions number what is published") {
  for (int size = 1; size <= 11; ++size) {
    CHECK(listed({.size = size}).size() == reference::Totals[size]);
    CHECK(listed({.size = size}, {.unique = true}).size() == reference::Uniques[size]);
  }
}

TEST_CASE("queens on b4 and d5 have the two completions of Nauck's puzzle") {
  CHECK(listed({.size = 8, .queens = {{4, 1}, {3, 3}}}).size() == 2);
}

TEST_CASE("a solution list gives the same when stopped after every try") {
  SolutionList list({.size = 6}, {});
  std::vector<Solution> found;
  for (int tries = 0; tries < 1000; ++tries) {
    std::int64_t budget = 1;
    if (const auto solution = list.next(budget)) found.push_back(*solution);
  }
  CHECK(found == reference::solutionsOf({.size = 6}));
}

TEST_CASE("solutions reach every edge of the largest board") {
  const Solution whole = construct(MaxSearchSize).value_or(Solution{});
  Board board = boardOf(whole);
  std::erase_if(board.queens, [](Square queen) { return queen.row % 4 == 3 || queen.row == 0; });
  const std::vector<Solution> found = listed(board);
  CHECK(found == reference::solutionsOf(board));
  CHECK(std::ranges::count(found, whole) == 1);
}

TEST_CASE("a large board with a closed line is given up at once") {
  Board closedRow{.size = MaxSearchSize};
  Board closedColumn = closedRow;
  for (int index = 0; index < MaxSearchSize; ++index) {
    closedRow.blocked.push_back({MaxSearchSize - 1, index});
    closedColumn.blocked.push_back({index, 5});
  }
  CHECK(listed(closedRow).empty());
  CHECK(listed(closedColumn).empty());
}
