#pragma once

#include <string>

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

/// Whether a motif is one that the options allow, and can be made at their size and difficulty.
inline bool suits(const Motif& motif, PuzzleOptions options) {
  return motif.makes(options.size, options.difficulty) &&
         motif.style == options.style.value_or(motif.style) &&
         (options.motif.empty() || motif.name == options.motif);
}

[[nodiscard]] Random randomFor(PuzzleOptions options);

Work makeClassicPuzzle(PuzzleOptions options, Puzzle& made);
/// `inks` gets the letter that the motif draws each region with, or nothing if it has no drawing.
Work makeRegionPuzzle(PuzzleOptions options, Puzzle& made, std::string& inks);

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
  /// See `makeRegionPuzzle`.
  [[nodiscard]] const std::string& inks() const { return inks_; }

 private:
  Puzzle result_;
  std::string inks_;
  Work work_;
};

}  // namespace nqueens
