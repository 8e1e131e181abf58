#pragma once

#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

/// Whether each row of these squares can have a column of its own, and each row and each column a
/// diagonal of its own in either direction. If not, there is no solution, for a reason (too many
/// pigeons for the holes) that backtracking takes exponential time to see.
[[nodiscard]] bool canMatchLines(int size, const std::vector<Square>& squares);

}  // namespace nqueens
