#pragma once

#include <array>

#include "nqueens/symmetry.hpp"

namespace nqueens {

/// Every symmetry is some of these three, done in this order.
struct Moves {
  bool transpose = false;
  bool reverseRows = false;
  bool reverseColumns = false;
};

/// Indexed by Symmetry.
constexpr std::array<Moves, 8> MovesOf{{
    {},
    {.transpose = true, .reverseColumns = true},
    {.reverseRows = true, .reverseColumns = true},
    {.transpose = true, .reverseRows = true},
    {.reverseColumns = true},
    {.reverseRows = true},
    {.transpose = true, .reverseRows = true, .reverseColumns = true},
    {.transpose = true},
}};

/// Where a symmetry takes a square of a board of this size.
constexpr Square imageOf(Square square, Symmetry symmetry, int size) {
  const Moves moves = MovesOf[static_cast<int>(symmetry)];
  const auto [row, col] = moves.transpose ? Square{square.col, square.row} : square;
  return {moves.reverseRows ? size - 1 - row : row, moves.reverseColumns ? size - 1 - col : col};
}

}  // namespace nqueens
