#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nqueens/search.hpp"

namespace nqueens {

/// A set of columns, or of rows, on a board too large for a Mask.
using WideMask = std::uint64_t;

constexpr WideMask wideBit(int index) { return WideMask{1} << index; }

/// A set of squares on any board that can be traced.
class WideSet {
 public:
  WideSet() = default;
  explicit WideSet(std::span<const Square> squares);

  /// As `candidatesOf`.
  static WideSet candidates(const Board& board);

  [[nodiscard]] WideMask columnsOf(int row) const { return rows_[row]; }
  /// In reading order.
  [[nodiscard]] std::vector<Square> list() const;

  void remove(Square square) { rows_[square.row] &= ~wideBit(square.col); }
  /// A queen does not attack her own square.
  void removeAttackedBy(Square queen);

 private:
  std::array<WideMask, MaxLocalSearchSize> rows_{};
};

}  // namespace nqueens
