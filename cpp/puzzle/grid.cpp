#include "puzzle/grid.hpp"

#include <cstdlib>

#include "board/geometry.hpp"

namespace nqueens::puzzles {

Grid::Grid(const Board& board)
    : size_(board.size), open_(firstBits(size_) | (firstBits(size_) << FirstColumn)) {
  assert(isWellFormed(board) && size_ <= MaxPuzzleSize);
  for (Mask lines = open_; lines != 0;) free_[popLowest(lines)] = firstBits(size_);
  for (const Square square : board.blocked) cross(square);
  for (const Square queen : board.queens) place(queen);
}

void Grid::place(Square square) {
  const auto attacked = [](int offset, int distance) {
    return distance == 0 ? ~Mask{0} : attackedAt(offset, std::abs(distance));
  };
  for (int index = 0; index < size_; ++index) {
    free_[index] &= ~attacked(square.col, index - square.row);
    free_[FirstColumn + index] &= ~attacked(square.row, index - square.col);
  }
  open_ &= ~linesThrough(square);
}

void Grid::cross(Square square) {
  free_[square.row] &= ~bit(square.col);
  free_[FirstColumn + square.col] &= ~bit(square.row);
}

std::vector<Square> Grid::freeSquares() const {
  std::vector<Square> squares;
  for (int row = 0; row < size_; ++row) {
    for (Mask cols = free_[row]; cols != 0;) squares.push_back({row, popLowest(cols)});
  }
  return squares;
}

Mask Grid::emptyLines() const {
  Mask empty = 0;
  for (Mask lines = open_; lines != 0;) {
    const int line = popLowest(lines);
    if (free_[line] == 0) empty |= bit(line);
  }
  return empty;
}

Mask Grid::forcedLines() const {
  Mask forced = 0;
  for (Mask lines = open_; lines != 0;) {
    const int line = popLowest(lines);
    if (std::has_single_bit(free_[line])) forced |= bit(line);
  }
  return forced;
}

int Grid::tightestLine() const {
  Mask lines = open_;
  int tightest = popLowest(lines);
  while (lines != 0) {
    const int line = popLowest(lines);
    if (std::popcount(free_[line]) < std::popcount(free_[tightest])) tightest = line;
  }
  return tightest;
}

}  // namespace nqueens::puzzles
