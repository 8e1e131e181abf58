#pragma once

// Slow and obvious answers to check the core against. Nothing here calls the code under test.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "nqueens/board.hpp"
#include "support/random.hpp"

namespace nqueens::reference {

/// OEIS A000170 and A002562, indexed by size.
constexpr std::array<std::uint64_t, 17> Totals{
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
constexpr std::array<std::uint64_t, 15> Uniques{1,  1,  0,  0,   1,    2,    1,    6,
                                                12, 46, 92, 341, 1787, 9233, 45752};

bool attacks(Square a, Square b);

/// Under the classic rules.
bool completes(const Solution& solution, const Board& board);

/// In lexicographic order.
std::vector<Solution> solutionsOf(const Board& board);

/// The rank of each file.
std::string digitsOf(const Solution& solution);

/// Given queens may clash, repeat or stand on blocked squares.
Board randomBoard(Random& random, int largestSize);

}  // namespace nqueens::reference
