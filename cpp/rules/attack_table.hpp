#pragma once

#include <array>

#include "rules/rulebook.hpp"

namespace nqueens {

/// A set of squares, as the columns of each row.
using SquareSet = std::array<Mask, MaskBits>;

/// A Rulebook laid out for inner loops, which take a whole board's attacks in a few vector steps.
class AttackTable {
 public:
  explicit AttackTable(const Rulebook& rules);

  /// The squares that a queen attacks. Her own is not among them, and some off the board may be.
  [[nodiscard]] SquareSet operator[](Square queen) const {
    const Mask* reached = &reach_[queen.col][MaskBits - queen.row];
    const SquareSet& region = regions_[regionOf(queen)];
    SquareSet attacked;
    for (int row = 0; row < MaskBits; ++row) attacked[row] = reached[row] | region[row];
    attacked[queen.row] = reached[queen.row];
    return attacked;
  }

  /// Without regions, every square is in region 0, which is empty.
  [[nodiscard]] int regionOf(Square square) const { return regionOf_[square.row][square.col]; }
  [[nodiscard]] const SquareSet& region(int index) const { return regions_[index]; }

 private:
  /// For each column, what a queen there reaches in the rows around hers, which is the middle one.
  std::array<std::array<Mask, 2 * MaskBits>, MaskBits> reach_{};
  std::array<SquareSet, MaskBits> regions_{};
  std::array<std::array<std::uint8_t, MaskBits>, MaskBits> regionOf_{};
};

}  // namespace nqueens
