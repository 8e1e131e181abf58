#pragma once

#include "search/action.hpp"
#include "search/position.hpp"

namespace nqueens {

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
  static constexpr const char* name() { return "backtracking"; }

  explicit Backtracking(const Board& board)
      : position_(board), phase_(position_.hasBadGivens() ? Phase::Done : Phase::Begin) {}

  [[nodiscard]] std::span<const Square> placedQueens() const { return position_.placedQueens(); }
  [[nodiscard]] Outcome outcome() const {
    return phase_ == Phase::Done ? Outcome::Exhausted : Outcome::Running;
  }

  /// A row's checks are added up when it ends, which keeps skipping fast. Open rows are added here.
  [[nodiscard]] std::uint64_t checks() const {
    std::uint64_t checks = endedRowsChecks_;
    const std::span<const Square> queens = position_.queens();
    for (std::size_t count = queens.size() - placedQueens().size(); count < queens.size();
         ++count) {
      checks += checksIn(queens[count].row, queens[count].col + 1, queens.first(count));
    }
    if (phase_ == Phase::Choose) checks += checksIn(square_.row, square_.col + 1, queens);
    if (phase_ == Phase::Check) checks += checksIn(square_.row, square_.col, queens);
    return checks;
  }

  void explain(Step& step) const {
    if (step.type == StepType::Conflict) step.attack = position_.attackOn(step.square);
  }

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

  /// What it takes to compare a row's first squares with the queens, each up to its first attacker.
  [[nodiscard]] int checksIn(int row, int squares, std::span<const Square> queens) const {
    int checks = 0;
    Mask unattacked = firstBits(squares) & ~position_.blockedColumns(row);
    for (const Square queen : queens) {
      checks += std::popcount(unattacked);
      unattacked &= ~attackedAt(queen.col, std::abs(row - queen.row));
    }
    return checks;
  }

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
      endedRowsChecks_ += checksIn(square_.row, position_.size(), position_.queens());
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
  std::uint64_t endedRowsChecks_ = 0;
};

template <>
struct Registered<Algorithm::Backtracking> {
  using Search = Backtracking;
};

}  // namespace nqueens
