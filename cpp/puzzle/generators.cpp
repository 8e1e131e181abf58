#include "puzzle/generators.hpp"

#include "checks/checks.hpp"

namespace nqueens::puzzles {

// Branches on the tightest unit, so that one with no room is noticed at once.
Solution randomSolution(const Grid& grid, Random& random) {
  if (grid.isSolved()) return grid.solution();
  for (Cells untried = grid.freeIn(grid.tightestUnit()); !untried.isEmpty();) {
    const Cell cell = randomCell(untried, random);
    untried.remove(cell);
    Grid next = grid;
    next.place(cell);
    if (Solution found = randomSolution(next, random); !found.empty()) return found;
  }
  return {};
}

}  // namespace nqueens::puzzles

namespace nqueens {

Puzzle puzzle(PuzzleOptions options) {
  if constexpr (ChecksInput) Check("puzzle").puzzle(options);
  // With the seed alone, the three grades of a size would share their solution.
  const std::uint64_t kind = 3 * options.size + static_cast<int>(options.difficulty);
  Random random((kind << 32) | options.seed);
  const auto make =
      options.rules == Rules::Regions ? puzzles::regionPuzzle : puzzles::classicPuzzle;
  return make(options.size, options.difficulty, random);
}

}  // namespace nqueens
