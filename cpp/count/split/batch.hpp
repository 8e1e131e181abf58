#pragma once

#include <vector>

#include "count/split/even_cache.hpp"
#include "count/split/patterns.hpp"
#include "count/split/table.hpp"

namespace nqueens {

/// What all the threads of a count share.
struct SplitBoard {
  SplitBoard(int size, const SquareSet& candidates, Symmetries used, std::size_t cacheBytes);

  int size;
  Patterns patterns;
  /// By colour, and then by the parity of their rows.
  std::array<std::array<Quarter, 2>, 2> quarters;
  EvenCache cache;
};

/// One thread's work on the parcels that have the same odd rows.
///
/// The minority colour is always tallied into a table. The majority must fill the other columns, so
/// each of its peaceful pairs is worth one cell. It is either probed, or tallied too.
class Batch {
 public:
  Batch(SplitBoard& board, const Kernels& kernels) : board_(&board), joiner_{&kernels} {}

  [[nodiscard]] const Kernels& kernels() const { return *joiner_.kernels; }

  /// Adds up the solutions whose light queens fill these rows, each times its columns' weight.
  Work count(HalfSet evenRows, HalfSet oddRows, std::uint64_t& sum);

 private:
  [[nodiscard]] bool isWorthTallying(const Split& split) const;
  [[nodiscard]] bool isProbed(Colour colour) const { return colour != minority_ && !isTallied_; }
  /// Whether each batch needs only the first of this quarter's column sets.
  [[nodiscard]] bool isRanked(Colour colour, Parity rows) const;
  /// Which of the colour's quarters is laid out as bits. The other is the list.
  [[nodiscard]] Parity bitRows(Colour colour) const;
  [[nodiscard]] std::size_t setLimit(Parity columns) const;

  /// With `isWhole`, it lists every column set, and not only those that this batch needs.
  Work make(Colour colour, Parity rows, HalfSet lightRows, bool isWhole, Forms& made);
  Work prepare(HalfSet oddRows);
  void findWeights();
  Work tally(Colour colour, const Half& even, Table& table);

  SplitBoard* board_;
  Joiner joiner_;

  HalfSet oddRows_ = 0;
  bool isPrepared_ = false;
  Colour minority_ = Light;
  /// Whether the majority is.
  bool isTallied_ = false;
  Half odd_;
  /// Used if the cache does not have them.
  Half even_;

  Table table_;
  std::vector<RowWeights> weights_;
  /// The majority's tally, or a turned copy of the minority's for a probe.
  Table otherTable_;

  std::vector<Listed> unsorted_;
  std::vector<DiagonalSet> sorted_;
};

}  // namespace nqueens
