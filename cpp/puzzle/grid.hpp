#pragma once

#include <array>

#include "nqueens/puzzle.hpp"
#include "support/bits.hpp"

namespace nqueens::puzzles {

/// Rows and columns are reasoned about alike, so they share one numbering: the rows from 0, and the
/// columns from FirstColumn. A set of lines is then one Mask.
constexpr int FirstColumn = MaskBits / 2;
static_assert(MaxPuzzleSize <= FirstColumn);

constexpr Square squareOn(int line, int offset) {
  return line < FirstColumn ? Square{line, offset} : Square{offset, line - FirstColumn};
}

constexpr Mask linesThrough(Square square) {
  return bit(square.row) | bit(FirstColumn + square.col);
}

constexpr RowOrColumn named(int line) {
  return {line < FirstColumn ? Line::Row : Line::Column, line % FirstColumn};
}

/// What a solver knows: the lines that still need a queen, and their free squares.
class Grid {
 public:
  /// The board's queens must stand on free squares, or be listed again.
  explicit Grid(const Board& board);

  void place(Square square);
  void cross(Square square);

  [[nodiscard]] bool isSolved() const { return open_ == 0; }
  [[nodiscard]] bool isFree(Square square) const { return contains(free_[square.row], square.col); }
  [[nodiscard]] Mask freeOn(int line) const { return free_[line]; }
  [[nodiscard]] Square firstFreeOn(int line) const {
    return squareOn(line, std::countr_zero(free_[line]));
  }

  /// In reading order.
  [[nodiscard]] std::vector<Square> freeSquares() const;

  /// The lines that need a queen and have no free square.
  [[nodiscard]] Mask emptyLines() const;

  /// The lines that have exactly one free square.
  [[nodiscard]] Mask forcedLines() const;

  /// Of the lines that need a queen, the first with the fewest free squares.
  [[nodiscard]] int tightestLine() const;

 private:
  int size_;
  Mask open_;
  std::array<std::uint16_t, MaskBits> free_{};
};

}  // namespace nqueens::puzzles
