#pragma once

#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens::reference {

/// The value of one parcel of the colour split, straight from its definition in docs/formats.md:
/// a depth-first search of each colour, and a sum over the sets of columns.
std::uint64_t parcelValue(const Board& board, std::uint32_t parcel);

}  // namespace nqueens::reference
