// The deductions that suppose a queen, and find that she leaves some unit with no free cell.

#include <algorithm>

#include "puzzle/deductions/deductions.hpp"

namespace nqueens::puzzles {
namespace {

/// Why a cell cannot hold a queen: she forces a queen in each of some units, and one is left empty.
struct Refutation {
  std::array<Unit, LongestChain> forcedUnits{};
  int length = 0;
  Unit emptyUnit = 0;
};

/// A forced queen stays forced, so a chain that uses her could as well begin with her. Once that
/// has failed, her units are `tried`, and each set of queens is looked at in one order only.
bool extend(const Grid& grid, Refutation& chain, int longest, Units tried) {
  const auto [empty, forced] = grid.shortage();
  if (empty != 0) {
    chain.emptyUnit = std::countr_zero(empty);
    return true;
  }
  if (chain.length == longest) return false;
  for (Units units = forced & ~tried; units != 0; units &= ~tried) {
    const Unit unit = std::countr_zero(units);
    const Cell cell = grid.freeIn(unit).first();
    Grid next = grid;
    next.place(cell);
    chain.forcedUnits[chain.length++] = unit;
    if (extend(next, chain, longest, tried)) return true;
    --chain.length;
    tried |= grid.layout().unitsThrough(cell);
  }
  return false;
}

/// A refutation of a free cell with at most `longest` forced queens, whenever there is one.
std::optional<Refutation> refute(Grid grid, Cell cell, int longest) {
  grid.place(cell);
  Refutation chain;
  if (!extend(grid, chain, longest, 0)) return std::nullopt;
  return chain;
}

/// The free cells that attack every free cell of a unit.
Cells emptiersOf(const Grid& grid, Unit unit) {
  // A queen in the unit spares her own cell. Leaving those out now lets most loops end early.
  Cells emptiers = grid.freeCells() - grid.layout().cellsOf(unit);
  for (const Cell cell : grid.freeIn(unit)) {
    emptiers = emptiers & grid.layout().attackedBy(cell);
    if (emptiers.isEmpty()) break;
  }
  return emptiers;
}

Hint explain(const Grid& grid, Cell cell, const Refutation& chain) {
  const Layout& layout = grid.layout();
  Hint hint{.rule = chain.length == 0 ? HintRule::EmptiesLine : HintRule::Chain,
            .square = layout.squareOf(cell),
            .line = named(chain.emptyUnit)};
  hint.squares = chain.length == 0 ? layout.squaresOf(emptiersOf(grid, chain.emptyUnit))
                                   : std::vector{hint.square};
  std::vector<Cell> supposed{cell};
  Grid after = grid;
  for (int link = 0; link < chain.length; ++link) {
    after.place(supposed.back());
    supposed.push_back(after.freeIn(chain.forcedUnits[link]).first());
    hint.forced.push_back({layout.squareOf(supposed.back()), named(chain.forcedUnits[link])});
  }
  for (const Cell lost : grid.freeIn(chain.emptyUnit)) {
    const auto attacks = [&](Cell queen) { return layout.attackedBy(queen).has(lost); };
    const Cell by = *std::ranges::find_if(supposed, attacks);
    hint.attacks.push_back({layout.squareOf(lost), layout.squareOf(by)});
  }
  return hint;
}

/// Among equally short refutations, the cross in the tightest unit is the nearest to placing a
/// queen.
std::optional<Hint> explainBest(const Grid& grid, int longest) {
  std::optional<Hint> best;
  int leastRoom = MostCells;
  for (const Cell cell : grid.freeCells()) {
    int room = leastRoom;
    for (Units units = grid.layout().unitsThrough(cell); units != 0;) {
      room = std::min(room, grid.roomIn(popFirst(units)));
    }
    if (room == leastRoom) continue;
    if (const auto chain = refute(grid, cell, longest)) {
      best = explain(grid, cell, *chain);
      leastRoom = room;
    }
  }
  return best;
}

}  // namespace

bool crossEmptiers(Grid& grid) {
  bool hasCrossed = false;
  for (Units units = grid.openUnits(); units != 0;) {
    const Cells emptiers = emptiersOf(grid, popFirst(units));
    grid.cross(emptiers);
    hasCrossed = hasCrossed || !emptiers.isEmpty();
  }
  return hasCrossed;
}

std::optional<Hint> explainEmptier(const Grid& grid) { return explainBest(grid, 0); }

bool crossChains(Grid& grid) {
  const Cells free = grid.freeCells();
  for (const Cell cell : free) {
    if (refute(grid, cell, LongestChain)) grid.cross(cell);
  }
  return !(free - grid.freeCells()).isEmpty();
}

std::optional<Hint> explainChain(const Grid& grid) {
  for (int longest = 1; longest <= LongestChain; ++longest) {
    if (auto hint = explainBest(grid, longest)) return hint;
  }
  return std::nullopt;
}

}  // namespace nqueens::puzzles
