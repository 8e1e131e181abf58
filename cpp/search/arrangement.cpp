#include "search/arrangement.hpp"

#include <algorithm>

namespace nqueens {

int randomMember(WideMask set, Random& random) {
  for (int skipped = random.below(std::popcount(set)); skipped > 0; --skipped) set &= set - 1;
  return std::countr_zero(set);
}

Arrangement::Arrangement(const Board& board)
    : rules_(board), allowed_(WideSet::candidates(board, rules_)) {
  for (const Square queen : board.queens) givenRows_ |= wideBit(queen.row);
  for (int row = 0; row < size(); ++row) {
    if (std::popcount(allowedColumns(row)) > 1) movableRows_ |= wideBit(row);
  }
}

bool Arrangement::isImpossible() const {
  for (int row = 0; row < size(); ++row) {
    if (allowedColumns(row) == 0) return true;
  }
  return false;
}

int Arrangement::attackersOneByOne(Square square) const {
  return static_cast<int>(std::ranges::count_if(queens(), [&](Square queen) {
    return queen.row != square.row && rules_.attacks(queen, square);
  }));
}

std::optional<Attack> Arrangement::attackOn(Square square) const {
  for (const Square queen : queens()) {
    if (queen.row == square.row) continue;
    if (const auto line = rules_.lineBetween(queen, square))
      return Attack{.by = queen, .line = *line};
  }
  return std::nullopt;
}

void Arrangement::scatter(Random& random) {
  for (const Square queen : queens()) countOnLines(queen, -1);
  queenCount_ = 0;
  conflicts_ = 0;
  for (int row = 0; row < size(); ++row) {
    if ((givenRows_ & wideBit(row)) != 0) continue;
    const Square queen{row, randomMember(allowedColumns(row), random)};
    placeOfRow_[row] = queenCount_;
    queens_[queenCount_++] = queen;
    countOnLines(queen, 1);
    conflicts_ += attackersOf(queen);
  }
}

void Arrangement::moveTo(Square square) {
  Square& queen = queens_[placeOfRow_[square.row]];
  assert(queen.row == square.row);
  conflicts_ += attackersOf(square) - attackersOf(queen);
  countOnLines(queen, -1);
  queen = square;
  countOnLines(queen, 1);
}

void Arrangement::countOnLines(Square queen, int change) {
  for (std::size_t way = 0; way < Counted.size(); ++way) {
    onLine_[way][lineNumber(size(), queen, Counted[way])] += change;
  }
}

}  // namespace nqueens
