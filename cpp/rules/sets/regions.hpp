#pragma once

#include "rules/rule_set.hpp"

namespace nqueens {

/// One queen in each region, and no two that touch at a corner.
template <>
inline constexpr RuleSet Definition<Rules::Regions>{
    .name = "regions",
    .lineAt = [](int down, int across, int) -> std::optional<Line> {
      if (down == 1 && across == 1) return Line::Touching;
      return std::nullopt;
    },
    .hasRegions = true,
};

}  // namespace nqueens
