#pragma once

#include <array>
#include <optional>
#include <span>

#include "nqueens/search.hpp"
#include "rules/rulebook.hpp"

namespace nqueens {

/// The queens that a traced search has on the board, in the order they came, given ones first.
class Position {
 public:
  explicit Position(const Board& board);

  [[nodiscard]] const Rulebook& rules() const { return rules_; }
  [[nodiscard]] int size() const { return rules_.size(); }
  [[nodiscard]] std::span<const Square> queens() const {
    return std::span(queens_).first(queenCount_);
  }
  [[nodiscard]] bool isFull() const { return queenCount_ == size(); }
  [[nodiscard]] std::span<const Square> placedQueens() const {
    return queens().subspan(givenCount_);
  }
  [[nodiscard]] bool hasOnlyGivens() const { return queenCount_ == givenCount_; }
  /// Whether a given queen is attacked or on a blocked square. Such a queen is left out.
  [[nodiscard]] bool hasBadGivens() const { return hasBadGivens_; }
  [[nodiscard]] int firstEmptyRow() const { return std::countr_one(rows_); }
  [[nodiscard]] Mask emptyRows() const { return firstBits(size()) & ~rows_; }
  [[nodiscard]] Mask blockedColumns(int row) const { return blocked_[row]; }

  /// Whether a square is neither blocked nor attacked.
  [[nodiscard]] bool isSafe(Square square) const;

  /// The earliest queen to attack a square. A blocked square needs no attacker, and has none.
  [[nodiscard]] std::optional<Attack> attackOn(Square square) const;

  void place(Square queen) {
    assert(!contains(rows_, queen.row) && isSafe(queen));
    queens_[queenCount_++] = queen;
    rows_ ^= bit(queen.row);
  }

  Square removeLatest() {
    assert(!hasOnlyGivens());
    const Square queen = queens_[--queenCount_];
    rows_ ^= bit(queen.row);
    return queen;
  }

 private:
  Rulebook rules_;
  int queenCount_ = 0;
  int givenCount_ = 0;
  bool hasBadGivens_ = false;
  std::array<Square, MaskBits> queens_{};
  SquareSet blocked_{};
  /// Those that hold a queen.
  Mask rows_ = 0;
};

}  // namespace nqueens
