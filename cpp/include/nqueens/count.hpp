#pragma once

#include <cstdint>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

/// For a classic board. Any other is counted up to MaxRulesSize.
inline constexpr int MaxCountSize = 24;

/// The number of solutions, computed on the calling thread.
[[nodiscard]] std::uint64_t count(const Board& board);

/// The number of solutions of the empty board, with turns and mirrors counted as one.
[[nodiscard]] std::uint64_t countUnique(int size);

/// For each square in reading order, the number of solutions with a queen on it. It takes any board
/// up to MaxRulesSize.
[[nodiscard]] std::vector<std::uint64_t> heat(const Board& board);

}  // namespace nqueens
