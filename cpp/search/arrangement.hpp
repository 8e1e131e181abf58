#pragma once

#include "search/wide_set.hpp"
#include "support/random.hpp"

namespace nqueens {

/// One of the set's members, each as likely as the others.
int randomMember(WideMask set, Random& random);

/// The column of each row's queen, given ones too.
using Columns = std::array<std::uint8_t, MaxLocalSearchSize>;

/// The board of a local search: a queen in each row that has no given one. They may attack each
/// other, but never go to a blocked square or one that a given queen attacks. Only a start can put
/// one within a given queen's reach, and that attack then counts as a conflict.
class Arrangement {
 public:
  /// It has no queens until the first `arrange`.
  explicit Arrangement(const Board& board, std::span<const Square> start = {});

  [[nodiscard]] const Rulebook& rules() const { return rules_; }
  [[nodiscard]] int size() const { return rules_.size(); }
  /// Whether some row has no square for its queen.
  [[nodiscard]] bool isImpossible() const;
  [[nodiscard]] WideMask allowedColumns(int row) const { return allowed_.columnsOf(row); }
  /// The rows whose queen has another square to go to.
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
    return (movableRows_ & wideBit(square.row)) != 0 &&
           (otherColumns(queenOf(square.row)) & wideBit(square.col)) != 0;
  }

  /// How many of them, in other rows, attack a square. On a square of the start, given ones count.
  [[nodiscard]] int attackersOf(Square square) const {
    return areLinesEnough_ ? attackersOnLines(square) : attackersInGeneral(square);
  }
  [[nodiscard]] std::optional<Attack> attackOn(Square square) const;

  [[nodiscard]] const Columns& start() const { return start_; }
  [[nodiscard]] Columns randomColumns(Random& random) const;
  /// Where some queen could go. There must be a movable row.
  [[nodiscard]] Square randomMove(Random& random) const;

  void arrange(const Columns& columns);
  /// Moves the queen of the square's row there.
  void moveTo(Square square);

 private:
  static constexpr std::array Counted{Direction::Down, Direction::DownRight, Direction::DownLeft};

  [[nodiscard]] int attackersOnLines(Square square) const {
    int attackers = queenCount_ > 0 && queenOf(square.row) == square ? -std::ssize(Counted) : 0;
    for (std::size_t way = 0; way < Counted.size(); ++way) {
      attackers += onLine_[way][lineNumber(size(), square, Counted[way])];
    }
    return attackers;
  }
  [[nodiscard]] int attackersInGeneral(Square square) const;
  [[nodiscard]] WideMask otherColumns(Square queen) const {
    return allowedColumns(queen.row) & ~wideBit(queen.col);
  }
  void countOnLines(Square queen, int change);
  void noteIfMovable(Square queen);

  Rulebook rules_;
  WideSet allowed_;
  /// The rules are classic, and no given queen attacks the start.
  bool areLinesEnough_;
  WideMask givenRows_ = 0;
  WideMask movableRows_ = 0;
  int queenCount_ = 0;
  int conflicts_ = 0;
  std::array<Square, MaxLocalSearchSize> queens_{};
  std::array<std::uint8_t, MaxLocalSearchSize> placeOfRow_{};
  Columns start_{};
  /// For each row, how many given queens attack its square of the start.
  std::array<std::uint8_t, MaxLocalSearchSize> givenAttackers_{};
  // The number of queens on each classic line, which spares classic boards a look at every queen.
  std::array<std::array<std::uint8_t, 2 * MaxLocalSearchSize>, Counted.size()> onLine_{};
};

}  // namespace nqueens
