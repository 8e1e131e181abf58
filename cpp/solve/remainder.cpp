#include "solve/remainder.hpp"

#include <numeric>
#include <optional>

namespace nqueens {

Remainder::Remainder(int size)
    : size_(size),
      colOfRow_(size, Empty),
      hasCol_(size),
      hasRising_(2 * size),
      hasFalling_(2 * size),
      blocked_(size),
      emptyRows_(size) {
  std::iota(emptyRows_.begin(), emptyRows_.end(), 0);
  emptyCols_ = emptyRows_;
}

void Remainder::place(Square queen) {
  if (colOfRow_[queen.row] == queen.col) return;
  if (colOfRow_[queen.row] != Empty || hasCol_[queen.col] || !isFree(queen)) {
    isImpossible_ = true;
    return;
  }
  colOfRow_[queen.row] = queen.col;
  hasCol_[queen.col] = true;
  hasRising_[risingOf(queen)] = true;
  hasFalling_[fallingOf(queen, size_)] = true;
}

void Remainder::settle(int line, bool isRow) {
  if (isRow ? colOfRow_[line] != Empty : hasCol_[line]) return;
  std::optional<Square> only;
  for (const int crossing : isRow ? emptyCols_ : emptyRows_) {
    const Square square = isRow ? Square{line, crossing} : Square{crossing, line};
    if (colOfRow_[square.row] != Empty || hasCol_[square.col] || !isFree(square)) continue;
    if (only) return;
    only = square;
  }
  if (only) {
    place(*only);
  } else {
    isImpossible_ = true;
  }
}

void Remainder::dropFilledLines() {
  std::erase_if(emptyRows_, [&](int row) { return colOfRow_[row] != Empty; });
  std::erase_if(emptyCols_, [&](int col) -> bool { return hasCol_[col]; });
}

Work Remainder::read(const Board& board) {
  std::size_t done = 0;
  for (const Square square : board.blocked) {
    if (blocked_[square.row].empty()) blocked_[square.row] = std::vector<bool>(size_);
    blocked_[square.row][square.col] = true;
    if (++done % Pause::Interval == 0) co_yield Pause{};
  }
  for (const Square queen : board.queens) place(queen);
  dropFilledLines();

  for (std::size_t before = 0; before != emptyRows_.size() && !isImpossible_; dropFilledLines()) {
    before = emptyRows_.size();
    for (std::size_t index = 0; index < before; ++index) {
      settle(emptyRows_[index], true);
      settle(emptyCols_[index], false);
      if (index % 64 == 63) co_yield Pause{};
    }
  }
}

Solution Remainder::completedBy(const std::vector<Square>& queens) const {
  Solution solution = colOfRow_;
  for (const Square queen : queens) solution[queen.row] = queen.col;
  return solution;
}

}  // namespace nqueens
