#pragma once

// The classic rules by formula, for the paths that are tuned for them: boards too large for a
// table, and inner loops. Everything else asks a Rulebook. A test holds the two together.

#include <array>
#include <concepts>

#include "nqueens/board.hpp"
#include "support/bits.hpp"

namespace nqueens {

enum class Direction : std::uint8_t { Across, Down, DownRight, DownLeft };

inline constexpr std::array Directions{Direction::Across, Direction::Down, Direction::DownRight,
                                       Direction::DownLeft};

constexpr Line lineOf(Direction direction) {
  if (direction == Direction::Across) return Line::Row;
  return direction == Direction::Down ? Line::Column : Line::Diagonal;
}

/// Numbers the parallel lines of a direction, from 0 to below twice the size.
constexpr int lineNumber(int size, Square square, Direction direction) {
  switch (direction) {
    case Direction::Across: return square.row;
    case Direction::Down: return square.col;
    case Direction::DownRight: return size + square.row - square.col;
    case Direction::DownLeft: return square.row + square.col;
  }
  return 0;
}

constexpr bool shareClassicLine(Square a, Square b) {
  return a.row == b.row || a.col == b.col || a.row + a.col == b.row + b.col ||
         a.row - a.col == b.row - b.col;
}

/// The columns that a queen in `col` attacks in the row `distance` rows away.
template <std::unsigned_integral Columns = Mask>
constexpr Columns attackedAt(int col, int distance) {
  const Columns own = Columns{1} << col;
  return distance == 0 ? ~own : own | (own << distance) | (own >> distance);
}

}  // namespace nqueens
