#pragma once

#include "search/action.hpp"
#include "search/domains.hpp"

namespace nqueens {

/// Backtracking over the squares that are still free. `phase_` is the line that it has reached:
///
///     solve():
///         rule out what the policy can deduce             Begin
///         if the board is full: report it
///         else if each empty row has a free square:
///             for each one in the row the policy names:   Choose
///                 place a queen                          Place
///                 rule out what she attacks, solve()     Prune
///                 remove the queen                       Undo
///
/// ForwardChecking is the simplest policy. A new one is made for each call of solve().
template <class Policy>
class LookAhead {
 public:
  static constexpr const char* name() { return Policy::name(); }

  explicit LookAhead(const Board& board)
      : domains_(board), phase_(position().hasBadGivens() ? Phase::Done : Phase::Begin) {}

  [[nodiscard]] const Rulebook& rules() const { return position().rules(); }
  [[nodiscard]] std::span<const Square> placedQueens() const { return position().placedQueens(); }
  [[nodiscard]] std::vector<Square> freeSquares() const { return domains_.freeSquares(); }
  [[nodiscard]] std::uint64_t checks() const { return domains_.checks(); }
  [[nodiscard]] Outcome outcome() const {
    return phase_ == Phase::Done ? Outcome::Exhausted : Outcome::Running;
  }

  void explain(Step& step) const {
    if (step.type == StepType::Prune) step.squares = domains_.lostSquares();
  }

  Action step() {
    switch (phase_) {
      case Phase::Begin: return begin();
      case Phase::Choose: return choose();
      case Phase::Place: return place();
      case Phase::Prune: return prune();
      default: return undo();
    }
  }

 private:
  enum class Phase : std::uint8_t { Begin, Choose, Place, Prune, Undo, Done };

  [[nodiscard]] const Position& position() const { return domains_.position(); }

  Action begin() {
    if (position().isFull()) return leave({StepType::Solved, {}});
    if (const auto row = domains_.hopelessRow())
      return leave({StepType::DeadEnd, {*row, WholeLine}});
    if (const auto row = policy_.deduce(domains_)) return {StepType::Prune, {*row, WholeLine}};
    square_ = {Policy::nextRow(domains_), -1};
    return choose();
  }

  Action choose() {
    Mask untried = domains_.freeColumns(square_.row) & ~firstBits(square_.col + 1);
    if (untried == 0) return leave({StepType::DeadEnd, {square_.row, WholeLine}});
    square_.col = popLowest(untried);
    phase_ = Phase::Place;
    return {StepType::Try, square_};
  }

  Action place() {
    domains_.place(square_);
    phase_ = Phase::Prune;
    return {StepType::Place, square_};
  }

  Action prune() {
    policy_ = {};
    phase_ = Phase::Begin;
    if (domains_.narrow(square_.row, bit(square_.col)) == 0) return begin();
    return {StepType::Prune, square_};
  }

  Action undo() {
    assert(phase_ == Phase::Undo);
    square_ = domains_.removeLatest();
    phase_ = Phase::Choose;
    return {StepType::Remove, square_};
  }

  Action leave(Action last) {
    phase_ = position().hasOnlyGivens() ? Phase::Done : Phase::Undo;
    return last;
  }

  Domains domains_;
  Policy policy_;
  Phase phase_;
  Square square_;
};

}  // namespace nqueens
