#include "puzzle/layout.hpp"

#include "board/geometry.hpp"
#include "rules/rulebook.hpp"

namespace nqueens::puzzles {

Layout::Layout(const Board& board)
    : size_(board.size), words_(Cells::wordsFor(size_ * size_)), reach_(size_ * size_) {
  assert(isWellFormed(board) && size_ <= MaxHintSize);
  const Rulebook rules(board);
  hasRegions_ = rules.hasRegions();
  for (Cell cell = 0; cell < size_ * size_; ++cell) {
    const Square square{cell / size_, cell % size_};
    const std::array indexes{square.row, square.col, hasRegions_ ? rules.regionOf(square) : 0};
    allCells_.add(cell);
    for (int kind = 0; kind < (hasRegions_ ? 3 : 2); ++kind) {
      const Unit unit = unitOf(Kinds[kind], indexes[kind]);
      indexes_[cell][kind] = indexes[kind];
      units_[unit].add(cell);
      allUnits_ |= wideBit(unit);
    }
    for (int row = 0; row < size_; ++row) {
      const Mask reached = rules.reach(square.col, std::abs(row - square.row)) & firstBits(size_);
      reach_[cell].addRun(cellOf({row, 0}), reached);
    }
  }
}

std::vector<Square> Layout::squaresOf(const Cells& cells) const {
  std::vector<Square> squares;
  for (const Cell cell : cells) squares.push_back(squareOf(cell));
  return squares;
}

Cells Layout::joinedTo(Cell cell, const Cells& cells) const {
  Cells unreached = cells;
  std::array<Cell, MostCells> waiting;
  int count = 0;
  const auto reach = [&](Cell next) {
    if (!unreached.has(next)) return;
    unreached.remove(next);
    waiting[count++] = next;
  };
  for (reach(cell); count > 0;) {
    for (const Cell next : neighboursOf(waiting[--count])) reach(next);
  }
  return cells - unreached;
}

void Layout::paint(Cell cell, int region) {
  units_[unitOf(Kind::Region, indexOf(Kind::Region, cell))].remove(cell);
  indexes_[cell][static_cast<int>(Kind::Region)] = region;
  units_[unitOf(Kind::Region, region)].add(cell);
}

}  // namespace nqueens::puzzles
