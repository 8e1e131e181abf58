#pragma once

#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens {

/// Turns are clockwise. The diagonal runs from the bottom left corner to the top right.
enum class Symmetry : std::uint8_t {
  Identity,
  Rotate90,
  Rotate180,
  Rotate270,
  FlipLeftRight,
  FlipTopBottom,
  FlipDiagonal,
  FlipAntiDiagonal,
};

/// The solution turned or mirrored. It must have one queen in each column.
[[nodiscard]] Solution transformed(const Solution& solution, Symmetry symmetry);

/// The first of a solution's eight images that a search in this order reaches.
[[nodiscard]] Solution canonical(const Solution& solution, Order order = Order::Rows);

}  // namespace nqueens
