#pragma once

#include "nqueens/search.hpp"

namespace nqueens {

enum class Outcome : std::uint8_t { Running, Solved, Exhausted, GaveUp };

constexpr int UsualAttempts = 100;

/// The outline of a Step, which is all that skipping over steps needs.
struct Action {
  StepType type = StepType::Try;
  Square square;
};

/// Each header in algorithms/ specialises this for its own number, and names its class `Search`.
template <Algorithm>
struct Registered {};

}  // namespace nqueens
