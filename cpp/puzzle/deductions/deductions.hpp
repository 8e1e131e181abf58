#pragma once

// Each deduction comes as a pair. The first makes it wherever it can, and says whether it could.
// The second finds the one use of it that a player would best be shown.

#include <optional>

#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

/// A unit has one free cell.
bool placeLastSquares(Grid& grid);
[[nodiscard]] std::optional<Hint> explainLastSquare(const Grid& grid);

/// A queen here would leave a unit with no free cell.
bool crossEmptiers(Grid& grid);
[[nodiscard]] std::optional<Hint> explainEmptier(const Grid& grid);

/// A queen here forces at most LongestChain more, and then a unit has no free cell.
constexpr int LongestChain = 4;
bool crossChains(Grid& grid);
[[nodiscard]] std::optional<Hint> explainChain(const Grid& grid);

/// Up to `most` units of one kind have all their free cells within as many of another kind.
bool crossConfined(Grid& grid, int most);
[[nodiscard]] std::optional<Hint> explainConfined(const Grid& grid, int most);

}  // namespace nqueens::puzzles
