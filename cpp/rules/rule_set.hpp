#pragma once

#include <optional>
#include <span>

#include "nqueens/board.hpp"

namespace nqueens {

/// What sets one game apart. Under all of them, each row and each column takes one queen.
struct RuleSet {
  /// What JavaScript and checkpoints call it.
  const char* name = nullptr;

  /// The line along which a queen attacks a square that is so many rows and columns away, both at
  /// least 1. The two distances must be interchangeable, so that every rule set keeps all eight
  /// turns and mirrors: a search by columns is a search by rows on the turned board.
  std::optional<Line> (*lineAt)(int down, int across, int size) = nullptr;

  /// Whether the board is cut into regions, each of which takes one queen.
  bool hasRegions = false;

  /// A theorem, if the rule set has one: whether no board of this size has a solution.
  bool (*isImpossible)(int size) = nullptr;
};

/// Each header in sets/ specialises this for its own number.
template <Rules>
inline constexpr RuleSet Definition{};

/// Indexed by Rules.
std::span<const RuleSet> ruleSets();

inline const RuleSet& ruleSetOf(Rules rules) { return ruleSets()[static_cast<int>(rules)]; }

}  // namespace nqueens
