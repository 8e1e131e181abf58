#pragma once

#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens {

inline constexpr int MaxCountSize = 24;

/// The number of solutions, computed on the calling thread.
[[nodiscard]] std::uint64_t count(const Board& board);

/// The number of solutions of the empty board, with turns and mirrors counted as one.
[[nodiscard]] std::uint64_t countUnique(int size);

}  // namespace nqueens
