#pragma once

#include <array>
#include <optional>

#include "solve/decide.hpp"
#include "solve/exact.hpp"

namespace nqueens {

/// For each square, a number of solutions with a queen on it.
using SquareCounts = std::array<std::array<std::uint64_t, MaskBits>, MaskBits>;

/// Goes through the solutions of a board up to MaxRulesSize, under any rules, with the exact
/// search.
class Census {
 public:
  explicit Census(const Board& board);
  Census(Census&&) = delete;

  /// Adds `weight` to `sum` for each solution that has these queens, after its last pause, and to
  /// the squares of each in `heat`, if there is one.
  Work count(std::vector<Square> given, std::uint64_t weight, std::uint64_t& sum,
             SquareCounts* heat = nullptr);

  /// How much it has done in all, in the unit of a budget.
  [[nodiscard]] std::int64_t work() const { return search_ ? search_->work() : 0; }

 private:
  /// Neither is there if the sieve leaves no solution.
  std::optional<LineTable> table_;
  std::optional<ExactSearch> search_;
};

/// Tries for a second or so to prove that a board has no solution, which a count might take hours
/// to find. A board that has one is usually seen to at once.
Work refute(const Board& board, bool& isRefuted);

}  // namespace nqueens
