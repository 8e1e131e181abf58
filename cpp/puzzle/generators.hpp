#pragma once

#include "puzzle/grid.hpp"
#include "support/random.hpp"

namespace nqueens::puzzles {

/// The set must not be empty.
inline Cell randomCell(const Cells& cells, Random& random) {
  return cells.after(random.below(cells.count()));
}

/// One of the grid's solutions, or an empty list if it has none.
[[nodiscard]] Solution randomSolution(const Grid& grid, Random& random);

[[nodiscard]] Puzzle classicPuzzle(int size, Difficulty difficulty, Random& random);
[[nodiscard]] Puzzle regionPuzzle(int size, Difficulty difficulty, Random& random);

}  // namespace nqueens::puzzles
