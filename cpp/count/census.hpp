#pragma once

#include <optional>
#include <span>

#include "solve/decide.hpp"
#include "solve/exact.hpp"

namespace nqueens {

/// Goes through the solutions of a board up to MaxRulesSize, under any rules, with the exact
/// search.
class Census {
 public:
  explicit Census(const Board& board);
  Census(Census&&) = delete;

  /// Adds `weight` to `sum` for each solution that has these queens, after its last pause, and to
  /// the squares of each in `heat`, which is in reading order, or empty.
  Work count(std::vector<Square> given, std::uint64_t weight, std::uint64_t& sum,
             std::span<std::uint64_t> heat = {});

  /// How much it has done in all, in the unit of a budget.
  [[nodiscard]] std::int64_t work() const { return search_ ? search_->work() : 0; }

 private:
  int size_;
  /// Neither is there if the sieve leaves no solution.
  std::optional<LineTable> table_;
  std::optional<ExactSearch> search_;
};

/// Tries for a second or so to prove that a board has no solution, which a count might take hours
/// to find. A board that has one is usually seen to at once.
Work refute(const Board& board, bool& isRefuted);

}  // namespace nqueens
