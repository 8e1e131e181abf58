#pragma once

#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens::reference {

/// The value of one unit of the colour split, straight from its definition in docs/formats.md:
/// a depth-first search of each colour, and a sum over the sets of columns.
std::uint64_t unitValue(const Board& board, std::uint32_t unit);

}  // namespace nqueens::reference
