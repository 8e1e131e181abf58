#include "puzzle/regions/seating.hpp"

#include <algorithm>

#include "puzzle/generators.hpp"
#include "puzzle/regions/sketch.hpp"

namespace nqueens::puzzles {
namespace {

/// How often one sketch is searched for queens that fit it.
constexpr int Tries = 50;

bool seatIn(const Cells& cells, Grid& grid, Random& random) {
  const Cells free = cells & grid.freeCells();
  if (free.isEmpty()) return false;
  grid.place(randomCell(free, random));
  return true;
}

Cells cellsWith(char ink, std::string_view sketch) {
  Cells cells;
  for (Cell cell = 0; cell < std::ssize(sketch); ++cell) {
    if (sketch[cell] == ink) cells.add(cell);
  }
  return cells;
}

}  // namespace

bool seatRest(Grid& grid, Random& random) {
  while (!grid.isSolved()) {
    if (!seatIn(grid.freeIn(grid.tightestUnit()), grid, random)) return false;
  }
  return true;
}

std::optional<Solution> seatOn(std::string_view sketch, const Layout& layout, Random& random) {
  // The smallest pieces have the least choice, so they go first.
  std::vector<Cells> pieces;
  for (Cells rest = layout.allCells(); !rest.isEmpty();) {
    const Cells piece = layout.joinedTo(rest.first(), cellsWith(sketch[rest.first()], sketch));
    pieces.insert(std::ranges::upper_bound(pieces, piece.count(), {}, &Cells::count), piece);
    rest = rest - piece;
  }
  const Cells drawn = layout.allCells() - cellsWith(Ground, sketch);
  for (int left = Tries; left > 0; --left) {
    Grid grid(layout, layout.allCells());
    const auto seat = [&](const Cells& piece) { return seatIn(piece, grid, random); };
    if (!std::ranges::all_of(pieces, seat)) continue;
    grid.cross(drawn);
    if (seatRest(grid, random)) return grid.solution();
  }
  return std::nullopt;
}

}  // namespace nqueens::puzzles
