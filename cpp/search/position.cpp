#include "search/position.hpp"

#include <algorithm>

#include "board/geometry.hpp"

namespace nqueens {

Position::Position(const Board& board) : rules_(board) {
  assert(isWellFormed(board) && board.size <= MaxSearchSize);
  for (const Square square : board.blocked) blocked_[square.row] |= bit(square.col);
  for (const Square queen : board.queens) {
    if (std::ranges::count(queens(), queen) > 0) continue;
    if (isSafe(queen)) {
      place(queen);
    } else {
      hasBadGivens_ = true;
    }
  }
  givenCount_ = queenCount_;
}

bool Position::isSafe(Square square) const {
  const auto attacks = [&](Square queen) { return rules_.attacks(queen, square); };
  return !contains(blocked_[square.row], square.col) && std::ranges::none_of(queens(), attacks);
}

std::optional<Attack> Position::attackOn(Square square) const {
  if (contains(blocked_[square.row], square.col)) return std::nullopt;
  for (const Square queen : queens()) {
    if (!rules_.attacks(queen, square)) continue;
    if (const auto line = rules_.lineBetween(queen, square)) return Attack{queen, *line};
  }
  return std::nullopt;
}

}  // namespace nqueens
