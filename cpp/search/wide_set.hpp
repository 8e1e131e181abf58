#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nqueens/search.hpp"
#include "rules/rulebook.hpp"

namespace nqueens {

/// A set of squares on any board that can be traced.
class WideSet {
 public:
  WideSet() = default;
  explicit WideSet(std::span<const Square> squares);

  /// As `candidatesOf`.
  static WideSet candidates(const Board& board, const Rulebook& rules);

  [[nodiscard]] WideMask columnsOf(int row) const { return rows_[row]; }
  /// In reading order.
  [[nodiscard]] std::vector<Square> list() const;

  void remove(Square square) { rows_[square.row] &= ~wideBit(square.col); }
  /// A queen does not attack her own square.
  void removeAttackedBy(Square queen, const Rulebook& rules);

 private:
  std::array<WideMask, MaxLocalSearchSize> rows_{};
};

}  // namespace nqueens
