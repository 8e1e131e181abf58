#pragma once

#include "nqueens/board.hpp"
#include "rules/rulebook.hpp"

namespace nqueens {

/// The squares that are not blocked and that no queen attacks. A queen does not attack her own
/// square, so it is the only candidate of her row and column, unless she is attacked herself.
/// The solutions of a board are thus exactly the solutions within its candidates.
[[nodiscard]] SquareSet candidatesOf(const Board& board);

}  // namespace nqueens
