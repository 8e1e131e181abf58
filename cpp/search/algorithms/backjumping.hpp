#pragma once

#include "search/action.hpp"
#include "search/position.hpp"

namespace nqueens {

/// Conflict-directed backjumping (Prosser, 1993). `phase_` is the line that it has reached:
///
///     solve(), which returns the queens that it blames:
///         if the board is full: report it, and blame them all    Begin
///         for each square of the next row:                       Choose
///             if a queen attacks it: blame the earliest          Check
///             else:
///                 place a queen, solve()
///                 remove the queen                               Undo
///                 if she is not blamed: return those that are
///                 blame the others too
///
/// A set of queens has a bit for each place in `Position::queens`. A given one is never blamed, as
/// she cannot be moved.
class Backjumping {
 public:
  static constexpr const char* name() { return "backjumping"; }

  explicit Backjumping(const Board& board)
      : position_(board),
        movable_(firstBits(board.size) & ~firstBits(queenCount())),
        phase_(position_.hasBadGivens() ? Phase::Done : Phase::Begin) {}

  [[nodiscard]] const Rulebook& rules() const { return position_.rules(); }
  [[nodiscard]] std::span<const Square> placedQueens() const { return position_.placedQueens(); }
  [[nodiscard]] std::uint64_t checks() const { return checks_; }
  [[nodiscard]] Outcome outcome() const {
    return phase_ == Phase::Done ? Outcome::Exhausted : Outcome::Running;
  }
  /// By row.
  [[nodiscard]] std::span<const Mask> conflictSets() const {
    return std::span(blamed_).first(position_.size());
  }

  void explain(Step& step) const;
  Action step();

 private:
  enum class Phase : std::uint8_t { Begin, Choose, Check, Undo, Done };

  [[nodiscard]] int queenCount() const { return static_cast<int>(position_.queens().size()); }

  Action begin();
  Action choose();
  Action check();
  Action undo();
  Action leave(Mask blamed, Action last);

  Position position_;
  Mask movable_;
  Phase phase_;
  Square square_;
  std::array<Mask, MaskBits> blamed_{};
  /// What the latest call to end has returned.
  Mask returned_ = 0;
  std::uint64_t checks_ = 0;
};

template <>
struct Registered<Algorithm::Backjumping> {
  using Search = Backjumping;
};

}  // namespace nqueens
