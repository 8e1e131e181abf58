#pragma once

#include "search/wide_set.hpp"
#include "support/random.hpp"

namespace nqueens {

/// One of the set's members, each as likely as the others.
int randomMember(WideMask set, Random& random);

/// The board of a local search: a queen in each row that has no given one. They may attack each
/// other, but never stand on a blocked square or one that a given queen attacks.
class Arrangement {
 public:
  /// It has no queens until the first `scatter`.
  explicit Arrangement(const Board& board);

  [[nodiscard]] const Rulebook& rules() const { return rules_; }
  [[nodiscard]] int size() const { return rules_.size(); }
  /// Whether some row has no square for its queen.
  [[nodiscard]] bool isImpossible() const;
  [[nodiscard]] WideMask allowedColumns(int row) const { return allowed_.columnsOf(row); }
  /// The rows whose queen has more than one square.
  [[nodiscard]] WideMask movableRows() const { return movableRows_; }
  /// By row, and without the given ones.
  [[nodiscard]] std::span<const Square> queens() const {
    return std::span(queens_).first(queenCount_);
  }
  /// How many pairs of them attack each other.
  [[nodiscard]] int conflicts() const { return conflicts_; }
  [[nodiscard]] Square queenOf(int row) const { return queens_[placeOfRow_[row]]; }
  /// Whether the queen of its row could go to a square, from another.
  [[nodiscard]] bool canMoveTo(Square square) const {
    const bool isAllowed = (allowedColumns(square.row) & wideBit(square.col)) != 0;
    return isAllowed && (movableRows_ & wideBit(square.row)) != 0 && queenOf(square.row) != square;
  }

  /// How many of them, in other rows, attack a square.
  [[nodiscard]] int attackersOf(Square square) const {
    if (!rules_.isClassic()) return attackersOneByOne(square);
    const bool isTaken = queenCount_ > 0 && queenOf(square.row) == square;
    int attackers = isTaken ? -static_cast<int>(Counted.size()) : 0;
    for (std::size_t way = 0; way < Counted.size(); ++way) {
      attackers += onLine_[way][lineNumber(size(), square, Counted[way])];
    }
    return attackers;
  }
  [[nodiscard]] std::optional<Attack> attackOn(Square square) const;

  void scatter(Random& random);
  /// Moves the queen of the square's row there.
  void moveTo(Square square);

 private:
  static constexpr std::array Counted{Direction::Down, Direction::DownRight, Direction::DownLeft};

  [[nodiscard]] int attackersOneByOne(Square square) const;
  void countOnLines(Square queen, int change);

  Rulebook rules_;
  WideSet allowed_;
  WideMask givenRows_ = 0;
  WideMask movableRows_ = 0;
  int queenCount_ = 0;
  int conflicts_ = 0;
  std::array<Square, MaxLocalSearchSize> queens_{};
  std::array<std::uint8_t, MaxLocalSearchSize> placeOfRow_{};
  // The number of queens on each classic line, which spares classic boards a look at every queen.
  std::array<std::array<std::uint8_t, 2 * MaxLocalSearchSize>, Counted.size()> onLine_{};
};

}  // namespace nqueens
