#include "nqueens/puzzle.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <ostream>

#include "puzzle/generators.hpp"
#include "puzzle/reasoning.hpp"
#include "rules_reference.hpp"

using namespace nqueens;

namespace {

constexpr std::array Difficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

Hint hintFor(const Puzzle& made, const Marks& marks) { return hint(made, marks).value_or(Hint{}); }

auto strengthOf(HintRule rule) {
  using enum HintRule;
  constexpr std::array Weakest{LastSquare, EmptiesLine, Confined, Chain, Reveal};
  return std::ranges::find(Weakest, rule) - Weakest.begin();
}

/// Follows the hints to the end, and returns the strongest rule that they used.
HintRule playByHints(const Puzzle& made) {
  Marks marks;
  HintRule strongest = HintRule::LastSquare;
  while (const auto next = hint(made, marks)) {
    REQUIRE(next->rule >= HintRule::LastSquare);
    const bool isQueen = next->rule == HintRule::LastSquare || next->rule == HintRule::Reveal;
    REQUIRE(isQueen == (made.solution[next->square.row] == next->square.col));
    auto& squares = isQueen ? marks.queens : marks.crosses;
    REQUIRE(std::ranges::count(squares, next->square) == 0);
    squares.push_back(next->square);
    for (const Square crossed : next->squares) REQUIRE(made.solution[crossed.row] != crossed.col);
    if (strengthOf(next->rule) > strengthOf(strongest)) strongest = next->rule;
  }
  CHECK(marks.queens.size() + made.board.queens.size() == made.solution.size());
  return strongest;
}

}  // namespace

TEST_CASE("a puzzle of any size has one solution, and its hints need exactly its grade") {
  constexpr std::array Rules{HintRule::LastSquare, HintRule::EmptiesLine, HintRule::Chain};
  for (int size = MinPuzzleSize; size <= MaxPuzzleSize; ++size) {
    for (const Difficulty difficulty : Difficulties) {
      CAPTURE(size);
      const Puzzle made = puzzle({.size = size, .difficulty = difficulty, .seed = 1});
      CHECK(reference::solutionsOf(made.board) == std::vector<Solution>{made.solution});
      CHECK(playByHints(made) == Rules[static_cast<int>(difficulty)]);
    }
  }
}

TEST_CASE("a puzzle has no clue to spare") {
  for (const Difficulty difficulty : Difficulties) {
    const Board board = puzzle({.size = 10, .difficulty = difficulty, .seed = 2}).board;
    const puzzles::Layout layout(board);
    CHECK(puzzles::finishes(difficulty, {layout, board}));
    for (const auto clues : {&Board::queens, &Board::blocked}) {
      for (std::size_t index = 0; index < (board.*clues).size(); ++index) {
        Board fewer = board;
        (fewer.*clues).erase((fewer.*clues).begin() + index);
        CHECK_FALSE(puzzles::finishes(difficulty, {layout, fewer}));
      }
    }
  }
}

TEST_CASE("a board is a puzzle when it has exactly one solution") {
  Random random(6);
  int puzzlesSeen = 0;
  for (int round = 0; round < 400; ++round) {
    const Board board = reference::randomBoard(random, 8);
    const std::vector<Solution> solutions = reference::solutionsOf(board);
    const auto made = asPuzzle(board);
    REQUIRE(made.has_value() == (solutions.size() == 1));
    if (!made) continue;
    ++puzzlesSeen;
    CHECK(made->solution == solutions.front());
  }
  CHECK(puzzlesSeen > 10);
}

TEST_CASE(
    "a hint names a puzzle's mistakes first: clashes, then wrong queens, then wrong crosses") {
  const Puzzle made{.board = {.size = 6, .queens = {{0, 1}}}, .solution = {1, 3, 5, 0, 2, 4}};
  Marks marks{.queens = {{5, 0}, {1, 2}}, .crosses = {{2, 5}}};
  const Hint clash = hintFor(made, marks);
  REQUIRE(clash.rule == HintRule::Clash);
  CHECK(clash.square == Square{1, 2});
  CHECK(clash.attacks.front().by == Square{0, 1});

  marks.queens.pop_back();
  CHECK(hintFor(made, marks).rule == HintRule::WrongQueen);
  marks.queens.clear();
  CHECK(hintFor(made, marks).rule == HintRule::WrongCross);
  marks.queens.push_back({2, 5});
  CHECK(hintFor(made, marks).rule == HintRule::LastSquare);
}

TEST_CASE("a patchwork has one solution, regions of a fair size, and exactly its grade") {
  constexpr std::array Grades{Grade::Easy, Grade::Medium, Grade::Hard};
  for (const int size : {MinRegionPuzzleSize, 8}) {
    for (const Difficulty difficulty : Difficulties) {
      CAPTURE(size);
      const Puzzle made = puzzle({size, difficulty, 1, Rules::Regions, Style::Patchwork});
      CHECK(reference::solutionsUnder(made.board) == std::vector<Solution>{made.solution});
      CHECK(grade(made.board) == Grades[static_cast<int>(difficulty)]);
      const HintRule strongest = playByHints(made);
      CHECK(strongest != HintRule::Reveal);
      CHECK((strongest == HintRule::EmptiesLine) == (difficulty == Difficulty::Easy));
      for (int region = 0; region < size; ++region) {
        const auto area = std::ranges::count(made.board.regions, region);
        CHECK((area > 1 && 10 * area <= 4 * size * size));
      }
    }
  }
}

TEST_CASE("a puzzle of each style has one solution and exactly its grade") {
  constexpr std::array Grades{Grade::Easy, Grade::Medium, Grade::Hard};
  using enum Style;
  for (const Style style : {Rings, Stairs, Shapes, Letters, Pictures}) {
    for (const Difficulty difficulty : Difficulties) {
      const PuzzleOptions options{8, difficulty, 1, Rules::Regions, style};
      const Motif& motif = motifFor(options);
      CAPTURE(motif.name);
      CHECK(motif.style == style);
      const Puzzle made = puzzle(options);
      CHECK(reference::solutionsUnder(made.board) == std::vector<Solution>{made.solution});
      CHECK(grade(made.board) == Grades[static_cast<int>(difficulty)]);
    }
  }
}

TEST_CASE("a letter is one region, upright and in the middle") {
  const Board board = puzzle({.size = 7, .rules = Rules::Regions, .motif = "letter F"}).board;
  std::string drawn;
  for (const int region : board.regions) drawn += region == board.regions[7 + 1] ? '#' : '.';
  CHECK(drawn ==
        "......."
        ".#####."
        ".#....."
        ".####.."
        ".#....."
        ".#....."
        ".......");
}

TEST_CASE("every size and grade has a motif, and a seed chooses only one that has them") {
  for (int size = MinRegionPuzzleSize; size <= MaxPuzzleSize; ++size) {
    for (const Difficulty difficulty : Difficulties) {
      for (std::uint32_t seed = 0; seed < 20; ++seed) {
        CHECK(motifFor({size, difficulty, seed, Rules::Regions}).makes(size, difficulty));
      }
    }
  }
}

TEST_CASE("grade counts solutions under each rule set, and hints finish any board that has one") {
  Random random(13);
  for (int round = 0; round < 48; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoardUnder(reference::AllRules[round % 4], random);
    const std::vector<Solution> solutions = reference::solutionsUnder(board);
    CHECK((grade(board) == Grade::None) == solutions.empty());
    CHECK((grade(board) == Grade::Several) == (solutions.size() > 1));
    REQUIRE(puzzleNearest(board, {}).has_value() == !solutions.empty());
    if (solutions.empty()) continue;
    CHECK(playByHints({board, solutions.back()}) >= HintRule::LastSquare);
    const Marks marks{.queens = boardOf(solutions.back()).queens};
    CHECK(puzzleNearest(board, marks).value_or(Puzzle{}).solution == solutions.back());
  }
}

TEST_CASE("hints and grades stay within their arrays on the largest board") {
  const Board board = reference::withRowsAsRegions(MaxHintSize);
  CHECK(grade(board) == Grade::Several);
  Puzzle made = puzzleNearest(board, {}).value_or(Puzzle{});
  made.board.queens = boardOf(made.solution).queens;
  made.board.queens.resize(MaxHintSize - 1);
  CHECK(hintFor(made, {}).square == Square{MaxHintSize - 1, made.solution.back()});
}

TEST_CASE("puzzles that are made by turns, with many pauses, are those that are made at once") {
  const PuzzleOptions classic{9, Difficulty::Hard, 3};
  const PuzzleOptions regions{8, Difficulty::Hard, 3, Rules::Regions};
  PuzzleJob first(classic);
  PuzzleJob second(regions);
  int pauses = 0;
  for (; second.advance(); ++pauses) first.advance();
  CHECK(pauses > 10);
  CHECK_FALSE(first.advance());
  CHECK(first.result().board.blocked == puzzle(classic).board.blocked);
  CHECK(second.result().board.regions == puzzle(regions).board.regions);
}
