#pragma once

#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

// Both are for boards up to WideMaskBits. In each result, the queen on `a` attacks `b`.

/// Each attacked square in reading order, with the first of the board's queens to attack it.
[[nodiscard]] std::vector<Conflict> firstAttacks(const Board& board);

/// Each of the board's queens that attacks a square, once, in their order.
[[nodiscard]] std::vector<Conflict> attacksOn(const Board& board, Square square);

}  // namespace nqueens
