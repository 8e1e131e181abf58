#include "search/position.hpp"

#include <algorithm>

namespace nqueens {

Position::Position(const Board& board) : size_(board.size) {
  assert(isWellFormed(board) && board.size <= MaxSearchSize);
  for (const Square square : board.blocked) blocked_[square.row] |= bit(square.col);
  for (const Square queen : board.queens) {
    if (std::ranges::count(queens(), queen) > 0) continue;
    if (!contains(rows_, queen.row) && isSafe(queen)) {
      place(queen);
    } else {
      hasBadGivens_ = true;
    }
  }
  givenCount_ = queenCount_;
}

std::optional<Attack> Position::attackOn(Square square) const {
  if (contains(blocked_[square.row], square.col)) return std::nullopt;
  for (const Square queen : queens()) {
    if (const auto line = lineBetween(queen, square)) return Attack{.by = queen, .line = *line};
  }
  return std::nullopt;
}

}  // namespace nqueens
