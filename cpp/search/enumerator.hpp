#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/candidates.hpp"

namespace nqueens {

/// Finds solutions in lexicographic order, as fast as it can, and can stop and go on anywhere.
/// It looks ahead: a queen that leaves a later row or column with no square is dropped at once.
class Enumerator {
 public:
  Enumerator(const Rulebook& rules, const SquareSet& candidates);

  /// Looks for the next solution. Each queen it tries takes one from `budget`.
  [[nodiscard]] bool findNext(std::int64_t& budget);

  [[nodiscard]] bool isFinished() const { return row_ < 0; }

  /// The solution that findNext has just found.
  [[nodiscard]] Solution solution() const { return {cols_.begin(), cols_.begin() + size_}; }

  [[nodiscard]] const Rulebook& rules() const { return rules_; }
  /// The column of each queen that is on the board now, from the top.
  [[nodiscard]] std::span<const int> placed() const { return std::span(cols_).first(row_); }
  /// What the first `row` of those leave of the rows below them.
  [[nodiscard]] SquareSet openFrom(int row) const;
  /// Passes over all that is left to try with the first `row` of those.
  void abandon(int row) { row_ = row - 1; }

  /// Roughly how many queens the whole search would try. The same board gets the same answer.
  [[nodiscard]] static double estimateTries(const Rulebook& rules, const SquareSet& candidates);

 private:
  /// Works out what a queen leaves of the rows below her, and whether that can be enough.
  template <bool IsClassic>
  bool leavesRoom(int row, int col);
  template <bool IsClassic>
  bool search(std::int64_t& budget);

  /// The columns of a row that the queens above it leave.
  [[nodiscard]] Mask openIn(int row) const { return open_[row][size_ - 1 - row]; }

  Rulebook rules_;
  int size_;
  int row_ = 0;
  std::array<int, MaskBits> cols_{};
  SquareSet untried_{};
  /// open_[row] is what the queens above `row` leave of the board, bottom row first.
  std::array<SquareSet, MaskBits> open_{};
};

}  // namespace nqueens
