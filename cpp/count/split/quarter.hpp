#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/candidates.hpp"
#include "count/split/placement.hpp"
#include "support/work.hpp"

namespace nqueens {

/// Numbers the sets of columns that a quarter's placements may fill.
struct ColumnSets {
  static constexpr std::uint16_t Unused = 0xFFFF;

  /// The columns that hold light queens, lowest rank first.
  std::vector<HalfSet> lightColumns;
  /// For every set of light columns, its index in `lightColumns`, or Unused.
  std::vector<std::uint16_t> indexOf;
};

/// The squares of one colour in the even rows, or in the odd rows. A colour's two quarters share
/// diagonals, but no row or column.
class Quarter {
 public:
  Quarter(int size, const SquareSet& candidates, Colour colour, Parity rows);

  /// This colour's share of the rows, given the ones that hold light queens.
  [[nodiscard]] QueenRows queenRows(HalfSet lightRows) const;

  /// Every way to fill that share. Only the first `setLimit` column sets are listed.
  Work list(HalfSet lightRows, const ColumnSets& sets, std::size_t setLimit,
            std::vector<Listed>& found) const;

 private:
  struct Listing;

  [[nodiscard]] HalfSet rowsOf(HalfSet lightRows) const;

  int size_;
  Colour colour_;
  Parity parity_;
  int columnCount_;
  std::array<HalfSet, MaxHalf> candidates_{};
};

}  // namespace nqueens
