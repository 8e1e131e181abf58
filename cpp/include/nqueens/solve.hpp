#pragma once

#include <cstdint>

#include "nqueens/board.hpp"

namespace nqueens {

enum class Verdict : std::uint8_t {
  Solved,
  Impossible,  ///< Proved to have no solution.
  GaveUp,      ///< The search reached its limit. There may or may not be a solution.
};

struct SolveOptions {
  /// Varies which solution is found.
  std::uint32_t seed = 0;
};

struct SolveResult {
  Verdict verdict = Verdict::GaveUp;
  /// Empty unless the verdict is Solved.
  Solution solution{};
};

/// One solution that keeps the given queens and avoids the blocked squares.
[[nodiscard]] SolveResult solve(const Board& board, SolveOptions options = {});

}  // namespace nqueens
