#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/backtracking.hpp"
#include "search/view.hpp"

namespace nqueens {

enum class Outcome : std::uint8_t { Running, Solved, Exhausted };

constexpr int StepTypeCount = static_cast<int>(StepType::Solved) + 1;

/// A search stopped between two steps. It is trivially copyable: to go back, keep a copy.
class Trace {
 public:
  Trace(const Board& board, StepsOptions options);

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] std::uint64_t index() const { return index_; }
  [[nodiscard]] std::uint64_t countOf(StepType type) const {
    return counts_[static_cast<int>(type)];
  }
  /// The given queens in reading order, then the others in the order they were placed.
  [[nodiscard]] std::vector<Square> queens() const;
  /// The squares that are empty, not blocked and not attacked, in reading order.
  [[nodiscard]] std::vector<Square> freeSquares() const;

  /// The next step. The search must be running.
  Step next();

  /// Goes on until this many steps are taken, this many solutions are found, or the search ends.
  void runTo(std::uint64_t index, std::uint64_t solutions);

 private:
  Action act();

  /// Kept apart from the search, whose position cannot hold queens that clash.
  SquareSet givens_{};
  SquareSet startingCandidates_;
  View view_;
  Until until_;
  Backtracking search_;
  std::uint64_t index_ = 0;
  std::array<std::uint64_t, StepTypeCount> counts_{};
};

}  // namespace nqueens
