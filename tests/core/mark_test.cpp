#include "nqueens/mark.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "rules_reference.hpp"

using namespace nqueens;

TEST_CASE("mark accepts every solution once, in any order, under each rule set") {
  Random random(9);
  for (const Rules rules : reference::AllRules) {
    const Board board = reference::randomBoardUnder(rules, random);
    std::vector<Solution> answers = reference::solutionsUnder(board);
    std::ranges::reverse(answers);
    const Marking marking = mark(board, answers).value_or(Marking{.expected = -1});
    CHECK(marking.isRight());
    CHECK(marking.expected == std::ssize(answers));
  }
}

TEST_CASE("mark lists what is missing, repeated and invalid") {
  const std::vector<Solution> answers{{0, 1, 2, 3}, {2, 0, 3, 1},  {2, 0, 3},    {2, 0, 3, 1},
                                      {0, 1, 2, 3}, {0, 19, 0, 2}, {1, 3, 0, -2}};
  const Marking marking = mark({.size = 4}, answers).value_or(Marking{});
  CHECK_FALSE(marking.isRight());
  CHECK(marking.missing == std::vector<Solution>{{1, 3, 0, 2}});
  CHECK(marking.repeated == std::vector{3});
  CHECK(marking.invalid == std::vector{0, 2, 4, 5, 6});
}
