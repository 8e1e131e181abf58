#pragma once

#include "board/random.hpp"
#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

/// Up to `most` of the board's solutions, found in an order that `random` chooses.
[[nodiscard]] std::vector<Solution> completions(const Board& board, int most, Random& random);

}  // namespace nqueens::puzzles
