#include "nqueens/board.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "nqueens/symmetry.hpp"
#include "reference.hpp"

using namespace nqueens;
using reference::digitsOf;

TEST_CASE("construct follows the stated formula") {
  CHECK(digitsOf(construct(7).value_or(Solution{})) == "2461357");
  CHECK(digitsOf(construct(8).value_or(Solution{})) == "24683175");
  CHECK(digitsOf(construct(9).value_or(Solution{})) == "468257913");
}

TEST_CASE("construct solves every size but 2 and 3") {
  for (int size = 1; size <= 120; ++size) {
    CAPTURE(size);
    const Board board = boardOf(construct(size).value_or(Solution{}));
    CHECK(board.size == (size == 2 || size == 3 ? 0 : size));
    for (const Square a : board.queens) {
      CHECK(std::ranges::none_of(board.queens, [&](Square b) { return reference::attacks(a, b); }));
    }
  }
}

TEST_CASE("conflicts names only neighbours on a line") {
  const Board board{.size = 5, .queens = {{4, 4}, {0, 0}, {2, 2}, {0, 0}, {0, 4}}};
  const std::vector<Conflict> expected{{{0, 0}, {0, 4}, Line::Row},
                                       {{0, 4}, {4, 4}, Line::Column},
                                       {{0, 0}, {2, 2}, Line::Diagonal},
                                       {{2, 2}, {4, 4}, Line::Diagonal},
                                       {{0, 4}, {2, 2}, Line::Diagonal}};
  CHECK(conflicts(board) == expected);
}

TEST_CASE("isSolution accepts exactly the solutions among all lists of five columns") {
  const std::vector<Solution> solutions = reference::solutionsOf({.size = 5});
  for (int code = 0; code < 5 * 5 * 5 * 5 * 5; ++code) {
    const Solution list{code % 5, code / 5 % 5, code / 25 % 5, code / 125 % 5, code / 625};
    const bool isListed = std::ranges::count(solutions, list) == 1;
    CHECK(isSolution(boardOf(list)) == isListed);
    CHECK(conflicts(boardOf(list)).empty() == isListed);
  }
}

TEST_CASE("isSolution minds blocked squares and missing or repeated queens") {
  Board board = boardOf({1, 3, 0, 2});
  board.queens.push_back({0, 1});
  board.blocked = {{0, 0}};
  CHECK(isSolution(board));
  board.blocked = {{2, 0}};
  CHECK_FALSE(isSolution(board));
  CHECK_FALSE(isSolution({.size = 4, .queens = {{0, 1}, {1, 3}, {2, 0}, {2, 0}}}));
}

TEST_CASE("the images of 15863724 are the known ones") {
  const Solution first{2, 5, 3, 1, 7, 4, 6, 0};
  const std::array expected{"15863724", "82417536", "57263148", "36428571",
                            "42736851", "84136275", "17582463", "63571428"};
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    CHECK(digitsOf(transformed(first, static_cast<Symmetry>(symmetry))) == expected[symmetry]);
  }
}

TEST_CASE("canonical is the first image in either order") {
  for (const Solution& solution : reference::solutionsOf({.size = 8})) {
    std::set<Solution> byRows;
    std::set<std::string> byColumns;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      const Solution image = transformed(solution, static_cast<Symmetry>(symmetry));
      byRows.insert(image);
      byColumns.insert(digitsOf(image));
    }
    CHECK(canonical(solution) == *byRows.begin());
    CHECK(digitsOf(canonical(solution, Order::Columns)) == *byColumns.begin());
  }
}
