#pragma once

#include "rules/rule_set.hpp"

namespace nqueens {

template <>
inline constexpr RuleSet Definition<Rules::Classic>{
    .name = "classic",
    .lineAt = [](int down, int across, int) -> std::optional<Line> {
      if (down == across) return Line::Diagonal;
      return std::nullopt;
    },
};

}  // namespace nqueens
