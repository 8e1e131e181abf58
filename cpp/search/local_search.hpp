#pragma once

#include <utility>

#include "search/action.hpp"
#include "search/arrangement.hpp"

namespace nqueens {

/// Repairs a full board. `phase_` is the line that this program has reached:
///
///     up to `attempts` times:
///         take the start, or a random square in each row Restart
///         while there are conflicts, and not stuck:
///             the policy picks a square to see           Propose
///             and moves a queen in its row, or not       Decide
///         if there are no conflicts: report the board    Report
///
/// The policy is made afresh for each attempt. It counts its work in `counts`: how often it
/// asks for the attackers of a square, which takes one check for each other row.
template <class Policy>
class LocalSearch {
 public:
  static constexpr const char* name() { return Policy::name(); }
  static StepsOptions usual(int size) { return Policy::usual(size); }

  LocalSearch(const Board& board, const StepsOptions& options)
      : board_(board, options.start),
        random_(options.seed),
        freshPolicy_(options, board.size),
        policy_(freshPolicy_),
        phase_(board_.isImpossible() ? Phase::Done : Phase::Restart),
        attemptsLeft_(options.attempts.value_or(UsualAttempts)),
        isStartDue_(!options.start.empty()) {}

  [[nodiscard]] const Policy& policy() const { return policy_; }
  [[nodiscard]] const Arrangement& arrangement() const { return board_; }
  [[nodiscard]] const Rulebook& rules() const { return board_.rules(); }
  [[nodiscard]] std::span<const Square> placedQueens() const { return board_.queens(); }
  [[nodiscard]] std::optional<double> temperature() const { return policy_.temperature(); }
  [[nodiscard]] std::uint64_t checks() const {
    return (earlierCounts_ + policy_.counts()) * (board_.size() - 1);
  }
  [[nodiscard]] Outcome outcome() const {
    if (phase_ == Phase::Done) return Outcome::Exhausted;
    return phase_ == Phase::Restart && attemptsLeft_ == 0 ? Outcome::GaveUp : Outcome::Running;
  }

  void explain(Step& step) const {
    if (step.type == StepType::Conflict) step.attack = board_.attackOn(step.square);
    if (step.type != StepType::Move) return;
    step.from = from_;
    step.conflicts = board_.conflicts();
    step.temperature = temperature();
  }

  Action step() {
    switch (phase_) {
      case Phase::Restart: return restart();
      case Phase::Propose: return propose();
      case Phase::Decide: return decide();
      default: assert(phase_ == Phase::Report); return {StepType::Solved, {}};
    }
  }

 private:
  enum class Phase : std::uint8_t { Restart, Propose, Decide, Report, Done };

  Action restart() {
    --attemptsLeft_;
    board_.arrange(std::exchange(isStartDue_, false) ? board_.start()
                                                     : board_.randomColumns(random_));
    earlierCounts_ += policy_.counts() + board_.queens().size();
    policy_ = freshPolicy_;
    return endRound({StepType::Restart, {}});
  }

  Action propose() {
    proposal_ = policy_.propose(board_, random_);
    phase_ = Phase::Decide;
    return {StepType::Try, proposal_};
  }

  Action decide() {
    from_ = board_.queenOf(proposal_.row);
    const Square to = policy_.decide(board_, proposal_, random_);
    if (to == from_) return endRound({StepType::Conflict, proposal_});
    board_.moveTo(to);
    return endRound({StepType::Move, to});
  }

  Action endRound(Action last) {
    if (board_.conflicts() == 0) {
      phase_ = Phase::Report;
    } else {
      phase_ = policy_.isStuck(board_) ? Phase::Restart : Phase::Propose;
    }
    return last;
  }

  Arrangement board_;
  Random random_;
  Policy freshPolicy_;
  Policy policy_;
  Phase phase_;
  int attemptsLeft_;
  bool isStartDue_;
  Square proposal_;
  Square from_;
  std::uint64_t earlierCounts_ = 0;
};

}  // namespace nqueens
