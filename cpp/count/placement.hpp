#pragma once

#include <array>
#include <cstdint>

#include "count/halves.hpp"

namespace nqueens {

/// The squares with one parity of row and one of column form a quarter of the board. Each colour
/// is two quarters, which share diagonals but no row or column.
constexpr int QuarterSquares = MaxHalf * MaxHalf;

/// Some of the 16 longest diagonals of a colour; the higher the bit, the longer the diagonal.
using LongDiagonals = std::uint16_t;

/// Queens of one quarter that do not attack each other.
struct alignas(16) Placement {
  /// Each is row * MaxHalf + column, counted within the quarter.
  std::array<std::uint8_t, MaxHalf> squares{};
  /// Which columns they fill, as an index into a ColumnSets.
  std::uint16_t columnSet = 0;
  LongDiagonals diagonals = 0;
};

}  // namespace nqueens
