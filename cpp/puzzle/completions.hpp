#pragma once

#include "puzzle/grid.hpp"
#include "support/random.hpp"

namespace nqueens::puzzles {

/// Up to `most` of the board's solutions, found in an order that `random` chooses.
[[nodiscard]] std::vector<Solution> completions(const Board& board, int most, Random& random);

}  // namespace nqueens::puzzles
