#include "search/wide_set.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "board/geometry.hpp"

namespace nqueens {

WideSet::WideSet(std::span<const Square> squares) {
  for (const Square square : squares) rows_[square.row] |= wideBit(square.col);
}

WideSet WideSet::candidates(const Board& board, const Rulebook& rules) {
  assert(isWellFormed(board) && board.size <= MaxLocalSearchSize);
  WideSet set;
  std::fill_n(set.rows_.begin(), board.size, ~WideMask{0} >> (MaxLocalSearchSize - board.size));
  for (const Square square : board.blocked) set.remove(square);
  for (const Square queen : board.queens) set.removeAttackedBy(queen, rules);
  return set;
}

std::vector<Square> WideSet::list() const {
  std::vector<Square> squares;
  for (int row = 0; row < MaxLocalSearchSize; ++row) {
    for (WideMask cols = rows_[row]; cols != 0; cols &= cols - 1) {
      squares.push_back({row, std::countr_zero(cols)});
    }
  }
  return squares;
}

void WideSet::removeAttackedBy(Square queen, const Rulebook& rules) {
  for (int row = 0; row < rules.size(); ++row) rows_[row] &= ~rules.wideAttackedIn(queen, row);
}

}  // namespace nqueens
