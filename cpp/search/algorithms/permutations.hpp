#pragma once

#include <algorithm>

#include "search/action.hpp"
#include "search/position.hpp"

namespace nqueens {

/// Generate and test. `phase_` is the line that this program has reached:
///
///     generate():
///         if the board is full:                            Begin
///             for each queen:
///                 stop if an earlier one attacks her       Test
///             report the board
///         else:
///             for each unused column of the next row:      Choose
///                 place a queen, generate()
///                 remove the queen                         Undo
class Permutations {
 public:
  static constexpr const char* name() { return "permutations"; }

  explicit Permutations(const Board& board)
      : tested_(board),
        emptyRows_(tested_.emptyRows()),
        unusedColumns_(firstBits(board.size)),
        phase_(tested_.hasBadGivens() ? Phase::Done : Phase::Begin) {
    for (const Square queen : tested_.queens()) unusedColumns_ ^= bit(queen.col);
  }

  [[nodiscard]] const Rulebook& rules() const { return tested_.rules(); }
  [[nodiscard]] std::span<const Square> placedQueens() const {
    return std::span(placed_).first(placedCount_);
  }
  [[nodiscard]] std::uint64_t checks() const { return checks_; }
  [[nodiscard]] Outcome outcome() const {
    return phase_ == Phase::Done ? Outcome::Exhausted : Outcome::Running;
  }

  void explain(Step& step) const {
    if (step.type == StepType::Conflict) step.attack = tested_.attackOn(step.square);
  }

  Action step() {
    switch (phase_) {
      case Phase::Begin: return begin();
      case Phase::Test: return test();
      case Phase::Choose: return choose(lifted_.col + 1);
      default: return undo();
    }
  }

 private:
  enum class Phase : std::uint8_t { Begin, Test, Choose, Undo, Done };

  [[nodiscard]] Square firstUntested() const { return placed_[tested_.placedQueens().size()]; }

  Action begin() { return emptyRows_ == 0 ? turnToNextQueen() : choose(0); }

  Action turnToNextQueen() {
    if (tested_.isFull()) return leave({StepType::Solved, {}});
    phase_ = Phase::Test;
    return {StepType::Try, firstUntested()};
  }

  Action test() {
    const Square queen = firstUntested();
    const Action conflict{StepType::Conflict, queen};
    if (contains(tested_.blockedColumns(queen.row), queen.col)) return leave(conflict);
    for (const Square earlier : tested_.queens()) {
      ++checks_;
      if (rules().attacks(earlier, queen)) return leave(conflict);
    }
    tested_.place(queen);
    return turnToNextQueen();
  }

  Action choose(int firstColumn) {
    const int row = std::countr_zero(emptyRows_);
    Mask untried = unusedColumns_ & ~firstBits(firstColumn);
    if (untried == 0) return leave({StepType::DeadEnd, {row, WholeLine}});
    const Square queen = placed_[placedCount_++] = {row, popLowest(untried)};
    toggleLines(queen);
    phase_ = Phase::Begin;
    return {StepType::Place, queen};
  }

  Action undo() {
    assert(phase_ == Phase::Undo);
    while (!tested_.hasOnlyGivens()) tested_.removeLatest();
    lifted_ = placed_[--placedCount_];
    toggleLines(lifted_);
    phase_ = Phase::Choose;
    return {StepType::Remove, lifted_};
  }

  Action leave(Action last) {
    phase_ = placedCount_ == 0 ? Phase::Done : Phase::Undo;
    return last;
  }

  void toggleLines(Square queen) {
    emptyRows_ ^= bit(queen.row);
    unusedColumns_ ^= bit(queen.col);
  }

  /// The given queens, and those of a full board that have passed the test so far.
  Position tested_;
  std::array<Square, MaskBits> placed_{};
  int placedCount_ = 0;
  Mask emptyRows_;
  Mask unusedColumns_;
  Phase phase_;
  Square lifted_;
  std::uint64_t checks_ = 0;
};

template <>
struct Registered<Algorithm::Permutations> {
  using Search = Permutations;
};

}  // namespace nqueens
