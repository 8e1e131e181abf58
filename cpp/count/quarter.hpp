#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/candidates.hpp"
#include "count/kernel.hpp"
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

/// The squares of one colour in the even rows, or in the odd rows.
class Quarter {
 public:
  Quarter(int size, const SquareSet& candidates, Colour colour, Parity rows);

  /// Every way to fill this colour's share of the rows, given the ones that hold light queens.
  /// Only the first `setLimit` column sets are listed.
  Work list(HalfSet lightRows, const ColumnSets& sets, std::size_t setLimit,
            std::vector<Placement>& found) const;

  /// The safe sets of this quarter's squares against one block of `other`, the colour's other
  /// quarter. A null pointer leaves its bit unused.
  void findSafeSets(const Quarter& other, int otherQueens, std::span<const Placement* const> block,
                    SafeSets& safe) const;

 private:
  struct Listing;
  struct Taken;

  /// The two diagonals through a square, numbered alike in both quarters of a colour.
  struct Diagonals {
    std::uint8_t rising = 0;
    std::uint8_t falling = 0;
    LongDiagonals longOnes = 0;
  };

  /// Fills `rows`, trying the columns `open` in the first of them.
  void extend(Listing& listing, int queen, HalfSet rows, Mask open, Taken taken) const;

  Colour colour_;
  int rowCount_;
  int columnCount_;
  std::array<HalfSet, MaxHalf> candidates_{};
  std::array<Diagonals, QuarterSquares> diagonals_{};
};

}  // namespace nqueens
