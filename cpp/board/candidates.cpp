#include "board/candidates.hpp"

#include <cstdlib>

#include "board/geometry.hpp"

namespace nqueens {

void removeAttacked(SquareSet& squares, int size, Square queen) {
  for (int row = 0; row < size; ++row) {
    const int distance = std::abs(row - queen.row);
    squares[row] &= distance == 0 ? bit(queen.col) : ~attackedAt(queen.col, distance);
  }
}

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
