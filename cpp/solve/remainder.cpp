#include "solve/remainder.hpp"

#include <numeric>
#include <optional>

namespace nqueens {

Remainder::Remainder(int size)
    : size_(size),
      words_((size + WideMaskBits - 1) / WideMaskBits),
      colOfRow_(size, Empty),
      hasCol_(size),
      rising_(2 * words_),
      falling_(2 * words_),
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
  addBit(rising_, risingOf(queen));
  addBit(falling_, fallingOf(queen, size_));
}

void Remainder::settle(int line, bool isRow) {
  if (isRow ? colOfRow_[line] != Empty : hasCol_[line]) return;
  std::optional<Square> only;
  for (const int crossing : isRow ? emptyCols_ : emptyRows_) {
    const Square square = squareOn(line, isRow, crossing);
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
    if (blocked_[square.row].empty()) blocked_[square.row].resize(words_);
    addBit(blocked_[square.row], square.col);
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

Work Remainder::listFree(BitMatrix& squares) const {
  std::vector<WideMask> columns(words_);
  for (const int col : emptyCols_) addBit(columns, col);
  for (int row = 0; row < size_; ++row) {
    for (int word = 0; word < words_ && colOfRow_[row] == Empty; ++word) {
      const Square first{row, WideMaskBits * word};
      squares[row][word] = columns[word] & ~wordFrom(blocked_[row], first.col) &
                           ~wordFrom(rising_, risingOf(first)) &
                           ~wordFrom(falling_, fallingOf(first, size_));
    }
    if (squares.isPauseDue(row)) co_yield Pause{};
  }
}

Work Remainder::keepOnly(const BitMatrix& squares) {
  for (const int row : emptyRows_) {
    blocked_[row].resize(words_);
    for (int word = 0; word < words_; ++word) blocked_[row][word] = ~squares[row][word];
    if (squares.isPauseDue(row)) co_yield Pause{};
  }
}

Solution Remainder::completedBy(const std::vector<Square>& queens) const {
  Solution solution = colOfRow_;
  for (const Square queen : queens) solution[queen.row] = queen.col;
  return solution;
}

}  // namespace nqueens
