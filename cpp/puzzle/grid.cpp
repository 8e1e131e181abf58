#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

Grid::Grid(const Layout& layout, const Board& board) : Grid(layout, layout.allCells()) {
  for (const Square square : board.blocked) cross(layout.cellOf(square));
  for (const Square queen : board.queens) cross(layout.attackedBy(layout.cellOf(queen)));
  for (const Square queen : board.queens) {
    if (free_.has(layout.cellOf(queen))) place(layout.cellOf(queen));
  }
}

Solution Grid::solution() const {
  assert(isSolved());
  return {columns_.begin(), columns_.begin() + layout_->size()};
}

std::vector<Square> Grid::queens() const {
  std::vector<Square> queens;
  for (int row = 0; row < layout_->size(); ++row) {
    if ((open_ & wideBit(unitOf(Kind::Row, row))) == 0) queens.push_back({row, columns_[row]});
  }
  return queens;
}

void Grid::place(Cell cell) {
  assert(free_.has(cell));
  cross(layout_->attackedBy(cell));
  cross(cell);
  open_ &= ~layout_->unitsThrough(cell);
  const Square square = layout_->squareOf(cell);
  columns_[square.row] = square.col;
}

Shortage Grid::shortage() const {
  Shortage found;
  for (Units units = open_; units != 0;) {
    const Unit unit = popFirst(units);
    const int room = roomIn(unit);
    found.empty |= static_cast<Units>(room == 0) << unit;
    found.forced |= static_cast<Units>(room == 1) << unit;
  }
  return found;
}

Unit Grid::tightestUnit() const {
  Unit tightest = 0;
  int leastRoom = MostCells + 1;
  for (Units units = open_; units != 0;) {
    const Unit unit = popFirst(units);
    if (const int room = roomIn(unit); room < leastRoom) {
      tightest = unit;
      leastRoom = room;
    }
  }
  return tightest;
}

}  // namespace nqueens::puzzles
