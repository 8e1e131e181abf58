#pragma once

// The three kinds of reasoning. Knowing more never spoils a deduction, so where a solver ends up
// does not depend on the order of its moves, and a grade is a fact about the board.

#include <optional>

#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

constexpr int LongestChain = 4;

/// Why a square cannot hold a queen: she forces a queen on each of some lines, and one is left
/// empty.
struct Refutation {
  std::array<int, LongestChain> forcedLines{};
  int length = 0;
  int emptyLine = 0;
};

/// A refutation of a free square with at most `longest` forced queens, whenever there is one.
[[nodiscard]] std::optional<Refutation> refute(Grid grid, Square square, int longest);

/// Makes every deduction that the difficulty allows. The grid must have a solution.
void deduce(Grid& grid, Difficulty difficulty);

[[nodiscard]] bool finishes(Difficulty difficulty, const Board& board);

}  // namespace nqueens::puzzles
