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

Random randomFor(PuzzleOptions options) {
  // With the seed alone, the three grades of a size would share their solution.
  const std::uint64_t kind = 3 * options.size + static_cast<int>(options.difficulty);
  return Random((kind << 32) | options.seed);
}

}  // namespace nqueens::puzzles

namespace nqueens {

PuzzleJob::PuzzleJob(PuzzleOptions options)
    : work_(options.rules == Rules::Regions ? puzzles::makeRegionPuzzle(options, result_, inks_)
                                            : puzzles::makeClassicPuzzle(options, result_)) {}

Puzzle puzzle(PuzzleOptions options) {
  if constexpr (ChecksInput) Check("puzzle").puzzle(options);
  PuzzleJob job(options);
  while (job.advance()) {
  }
  return job.result();
}

}  // namespace nqueens
