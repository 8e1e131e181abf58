#pragma once

#include <algorithm>

#include "search/action.hpp"
#include "search/population.hpp"

namespace nqueens {

/// By then a population has usually lost its variety, and a new one does better.
constexpr int GenerationsInAnAttempt = 100;

/// Improves many full boards at once. `phase_` is the line that this program has reached:
///
///     up to `attempts` times:
///         make a population at random                        Restart
///         until one has no conflicts, or it has grown old:
///             the policy makes children, step by step        Breed
///             the children become the population             Replace
///         if one has no conflicts: report it                 Report
///
/// The individuals are many, so they are kept outside, in a `room` of twice their number: the
/// population, then its children. The policy counts in `counts` the boards that it scores. If it
/// makes fewer children than there are members, the last members live on.
template <class Policy>
class PopulationSearch {
 public:
  static constexpr const char* name() { return Policy::name(); }
  static StepsOptions usual(int size) { return Policy::usual(size); }

  PopulationSearch(const Board& board, const StepsOptions& options)
      : board_(board),
        random_(options.seed),
        policy_(options),
        phase_(board_.isImpossible() ? Phase::Done : Phase::Restart),
        attemptsLeft_(options.attempts.value_or(UsualAttempts)) {}

  [[nodiscard]] int roomNeeded() const { return 2 * policy_.populationSize(); }
  [[nodiscard]] const Arrangement& arrangement() const { return board_; }
  [[nodiscard]] const Rulebook& rules() const { return board_.rules(); }
  [[nodiscard]] std::span<const Square> placedQueens() const { return board_.queens(); }
  [[nodiscard]] int childCount() const { return childCount_; }
  /// There is none between generations.
  [[nodiscard]] std::optional<Breeding> breeding() const {
    return isBreeding_ ? std::optional(breeding_) : std::nullopt;
  }
  /// For each generation of this attempt. It is empty before the first step.
  [[nodiscard]] std::span<const Standard> history() const {
    return std::span(history_).first(generationCount_);
  }
  [[nodiscard]] std::uint64_t checks() const {
    return (scattered_ + policy_.counts()) * (board_.size() * (board_.size() - 1) / 2);
  }
  [[nodiscard]] Outcome outcome() const {
    if (phase_ == Phase::Done) return Outcome::Exhausted;
    return phase_ == Phase::Restart && attemptsLeft_ == 0 ? Outcome::GaveUp : Outcome::Running;
  }

  void explain(Step& step) const {
    step.conflicts = board_.conflicts();
    step.generation = generationCount_ - 1;
    if (!isBreeding_) return;
    step.parents = breeding_.parents;
    step.cut = breeding_.cut;
    step.from = breeding_.from;
  }

  Action step(std::span<Individual> room) {
    const std::span members = room.first(room.size() / 2);
    const std::span children = room.last(room.size() / 2);
    isBreeding_ = phase_ == Phase::Breed;
    switch (phase_) {
      case Phase::Restart: scatter(members); return begin(StepType::Restart, members);
      case Phase::Breed: return breed({members, children, childCount_, breeding_, board_, random_});
      case Phase::Replace:
        std::ranges::copy(children.first(childCount_), members.begin());
        return begin(StepType::Generation, members);
      default: assert(phase_ == Phase::Report); return {StepType::Solved, {}};
    }
  }

 private:
  enum class Phase : std::uint8_t { Restart, Breed, Replace, Report, Done };

  void scatter(std::span<Individual> members) {
    --attemptsLeft_;
    generationCount_ = 0;
    scattered_ += members.size();
    for (Individual& member : members) {
      member.columns = board_.randomColumns(random_);
      board_.arrange(member.columns);
      member.conflicts = board_.conflicts();
    }
  }

  /// Takes stock of a new generation, and shows the first of its fittest.
  Action begin(StepType type, std::span<Individual> members) {
    const Individual& fittest = *std::ranges::min_element(members, {}, &Individual::conflicts);
    Standard& standard = history_[generationCount_++];
    standard = {.fewest = fittest.conflicts};
    double weight = 0;
    for (Individual& member : members) {
      standard.total += member.conflicts;
      member.weightSoFar = ++weight;
    }
    board_.arrange(fittest.columns);
    childCount_ = 0;
    policy_.begin(members, standard);
    if (standard.fewest == 0) {
      phase_ = Phase::Report;
    } else {
      phase_ = generationCount_ > GenerationsInAnAttempt ? Phase::Restart : Phase::Breed;
    }
    return {type, {}};
  }

  Action breed(const Nursery& nursery) {
    const Action action = policy_.step(nursery);
    if (policy_.isDone(nursery)) phase_ = Phase::Replace;
    return action;
  }

  Arrangement board_;
  Random random_;
  Policy policy_;
  Phase phase_;
  int attemptsLeft_;
  int generationCount_ = 0;
  int childCount_ = 0;
  bool isBreeding_ = false;
  Breeding breeding_;
  std::uint64_t scattered_ = 0;
  std::array<Standard, GenerationsInAnAttempt + 1> history_{};
};

}  // namespace nqueens
