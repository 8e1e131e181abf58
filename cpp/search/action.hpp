#pragma once

#include "nqueens/search.hpp"

namespace nqueens {

enum class Outcome : std::uint8_t { Running, Solved, Exhausted, GaveUp };

/// The outline of a Step, which is all that skipping over steps needs.
struct Action {
  StepType type = StepType::Try;
  Square square;
};

}  // namespace nqueens
