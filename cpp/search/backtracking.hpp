#pragma once

#include "search/position.hpp"

namespace nqueens {

/// The outline of a Step, which is all that skipping over steps needs.
struct Action {
  StepType type = StepType::Try;
  Square square;
};

/// Textbook backtracking, cut into steps. `phase_` is the line that this program has reached:
///
///     solve():
///         if the board is full: report it        Begin
///         else:
///             for each square of the next row:   Choose
///                 if it is safe:                 Check
///                     place a queen, solve()
///                     remove the queen           Undo
class Backtracking {
 public:
  explicit Backtracking(const Board& board)
      : position_(board), phase_(position_.hasBadGivens() ? Phase::Done : Phase::Begin) {}

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] bool isExhausted() const { return phase_ == Phase::Done; }

  /// Takes one step, and says only what and where. The position holds the rest.
  Action step() {
    switch (phase_) {
      case Phase::Begin: return begin();
      case Phase::Choose: return choose();
      case Phase::Check: return check();
      default: return undo();
    }
  }

  /// Passes at once over the unsafe squares that come next, at most `most`, and says how many.
  /// Each stands for a Try and a Conflict, and together they are most of the steps.
  int skipConflicts(int most) {
    if (phase_ == Phase::Begin && !position_.isFull()) openRow();
    if (phase_ != Phase::Choose) return 0;
    const std::uint64_t stops = position_.safeColumns(square_.row) | (1ULL << position_.size());
    const int skipped = std::min(most, std::countr_zero(stops >> (square_.col + 1)));
    square_.col += skipped;
    return skipped;
  }

 private:
  enum class Phase : std::uint8_t { Begin, Choose, Check, Undo, Done };

  Action begin() {
    if (position_.isFull()) return finishCall({StepType::Solved, {}});
    openRow();
    return choose();
  }

  void openRow() {
    square_ = {position_.firstEmptyRow(), -1};
    phase_ = Phase::Choose;
  }

  Action choose() {
    if (++square_.col == position_.size()) {
      return finishCall({StepType::DeadEnd, {square_.row, WholeLine}});
    }
    phase_ = Phase::Check;
    return {StepType::Try, square_};
  }

  Action check() {
    if (!position_.isSafe(square_)) {
      phase_ = Phase::Choose;
      return {StepType::Conflict, square_};
    }
    position_.place(square_);
    phase_ = Phase::Begin;
    return {StepType::Place, square_};
  }

  Action undo() {
    assert(phase_ == Phase::Undo);
    square_ = position_.removeLatest();
    phase_ = Phase::Choose;
    return {StepType::Remove, square_};
  }

  Action finishCall(Action last) {
    phase_ = position_.hasOnlyGivens() ? Phase::Done : Phase::Undo;
    return last;
  }

  Position position_;
  Phase phase_;
  Square square_;
};

}  // namespace nqueens
