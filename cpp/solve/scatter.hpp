#pragma once

#include "nqueens/board.hpp"
#include "support/random.hpp"
#include "support/work.hpp"

namespace nqueens {

/// Fills an empty board of size 4 or more at random, in linear time and 4.5 bytes a queen. The idea
/// is Sosič and Gu's (1994): place greedily, and swap the few queens that find no safe square.
Work scatter(int size, Random& random, Solution& solution);

}  // namespace nqueens
