// Local search, the search that learns, and the two together on a board with tight parts.

#include "solve/parts.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "nqueens/search.hpp"
#include "rules_reference.hpp"
#include "solve/eviction.hpp"
#include "solve/learning.hpp"

using namespace nqueens;
using reference::completes;
using reference::squaresWhere;

namespace {

Remainder remainderOf(const Board& board) {
  Remainder remainder(board.size);
  remainder.read(board).finish();
  return remainder;
}

Board sparseBoard(int size, int perRow, Random& random) {
  return {size, {}, squaresWhere(size, [&](Square) { return random.below(size) >= perRow; })};
}

bool hasSolution(const Board& board) {
  bool isFound = false;
  forEachSolution(board, {}, [&](const Solution&) { return !(isFound = true); });
  return isFound;
}

/// Rows are numbered from 0, and columns from the size.
bool isOn(Square square, int line, int size) {
  return square.row == line || size + square.col == line;
}

bool mayJoin(Square square, const Board& board) {
  const auto attacks = [&](Square queen) { return reference::attacks(queen, square); };
  return std::ranges::none_of(board.queens, attacks) &&
         std::ranges::count(board.blocked, square) == 0;
}

/// Whether queens can be added so that each of the lines has one.
bool canFill(const Board& board, std::span<const int> lines) {
  if (lines.empty()) return true;
  const auto isOnFirst = [&](Square square) { return isOn(square, lines[0], board.size); };
  return std::ranges::any_of(squaresWhere(board.size, isOnFirst), [&](Square square) {
    Board next = board;
    next.queens.push_back(square);
    return mayJoin(square, board) && canFill(next, lines.subspan(1));
  });
}

std::vector<int> emptyLinesOf(const Remainder& remainder) {
  std::vector<int> lines = remainder.emptyRows();
  for (const int col : remainder.emptyCols()) lines.push_back(remainder.size() + col);
  return lines;
}

Verdict verdictOf(LearningSearch& search) {
  while (search.advance()) {
  }
  return search.verdict();
}

SolveResult resultOf(Eviction& search, int patience) {
  SolveResult result;
  while (search.advance(result, patience)) {
  }
  return result;
}

/// Leaves some rows of a board only the free squares of a smaller one, whose corner is at `at`.
void embed(const Board& part, Square at, Board& board) {
  for (const auto [row, col] : part.blocked) board.blocked.push_back({at.row + row, at.col + col});
  for (int row = at.row; row < at.row + part.size; ++row) {
    for (int col = 0; col < board.size; ++col) {
      if (col < at.col || col >= at.col + part.size) board.blocked.push_back({row, col});
    }
  }
}

}  // namespace

TEST_CASE("local search that runs out of patience claims nothing") {
  const Remainder remainder = remainderOf({.size = 6, .queens = {{0, 0}}});
  REQUIRE_FALSE(remainder.isImpossible());
  Random random(1);
  Eviction search(remainder, random);
  CHECK(resultOf(search, 1000).verdict == Verdict::GaveUp);
}

TEST_CASE("local search keeps to the squares that the sieve has left it, and to its pins") {
  // The lines of the one are listed, and those of the other are not.
  for (const int size : {70, 3 * Eviction::LongLine}) {
    const auto isKept = [](Square at) { return (at.row + (2 * at.col)) % 5 != 0; };
    BitMatrix kept(size, size);
    for (const Square square : squaresWhere(size, isKept)) addBit(kept[square.row], square.col);
    Remainder remainder = remainderOf({.size = size});
    remainder.keepOnly(kept).finish();
    const Board board{size, {{0, 1}, {30, 33}, {69, 7}}, squaresWhere(size, std::not_fn(isKept))};
    Random random(1);
    Eviction search(remainder, random);
    for (const Square queen : board.queens) search.pin(queen);
    CHECK(completes(resultOf(search, 100'000).solution, board));
  }
}

TEST_CASE("local search stumbles on the tight part of a roomy board, and on few other lines") {
  Board board{.size = 300};
  embed({.size = 3}, {100, 40}, board);
  const Remainder remainder = remainderOf(board);
  Random random(2);
  Eviction search(remainder, random);
  REQUIRE(resultOf(search, Eviction::LongLine).verdict == Verdict::GaveUp);
  const auto isTight = [&](int line) { return search.isTight(line); };
  CHECK(std::ranges::any_of(std::array{100, 101, 102}, isTight));
  CHECK(std::ranges::count_if(emptyLinesOf(remainder), isTight) < 20);
}

TEST_CASE("the search that learns agrees with a naive one as each line is added") {
  Random random(3);
  std::array<int, 2> seen{};
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const Board board = sparseBoard(6 + random.below(4), 5, random);
    const Remainder remainder = remainderOf(board);
    if (remainder.isImpossible()) continue;
    Board forced = board;
    const Solution cols = remainder.completedBy({});
    forced.queens = squaresWhere(board.size, [&](Square at) { return cols[at.row] == at.col; });

    LearningSearch search(remainder, random);
    std::vector<int> required;
    for (std::vector<int> left = emptyLinesOf(remainder); !left.empty();) {
      required.push_back(left[random.below(std::ssize(left))]);
      std::erase(left, required.back());
      search.require(required.back());
      const bool isSolved = verdictOf(search) == Verdict::Solved;
      ++seen[int{isSolved}];
      REQUIRE(isSolved == canFill(forced, required));
      if (!isSolved) break;
      const std::vector<Square> queens = search.queens();
      Board filled = forced;
      filled.queens.insert(filled.queens.end(), queens.begin(), queens.end());
      CHECK(std::ranges::all_of(queens, [&](Square queen) { return mayJoin(queen, filled); }));
      for (const int line : required) {
        CHECK(std::ranges::any_of(queens, [&](Square at) { return isOn(at, line, board.size); }));
      }
    }
  }
  CHECK(std::ranges::min(seen) > 50);
}

TEST_CASE("the search that learns agrees with solve on boards that make it forget") {
  Random random(4);
  std::array<int, 2> seen{};
  for (int round = 0; round < 16; ++round) {
    CAPTURE(round);
    const Board board = sparseBoard(36, 7, random);
    const Remainder remainder = remainderOf(board);
    if (remainder.isImpossible()) continue;
    LearningSearch search(remainder, random);
    for (const int line : emptyLinesOf(remainder)) search.require(line);
    REQUIRE(verdictOf(search) == solve(board).verdict);
    const bool isSolved = search.verdict() == Verdict::Solved;
    if (isSolved) CHECK(completes(remainder.completedBy(search.queens()), board));
    ++seen[int{isSolved}];
  }
  CHECK(std::ranges::min(seen) > 1);
}

TEST_CASE("the search by parts alone agrees with the plain list of solutions") {
  Random random(5);
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    const Board board = sparseBoard(10 + random.below(10), 6, random);
    const Remainder remainder = remainderOf(board);
    if (remainder.isImpossible()) continue;
    SolveResult result;
    solveByParts(remainder, random, result).finish();
    CHECK(result.verdict == (hasSolution(board) ? Verdict::Solved : Verdict::Impossible));
    CHECK(completes(result.solution, board) == hasSolution(board));
  }
}

TEST_CASE("a roomy board has a solution just if each of its separate tight parts has") {
  Random random(6);
  std::array<int, 2> seen{};
  for (std::uint32_t round = 0; round < 24; ++round) {
    CAPTURE(round);
    Board board{.size = 200 + random.below(100)};
    bool isSolvable = true;
    // No two of these places share a line.
    for (const Square at : {Square{0, 0}, {20, 70}, {40, 140}}) {
      const Board part = sparseBoard(12 + random.below(8), 7, random);
      isSolvable = isSolvable && hasSolution(part);
      embed(part, at, board);
    }
    if (round % 2 == 1) {
      for (Square& square : board.blocked) square = {square.col, square.row};
    }
    const auto [verdict, solution] = solve(board, {.seed = round});
    CHECK(verdict == (isSolvable ? Verdict::Solved : Verdict::Impossible));
    CHECK(completes(solution, board) == isSolvable);
    ++seen[int{isSolvable}];
  }
  CHECK(std::ranges::min(seen) > 2);
}
