#include "puzzle/reasoning.hpp"

#include <algorithm>

#include "puzzle/deductions/deductions.hpp"

namespace nqueens::puzzles {
namespace {

struct Deduction {
  /// The easiest puzzle that may call for it, on a board without regions and on one with them.
  std::optional<Difficulty> plain;
  std::optional<Difficulty> withRegions;
  bool (*make)(Grid&);
  std::optional<Hint> (*explain)(const Grid&);

  [[nodiscard]] bool isAllowed(const Grid& grid, Difficulty difficulty) const {
    const std::optional<Difficulty> easiest = grid.layout().hasRegions() ? withRegions : plain;
    return easiest && *easiest <= difficulty;
  }
};

template <int Most>
constexpr Deduction confined(Difficulty difficulty) {
  return {std::nullopt, difficulty, [](Grid& grid) { return crossConfined(grid, Most); },
          [](const Grid& grid) { return explainConfined(grid, Most); }};
}

using enum Difficulty;

/// Weakest first.
constexpr std::array Deductions{
    Deduction{Easy, Easy, placeLastSquares, explainLastSquare},
    Deduction{Medium, Easy, crossEmptiers, explainEmptier},
    confined<3>(Medium),
    confined<MaxHintSize>(Hard),
    Deduction{Hard, Hard, crossChains, explainChain},
};

}  // namespace

bool deduce(Grid& grid, Difficulty difficulty) {
  const auto advances = [&](const Deduction& deduction) {
    return deduction.isAllowed(grid, difficulty) && deduction.make(grid);
  };
  while (!grid.isSolved()) {
    if (std::ranges::none_of(Deductions, advances)) return false;
  }
  return true;
}

bool needs(Difficulty difficulty, Grid& grid) {
  return difficulty == Easy || !deduce(grid, difficulty == Hard ? Medium : Easy);
}

std::optional<Hint> simplestDeduction(const Grid& grid) {
  for (const Deduction& deduction : Deductions) {
    if (!deduction.isAllowed(grid, Hard)) continue;
    if (auto hint = deduction.explain(grid)) return hint;
  }
  return std::nullopt;
}

}  // namespace nqueens::puzzles
