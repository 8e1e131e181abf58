#include "search/domains.hpp"

#include "board/candidates.hpp"

namespace nqueens {
namespace {

std::vector<Square> listOf(const SquareSet& squares) {
  std::vector<Square> list;
  for (int row = 0; row < MaskBits; ++row) {
    for (Mask cols = squares[row]; cols != 0;) list.push_back({row, popLowest(cols)});
  }
  return list;
}

}  // namespace

Domains::Domains(const Board& board) : position_(board) {
  levels_[0] = candidatesOf({.size = board.size, .blocked = board.blocked});
  for (const Square queen : board.queens) levels_[0][queen.row] = 0;
  // Given queens make no steps, but looking ahead from them is work all the same.
  for (const Square queen : board.queens) narrow(queen.row, bit(queen.col));
}

std::vector<Square> Domains::freeSquares() const { return listOf(levels_[depth_]); }

std::vector<Square> Domains::lostSquares() const { return listOf(lost_); }

std::optional<int> Domains::hopelessRow() const {
  for (Mask rows = position_.emptyRows(); rows != 0;) {
    if (const int row = popLowest(rows); freeColumns(row) == 0) return row;
  }
  return std::nullopt;
}

void Domains::place(Square queen) {
  position_.place(queen);
  levels_[depth_ + 1] = levels_[depth_];
  levels_[++depth_][queen.row] = 0;
}

Square Domains::removeLatest() {
  --depth_;
  return position_.removeLatest();
}

Mask Domains::narrow(int row, Mask columns) {
  assert(columns != 0);
  SquareSet& free = levels_[depth_];
  Mask narrowed = 0;
  lost_ = {};
  for (Mask others = position_.emptyRows() & ~bit(row); others != 0;) {
    const int other = popLowest(others);
    Mask doomed = free[other];
    for (Mask rest = columns; rest != 0 && doomed != 0;) {
      checks_ += std::popcount(doomed);
      doomed &= position_.rules().attackedIn({row, popLowest(rest)}, other);
    }
    lost_[other] = doomed;
    free[other] &= ~doomed;
    if (doomed != 0) narrowed |= bit(other);
  }
  return narrowed;
}

}  // namespace nqueens
