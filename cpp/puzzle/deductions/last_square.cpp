#include "puzzle/deductions/deductions.hpp"

namespace nqueens::puzzles {

bool placeLastSquares(Grid& grid) {
  const Units before = grid.openUnits();
  for (Units units = before; units != 0; units &= grid.openUnits()) {
    const Unit unit = popFirst(units);
    if (grid.roomIn(unit) == 1) grid.place(grid.freeIn(unit).first());
  }
  return grid.openUnits() != before;
}

std::optional<Hint> explainLastSquare(const Grid& grid) {
  Units forced = grid.shortage().forced;
  if (forced == 0) return std::nullopt;
  const Unit unit = popFirst(forced);
  return Hint{.rule = HintRule::LastSquare,
              .square = grid.layout().squareOf(grid.freeIn(unit).first()),
              .line = named(unit)};
}

}  // namespace nqueens::puzzles
