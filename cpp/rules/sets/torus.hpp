#pragma once

#include "rules/rule_set.hpp"

namespace nqueens {

/// Diagonals wrap round the edges.
template <>
inline constexpr RuleSet Definition<Rules::Torus>{
    .name = "torus",
    .lineAt = [](int down, int across, int size) -> std::optional<Line> {
      if (down == across || down + across == size) return Line::Diagonal;
      return std::nullopt;
    },
    // Pólya, 1918.
    .isImpossible = [](int size) { return size % 2 == 0 || size % 3 == 0; },
};

}  // namespace nqueens
