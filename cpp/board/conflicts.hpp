#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

enum class Direction : std::uint8_t { Across, Down, DownRight, DownLeft };

inline constexpr std::array Directions{Direction::Across, Direction::Down, Direction::DownRight,
                                       Direction::DownLeft};

constexpr Line lineOf(Direction direction) {
  if (direction == Direction::Across) return Line::Row;
  return direction == Direction::Down ? Line::Column : Line::Diagonal;
}

constexpr int NoQueen = -1;

/// Sorts squares into reading order, and drops repeats.
void sortDistinct(std::vector<Square>& squares);

/// For each queen, the index of the nearest one before her in this direction, or NoQueen.
/// The queens must have been through sortDistinct.
[[nodiscard]] std::vector<int> previousOnLine(int size, const std::vector<Square>& queens,
                                              Direction direction);

}  // namespace nqueens
