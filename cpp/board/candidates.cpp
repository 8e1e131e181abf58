#include "board/candidates.hpp"

#include "board/geometry.hpp"

namespace nqueens {

SquareSet candidatesOf(const Board& board) {
  assert(isWellFormed(board) && board.size <= MaskBits);
  SquareSet squares{};
  std::fill_n(squares.begin(), board.size, firstBits(board.size));
  for (const Square square : board.blocked) squares[square.row] &= ~bit(square.col);
  if (board.queens.empty()) return squares;
  const Rulebook rules(board);
  for (const Square queen : board.queens) {
    for (int row = 0; row < board.size; ++row) squares[row] &= ~rules.attackedIn(queen, row);
  }
  return squares;
}

}  // namespace nqueens
