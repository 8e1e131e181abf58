#pragma once

#include <vector>

#include "nqueens/board.hpp"
#include "rules/classic_lines.hpp"

namespace nqueens {

constexpr int NoQueen = -1;

/// Sorts squares into reading order, and drops repeats.
void sortDistinct(std::vector<Square>& squares);

/// For each queen, the index of the nearest one before her in this direction, or NoQueen.
/// The queens must have been through sortDistinct.
[[nodiscard]] std::vector<int> previousOnLine(int size, const std::vector<Square>& queens,
                                              Direction direction);

}  // namespace nqueens
