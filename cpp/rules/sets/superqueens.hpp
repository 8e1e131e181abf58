#pragma once

#include "rules/rule_set.hpp"

namespace nqueens {

/// Queens also move as knights.
template <>
inline constexpr RuleSet Definition<Rules::Superqueens>{
    .name = "superqueens",
    .lineAt = [](int down, int across, int) -> std::optional<Line> {
      if (down == across) return Line::Diagonal;
      if (down * across == 2) return Line::Knight;
      return std::nullopt;
    },
};

}  // namespace nqueens
