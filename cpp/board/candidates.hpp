#pragma once

#include <array>

#include "nqueens/board.hpp"
#include "support/bits.hpp"

namespace nqueens {

/// A set of squares, as the columns of each row.
using SquareSet = std::array<Mask, MaskBits>;

/// The squares that are not blocked and that no queen attacks. A queen does not attack her own
/// square, so it is the only candidate of her row and column, unless she is attacked herself.
/// The solutions of a board are thus exactly the solutions within its candidates.
[[nodiscard]] SquareSet candidatesOf(const Board& board);

/// Removes every square that a queen on `queen` attacks.
void removeAttacked(SquareSet& squares, int size, Square queen);

}  // namespace nqueens
