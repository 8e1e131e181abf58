#pragma once

#include "puzzle/grid.hpp"
#include "support/random.hpp"
#include "support/work.hpp"

namespace nqueens::puzzles {

/// The set must not be empty.
inline Cell randomCell(const Cells& cells, Random& random) {
  return cells.after(random.below(cells.count()));
}

/// One of the grid's solutions, or an empty list if it has none.
[[nodiscard]] Solution randomSolution(const Grid& grid, Random& random);

Work makeClassicPuzzle(int size, Difficulty difficulty, Random& random, Puzzle& made);
Work makeRegionPuzzle(int size, Difficulty difficulty, Random& random, Puzzle& made);

}  // namespace nqueens::puzzles

namespace nqueens {

/// The making of one puzzle, which its owner advances a little at a time.
class PuzzleJob {
 public:
  explicit PuzzleJob(PuzzleOptions options);
  PuzzleJob(PuzzleJob&&) = delete;

  /// Works for a few milliseconds at most. Returns false once the result is there.
  bool advance() { return work_.advance(); }

  [[nodiscard]] const Puzzle& result() const { return result_; }

 private:
  Random random_;
  Puzzle result_;
  Work work_;
};

}  // namespace nqueens
