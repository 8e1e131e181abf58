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

  [[nodiscard]] const Rulebook& rules() const { return position_.rules(); }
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
      checks += survey(queens[count].row, queens[count].col + 1, queens.first(count)).checks;
    }
    if (phase_ == Phase::Choose) checks += survey(square_.row, square_.col + 1, queens).checks;
    if (phase_ == Phase::Check) checks += survey(square_.row, square_.col, queens).checks;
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
    const std::uint64_t stops = surveys_[square_.row].safe | (1ULL << position_.size());
    const int skipped = std::min(most, std::countr_zero(stops >> (square_.col + 1)));
    square_.col += skipped;
    return skipped;
  }

 private:
  enum class Phase : std::uint8_t { Begin, Choose, Check, Undo, Done };

  struct Survey {
    Mask safe = 0;
    int checks = 0;
  };

  /// Compares a row's first squares with the queens, each up to its first attacker.
  [[nodiscard]] Survey survey(int row, int squares, std::span<const Square> queens) const {
    const Mask open = firstBits(squares) & ~position_.blockedColumns(row);
    if (rules().hasRegions()) return surveyAmongRegions(row, open, queens);
    return compare(open, queens, [&](Square queen) {
      return rules().reach(queen.col, std::abs(row - queen.row));
    });
  }

  /// Inlined, this would slow every other board by a fifth.
  [[nodiscard, gnu::noinline]] Survey surveyAmongRegions(int row, Mask open,
                                                         std::span<const Square> queens) const {
    return compare(open, queens, [&](Square queen) { return rules().attackedIn(queen, row); });
  }

  static Survey compare(Mask open, std::span<const Square> queens, auto attackedBy) {
    Survey found{.safe = open};
    for (const Square queen : queens) {
      found.checks += std::popcount(found.safe);
      found.safe &= ~attackedBy(queen);
    }
    return found;
  }

  Action begin() {
    if (position_.isFull()) return finishCall({StepType::Solved, {}});
    openRow();
    return choose();
  }

  void openRow() {
    square_ = {position_.firstEmptyRow(), -1};
    surveys_[square_.row] = survey(square_.row, position_.size(), position_.queens());
    phase_ = Phase::Choose;
  }

  Action choose() {
    if (++square_.col == position_.size()) {
      endedRowsChecks_ += surveys_[square_.row].checks;
      return finishCall({StepType::DeadEnd, {square_.row, WholeLine}});
    }
    phase_ = Phase::Check;
    return {StepType::Try, square_};
  }

  Action check() {
    if (!contains(surveys_[square_.row].safe, square_.col)) {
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
  /// Of each open row, whole.
  std::array<Survey, MaskBits> surveys_{};
  std::uint64_t endedRowsChecks_ = 0;
};

template <>
struct Registered<Algorithm::Backtracking> {
  using Search = Backtracking;
};

}  // namespace nqueens
