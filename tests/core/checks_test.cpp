#include <doctest/doctest.h>

#include <stdexcept>

#include "nqueens/count.hpp"
#include "nqueens/mark.hpp"
#include "nqueens/puzzle.hpp"
#include "nqueens/search.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/symmetry.hpp"
#include "rules_reference.hpp"

using namespace nqueens;

namespace {

/// The message of the std::invalid_argument that a call throws.
std::string refusalOf(const auto& call) {
  try {
    static_cast<void>(call());
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

#define REFUSAL(...) refusalOf([&] { return __VA_ARGS__; })

constexpr auto Once = [](const auto& /*unused*/) { return false; };

Board oneQueen(int size) { return {.size = size, .queens = {{0, 1}}}; }

Board nearlySolved(int size) {
  Board board = boardOf(construct(size).value_or(Solution{}));
  board.queens.pop_back();
  return board;
}

}  // namespace

TEST_CASE("a refusal names the function and the cause") {
  CHECK(REFUSAL(count({.size = -1})) ==
        "nqueens::count: the size must be from 1 to " + std::to_string(MaxCountSize) + ", not -1.");
  CHECK(REFUSAL(count({.size = 8, .queens = {{0, 0}, {1, 9}}})) ==
        "nqueens::count: queens[1] is at row 1 and column 9, which is not on a board of size 8.");
  CHECK(REFUSAL(isSolution(boardOf({1, 3, 0, 9}))) ==
        "nqueens::boardOf: solution[3] must be from 0 to 3, not 9.");
  CHECK(REFUSAL(puzzle({.size = 3})) == "nqueens::puzzle: the size must be from 6 to 14, not 3.");
  CHECK(REFUSAL(canonical({1, 3, 0, 3})) ==
        "nqueens::canonical: rows 1 and 3 both have a queen in column 3, and each needs one.");
  CHECK(REFUSAL(grade({.size = 2, .rules = Rules::Regions, .regions = {1, 1, 1, 1}})) ==
        "nqueens::grade: no square is in region 0.");
  CHECK(REFUSAL(solve({.size = 33, .rules = Rules::Torus})) ==
        "nqueens::solve: the size under these rules must be from 1 to 32, not 33.");
  CHECK(REFUSAL(hint({oneQueen(4), {2, 0, 3, 1}}, {})) ==
        "nqueens::hint: the puzzle's solution does not solve its board.");
  CHECK(REFUSAL(count({.size = 8}, {.threads = 0})) ==
        "nqueens::count: threads must be from 1 to 1024, not 0.");
}

TEST_CASE("a style or a motif that cannot be made is refused") {
  const auto refusalAt = [](int size, std::optional<Style> style, std::string_view motif) {
    return REFUSAL(puzzle({size, Difficulty::Easy, 0, Rules::Regions, style, motif}));
  };
  CHECK(refusalAt(14, Style::Rings, "") ==
        "nqueens::puzzle: the style cannot be made at size 14 and this difficulty. motifs() has "
        "the sizes that can.");
  CHECK(refusalAt(5, {}, "heart").starts_with("nqueens::puzzle: the motif \"heart\" cannot be"));
  CHECK(refusalAt(9, {}, "hart") == "nqueens::puzzle: the motif \"hart\" is not among motifs().");
  CHECK(refusalAt(9, Style::Rings, "heart") ==
        "nqueens::puzzle: the motif \"heart\" has another style.");
  CHECK(REFUSAL(puzzle({.style = Style::Rings})) ==
        "nqueens::puzzle: a style or a motif needs Rules::Regions.");
  CHECK(REFUSAL(motifFor({})) == "nqueens::motifFor: the Rules must be Regions.");
}

TEST_CASE("each function works at its limit, and refuses one more") {
  const auto checkLimit = [](int limit, const auto& call) {
    CAPTURE(limit);
    CHECK(REFUSAL(call(limit)).empty());
    const std::string bounds = std::to_string(limit) + ", not " + std::to_string(limit + 1);
    CHECK(REFUSAL(call(limit + 1)).find(bounds) != std::string::npos);
  };
  checkLimit(MaxCountSize, [](int size) { return count(nearlySolved(size)); });
  checkLimit(MaxRulesSize, [](int size) { return count({.size = size, .rules = Rules::Torus}); });
  checkLimit(MaxRulesSize, [](int size) { return heat(nearlySolved(size)); });
  checkLimit(MaxSearchSize, [](int size) { forEachSolution(nearlySolved(size), {}, Once); });
  checkLimit(MaxSearchSize, [](int size) { forEachStep({.size = size}, {}, Once); });
  checkLimit(MaxLocalSearchSize, [](int size) {
    forEachStep({.size = size}, {.algorithm = Algorithm::MinConflicts}, Once);
  });
  checkLimit(MaxSolveSize, [](int size) { return solve(nearlySolved(size)); });
  checkLimit(MaxHintSize, [](int size) { return grade(nearlySolved(size)); });
  checkLimit(MaxHintSize, [](int size) { return asPuzzle(nearlySolved(size)); });
  checkLimit(MaxHintSize, [](int size) { return puzzleNearest(nearlySolved(size), {}); });
  checkLimit(MaxMarkSize, [](int size) { return mark(nearlySolved(size), {}); });
  checkLimit(MaxMarkedAnswers,
             [](int answers) { return mark({.size = 4}, std::vector<Solution>(answers)); });
  checkLimit(MaxPuzzleSize, [](int size) { return puzzle({.size = size}); });
  checkLimit(MaxPositionSize, [](int size) { return isSolution(oneQueen(size)); });
  checkLimit(MaxThreads, [](int threads) { return count({.size = 8}, {.threads = threads}); });

  // At the limit, these would take too long.
  CHECK_THROWS_AS(std::ignore = countUnique(MaxCountSize + 1), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = construct(MaxPositionSize + 1), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = solve({.size = MaxPositionSize + 1}), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = conflicts({.size = MaxPositionSize + 1}), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = boardOf(Solution(MaxPositionSize + 1)), std::invalid_argument);
}

TEST_CASE("an empty list of columns stays empty") {
  CHECK(boardOf({}).size == 0);
  CHECK(transformed({}, Symmetry::Rotate90).empty());
  CHECK(canonical({}).empty());
}

TEST_CASE("a visitor that is empty is refused, and what one throws reaches the caller") {
  CHECK_THROWS_AS(forEachSolution({.size = 4}, {}, nullptr), std::invalid_argument);
  CHECK_THROWS_AS(forEachStep({.size = 4}, {}, nullptr), std::invalid_argument);
  const auto fail = [](const auto& /*unused*/) -> bool { throw std::domain_error("visitor"); };
  CHECK_THROWS_AS(forEachSolution({.size = 4}, {}, fail), std::domain_error);
  CHECK_THROWS_AS(forEachStep({.size = 4}, {}, fail), std::domain_error);
}
