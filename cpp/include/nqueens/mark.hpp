#pragma once

#include <optional>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

/// How a list of answers differs from the list of all solutions.
struct Marking {
  /// The number of solutions.
  int expected = 0;
  /// In search order.
  std::vector<Solution> missing{};
  /// The indexes of answers that are a solution given before.
  std::vector<int> repeated{};
  /// The indexes of answers that are no solution.
  std::vector<int> invalid{};

  [[nodiscard]] bool isRight() const {
    return missing.empty() && repeated.empty() && invalid.empty();
  }
};

/// The answers may be in any order, and of any length and content. There is no Marking for a board
/// with more than MaxMarkedSolutions.
[[nodiscard]] std::optional<Marking> mark(const Board& board, const std::vector<Solution>& answers);

}  // namespace nqueens
