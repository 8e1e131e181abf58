#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/algorithms.hpp"
#include "search/orientation.hpp"
#include "search/wide_set.hpp"

namespace nqueens {

constexpr int StepTypeCount = static_cast<int>(StepType::Generation) + 1;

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

/// The individuals of a search that keeps a population.
struct Generation {
  /// For each member and then each child so far, the place of each line's queen along her line: her
  /// column, or her row with Order::Columns.
  std::vector<int> places;
  /// For each of the same.
  std::vector<int> conflicts;
  /// For each member, its chance to be selected as a parent.
  std::vector<double> chances;
  /// For each generation of this attempt, up to this one: its fewest conflicts, and its mean.
  std::vector<int> fewest;
  std::vector<double> means;
  std::optional<Breeding> breeding;
};

/// A search stopped between two steps. To go back, keep a copy.
class Trace {
 public:
  /// All but the individuals. It is trivially copyable, as they are, so a trace can be kept as
  /// bytes.
  struct Fixed {
    /// Kept apart from the search, which cannot hold given queens that clash.
    WideSet givens;
    WideSet blocked;
    Orientation orientation;
    Until until;
    AnySearch search;
    Outcome outcome = Outcome::Running;
    std::uint64_t index = 0;
    std::array<std::uint64_t, StepTypeCount> counts{};
  };

  Trace(const Board& board, const StepsOptions& options);
  Trace(const Fixed& fixed, std::vector<Individual> room) : at_(fixed), room_(std::move(room)) {}

  [[nodiscard]] const Fixed& fixed() const { return at_; }
  /// Its length never changes.
  [[nodiscard]] std::span<const Individual> room() const { return room_; }

  [[nodiscard]] Outcome outcome() const { return at_.outcome; }
  [[nodiscard]] std::uint64_t index() const { return at_.index; }
  [[nodiscard]] std::uint64_t countOf(StepType type) const {
    return at_.counts[static_cast<int>(type)];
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
  /// Only a search that keeps a population has one. It is empty before the first step.
  [[nodiscard]] std::optional<Generation> generation() const;
  /// In backjumping, the queens that each line blames so far, as bits for their places in `queens`.
  /// Other searches have none.
  [[nodiscard]] std::span<const Mask> conflictSets() const;

  /// The next step. The search must be running.
  Step next();

  /// Goes on until this many steps are taken, this many solutions are found, or the search ends.
  void runTo(std::uint64_t index, std::uint64_t solutions);

 private:
  template <class Search>
  Action act(Search& search);
  void skipConflicts(auto& search, std::uint64_t index);
  void turnBack(Step& step) const;

  Fixed at_;
  std::vector<Individual> room_;
};

}  // namespace nqueens
