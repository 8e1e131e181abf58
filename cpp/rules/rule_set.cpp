#include "rules/rule_set.hpp"

#include <array>
#include <utility>

// CMake writes this. It includes every header in sets/, and counts them.
#include "all_rule_sets.hpp"

namespace nqueens {
namespace {

template <int... Number>
constexpr auto tableOf(std::integer_sequence<int, Number...>) {
  return std::array{Definition<static_cast<Rules>(Number)>...};
}

constexpr auto RuleSets = tableOf(std::make_integer_sequence<int, RuleSetCount>());

}  // namespace

std::span<const RuleSet> ruleSets() { return RuleSets; }

}  // namespace nqueens
