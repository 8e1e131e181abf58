#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/algorithms.hpp"
#include "search/orientation.hpp"
#include "search/wide_set.hpp"

namespace nqueens {

constexpr int StepTypeCount = static_cast<int>(StepType::Restart) + 1;

/// The moves that hill climbing weighs, in reading order.
struct Neighbourhood {
  /// Where a queen could go.
  std::vector<Square> squares;
  /// For each, the attacking pairs that would be left.
  std::vector<int> conflicts;
  /// Those among which it chooses. There is none when it is stuck.
  std::vector<Square> best;
};

/// How a local search is doing.
struct Landscape {
  /// The pairs of its queens that attack each other.
  int conflicts = 0;
  std::optional<double> temperature;
  /// For each square in reading order, how many of its queens in other lines attack it.
  std::vector<int> attackers;
};

/// A search stopped between two steps. It is trivially copyable: to go back, keep a copy.
class Trace {
 public:
  Trace(const Board& board, StepsOptions options);

  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] std::uint64_t index() const { return index_; }
  [[nodiscard]] std::uint64_t countOf(StepType type) const {
    return counts_[static_cast<int>(type)];
  }
  /// How many times two squares were compared: the unit in which algorithms can be set side by
  /// side.
  [[nodiscard]] std::uint64_t checks() const;
  /// The given queens in reading order, then the others in the order they were placed.
  [[nodiscard]] std::vector<Square> queens() const;
  /// In reading order, the squares that are empty, not blocked and not attacked. For a search that
  /// looks ahead, those that it has not ruled out.
  [[nodiscard]] std::vector<Square> freeSquares() const;
  /// Only a local search has one.
  [[nodiscard]] std::optional<Landscape> landscape() const;
  /// Only hill climbing has one.
  [[nodiscard]] std::optional<Neighbourhood> neighbourhood() const;
  /// In backjumping, the queens that each line blames so far, as bits for their places in `queens`.
  /// Other searches have none.
  [[nodiscard]] std::span<const Mask> conflictSets() const;

  /// The next step. The search must be running.
  Step next();

  /// Goes on until this many steps are taken, this many solutions are found, or the search ends.
  void runTo(std::uint64_t index, std::uint64_t solutions);

 private:
  Action act(auto& search);
  void skipConflicts(auto& search, std::uint64_t index);
  void turnBack(Step& step) const;

  /// Kept apart from the search, which cannot hold given queens that clash.
  WideSet givens_;
  WideSet blocked_;
  Orientation orientation_;
  Until until_;
  AnySearch search_;
  Outcome outcome_;
  std::uint64_t index_ = 0;
  std::array<std::uint64_t, StepTypeCount> counts_{};
};

}  // namespace nqueens
