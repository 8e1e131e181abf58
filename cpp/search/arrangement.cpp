#include "search/arrangement.hpp"

#include <algorithm>

namespace nqueens {

int randomMember(WideMask set, Random& random) {
  for (int skipped = random.below(std::popcount(set)); skipped > 0; --skipped) set &= set - 1;
  return std::countr_zero(set);
}

Arrangement::Arrangement(const Board& board, std::span<const Square> start)
    : rules_(board),
      allowed_(WideSet::candidates(board, rules_)),
      areLinesEnough_(rules_.isClassic()) {
  for (const Square queen : start) start_[queen.row] = queen.col;
  for (const Square given : board.queens) {
    givenRows_ |= wideBit(given.row);
    for (int row = 0; row < size() && !start.empty(); ++row) {
      const bool attacks = (rules_.wideAttackedIn(given, row) & wideBit(start_[row])) != 0;
      if (!attacks || row == given.row) continue;
      ++givenAttackers_[row];
      areLinesEnough_ = false;
    }
  }
}

bool Arrangement::isImpossible() const {
  for (int row = 0; row < size(); ++row) {
    if (allowedColumns(row) == 0) return true;
  }
  return false;
}

int Arrangement::attackersInGeneral(Square square) const {
  const int givens = start_[square.row] == square.col ? givenAttackers_[square.row] : 0;
  if (rules_.isClassic()) return givens + attackersOnLines(square);
  return givens + static_cast<int>(std::ranges::count_if(queens(), [&](Square queen) {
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

Columns Arrangement::randomColumns(Random& random) const {
  Columns columns{};
  for (int row = 0; row < size(); ++row) {
    const WideMask allowed = allowedColumns(row);
    const bool isGiven = (givenRows_ & wideBit(row)) != 0;
    columns[row] = isGiven ? std::countr_zero(allowed) : randomMember(allowed, random);
  }
  return columns;
}

Square Arrangement::randomMove(Random& random) const {
  const int row = randomMember(movableRows_, random);
  return {row, randomMember(otherColumns(queenOf(row)), random)};
}

void Arrangement::arrange(const Columns& columns) {
  for (const Square queen : queens()) countOnLines(queen, -1);
  queenCount_ = 0;
  conflicts_ = 0;
  for (int row = 0; row < size(); ++row) {
    if ((givenRows_ & wideBit(row)) != 0) continue;
    const Square queen{row, columns[row]};
    placeOfRow_[row] = queenCount_;
    queens_[queenCount_++] = queen;
    countOnLines(queen, 1);
    noteIfMovable(queen);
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
  noteIfMovable(queen);
}

void Arrangement::noteIfMovable(Square queen) {
  movableRows_ &= ~wideBit(queen.row);
  if (otherColumns(queen) != 0) movableRows_ |= wideBit(queen.row);
}

void Arrangement::countOnLines(Square queen, int change) {
  for (std::size_t way = 0; way < Counted.size(); ++way) {
    onLine_[way][lineNumber(size(), queen, Counted[way])] += change;
  }
}

}  // namespace nqueens
