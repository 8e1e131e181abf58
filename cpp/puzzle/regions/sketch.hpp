#pragma once

#include <string>

#include "nqueens/puzzle.hpp"
#include "support/random.hpp"

namespace nqueens::puzzles {

/// What a drawing has wherever it leaves the regions to the generator.
constexpr char Ground = '.';

/// A motif's drawing laid on a board, as its style has it: the ink of each cell, in reading order.
/// It is empty if the copies of a shape fell so that too few had room.
[[nodiscard]] std::string sketchOf(const Motif& motif, int size, Random& random);

}  // namespace nqueens::puzzles
