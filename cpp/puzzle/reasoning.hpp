#pragma once

// One list of deductions serves hints, grades and generators. Knowing more never spoils a
// deduction, so where a solver ends up does not depend on the order of its moves, and a grade is a
// fact about the board.

#include <optional>

#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

/// Makes every deduction that the difficulty allows, and says whether that solved the grid.
bool deduce(Grid& grid, Difficulty difficulty);

[[nodiscard]] inline bool finishes(Difficulty difficulty, Grid grid) {
  return deduce(grid, difficulty);
}

/// Makes the deductions of the difficulty below this one, if there is any, and says whether they
/// fall short.
[[nodiscard]] bool needs(Difficulty difficulty, Grid& grid);

/// A use of the weakest deduction that applies. The grid must have a solution.
[[nodiscard]] std::optional<Hint> simplestDeduction(const Grid& grid);

}  // namespace nqueens::puzzles
