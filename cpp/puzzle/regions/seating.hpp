#pragma once

// Quick searches for queens. They do not backtrack, so their time is bounded and they often fail.

#include <optional>
#include <string_view>

#include "puzzle/grid.hpp"
#include "support/random.hpp"

namespace nqueens::puzzles {

/// Adds queens at random until the grid is solved, and says whether it is.
bool seatRest(Grid& grid, Random& random);

/// A solution with one queen in each part of a sketch, and at least one in each piece of its
/// ground.
[[nodiscard]] std::optional<Solution> seatOn(std::string_view sketch, const Layout& layout,
                                             Random& random);

}  // namespace nqueens::puzzles
