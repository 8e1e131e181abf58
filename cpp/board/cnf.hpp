#pragma once

#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

/// A formula with exactly one model for each solution. Variable row * size + col + 1 is true for a
/// queen, and helpers come after those.
struct Cnf {
  int variables = 0;
  int clauses = 0;
  /// As in DIMACS: a negative number is a negated variable, and 0 ends each clause.
  std::vector<int> literals;
};

[[nodiscard]] Cnf cnfOf(const Board& board);

}  // namespace nqueens
