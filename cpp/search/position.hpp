#pragma once

#include <array>
#include <optional>
#include <span>

#include "board/candidates.hpp"
#include "board/geometry.hpp"
#include "nqueens/search.hpp"
#include "support/bits.hpp"

namespace nqueens {

/// The queens that a traced search has on the board, in the order they came, given ones first.
class Position {
 public:
  explicit Position(const Board& board);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Square> queens() const {
    return std::span(queens_).first(queenCount_);
  }
  [[nodiscard]] bool isFull() const { return queenCount_ == size_; }
  [[nodiscard]] std::span<const Square> placedQueens() const {
    return queens().subspan(givenCount_);
  }
  [[nodiscard]] bool hasOnlyGivens() const { return queenCount_ == givenCount_; }
  /// Whether a given queen is attacked or on a blocked square. Such a queen is left out.
  [[nodiscard]] bool hasBadGivens() const { return hasBadGivens_; }
  [[nodiscard]] int firstEmptyRow() const { return std::countr_one(rows_); }
  [[nodiscard]] Mask emptyRows() const { return firstBits(size_) & ~rows_; }
  [[nodiscard]] Mask blockedColumns(int row) const { return blocked_[row]; }

  /// The columns in which a queen may go, in an empty row.
  [[nodiscard]] Mask safeColumns(int row) const {
    const std::uint64_t attacked =
        columns_ | (sums_ >> row) | (differences_ >> (MaskBits - 1 - row));
    return firstBits(size_) & ~(blocked_[row] | attacked);
  }

  [[nodiscard]] bool isSafe(Square square) const {
    return contains(safeColumns(square.row), square.col);
  }

  /// The earliest queen to attack a square. A blocked square needs no attacker, and has none.
  [[nodiscard]] std::optional<Attack> attackOn(Square square) const;

  void place(Square queen) {
    assert(!contains(rows_, queen.row) && isSafe(queen));
    queens_[queenCount_++] = queen;
    toggleLines(queen);
  }

  Square removeLatest() {
    assert(!hasOnlyGivens());
    const Square queen = queens_[--queenCount_];
    toggleLines(queen);
    return queen;
  }

 private:
  void toggleLines(Square queen) {
    const std::uint64_t column = bit(queen.col);
    rows_ ^= bit(queen.row);
    columns_ ^= bit(queen.col);
    sums_ ^= column << queen.row;
    differences_ ^= column << (MaskBits - 1 - queen.row);
  }

  int size_;
  int queenCount_ = 0;
  int givenCount_ = 0;
  bool hasBadGivens_ = false;
  std::array<Square, MaskBits> queens_{};
  SquareSet blocked_{};
  // The lines that hold a queen. Along a diagonal, col + row or col - row stays the same.
  Mask rows_ = 0;
  Mask columns_ = 0;
  std::uint64_t sums_ = 0;
  std::uint64_t differences_ = 0;
};

}  // namespace nqueens
