// Trying every set of units would take exponential time. Instead, pair each open unit of one kind
// with a unit of the other that it meets, as a solution does. A confined set that holds a unit must
// also hold the partner of everything that unit meets, so the smallest one is found by following
// partners, and every other is a union of those (Hall, 1935; Dulmage and Mendelsohn, 1958).

#include <algorithm>

#include "puzzle/deductions/deductions.hpp"

namespace nqueens::puzzles {
namespace {

/// The units `inner` of one kind have all their free cells within the units `outer` of another.
struct Confinement {
  Units inner = 0;
  Units outer = 0;
};

/// How the open units of one kind meet those of another in free cells.
class Meetings {
 public:
  Meetings(const Grid& grid, Kind inner, Kind outer) {
    const Layout& layout = grid.layout();
    for (const Cell cell : grid.freeCells()) {
      const Unit unit = unitOf(inner, layout.indexOf(inner, cell));
      inner_ |= wideBit(unit);
      met_[unit] |= wideBit(unitOf(outer, layout.indexOf(outer, cell)));
    }
    partnerOf_.fill(Nobody);
    for (Units units = inner_; units != 0;) {
      Units untried = ~Units{0};
      // Then the grid has no solution, and nothing more need be deduced.
      if (!findPartner(popFirst(units), untried)) inner_ = 0;
    }
  }

  [[nodiscard]] Units innerUnits() const { return inner_; }

  /// The smallest that has this unit, if it has no more than `most`.
  [[nodiscard]] std::optional<Confinement> confine(Unit unit, int most) const {
    Confinement found{.inner = wideBit(unit), .outer = met_[unit]};
    for (Units followed = 0; followed != found.outer;) {
      const Unit next = std::countr_zero(found.outer & ~followed);
      if (std::popcount(found.outer) > most || partnerOf_[next] == Nobody) return std::nullopt;
      followed |= wideBit(next);
      found.inner |= wideBit(partnerOf_[next]);
      found.outer |= met_[partnerOf_[next]];
    }
    return found;
  }

 private:
  static constexpr Unit Nobody = -1;

  /// By an augmenting path.
  bool findPartner(Unit unit, Units& untried) {
    while ((met_[unit] & untried) != 0) {
      const Unit other = std::countr_zero(met_[unit] & untried);
      untried &= ~wideBit(other);
      if (partnerOf_[other] == Nobody || findPartner(partnerOf_[other], untried)) {
        partnerOf_[other] = unit;
        return true;
      }
    }
    return false;
  }

  Units inner_ = 0;
  std::array<Units, WideMaskBits> met_{};
  std::array<Unit, WideMaskBits> partnerOf_{};
};

Cells freeIn(const Grid& grid, Units units) {
  Cells cells;
  while (units != 0) cells = cells | grid.layout().cellsOf(popFirst(units));
  return cells & grid.freeCells();
}

Cells crossedBy(const Grid& grid, Confinement confinement) {
  return freeIn(grid, confinement.outer) - freeIn(grid, confinement.inner);
}

/// Those that cross something. Regions come first, as players see them most readily.
std::vector<Confinement> confinements(const Grid& grid, int most) {
  std::vector<Confinement> found;
  for (const Kind inner : {Kind::Region, Kind::Row, Kind::Column}) {
    for (const Kind outer : Kinds) {
      if (inner == outer) continue;
      const Meetings meetings(grid, inner, outer);
      for (Units units = meetings.innerUnits(); units != 0;) {
        const auto confinement = meetings.confine(popFirst(units), most);
        if (!confinement || confinement->inner == meetings.innerUnits()) continue;
        if (!crossedBy(grid, *confinement).isEmpty()) found.push_back(*confinement);
      }
    }
  }
  return found;
}

std::vector<RowOrColumn> namesOf(Units units) {
  std::vector<RowOrColumn> names;
  while (units != 0) names.push_back(named(popFirst(units)));
  return names;
}

}  // namespace

bool crossConfined(Grid& grid, int most) {
  const std::vector<Confinement> found = confinements(grid, most);
  for (const Confinement confinement : found) grid.cross(crossedBy(grid, confinement));
  return !found.empty();
}

std::optional<Hint> explainConfined(const Grid& grid, int most) {
  const std::vector<Confinement> found = confinements(grid, most);
  if (found.empty()) return std::nullopt;
  const Confinement smallest =
      std::ranges::min(found, {}, [](Confinement each) { return std::popcount(each.inner); });
  Hint hint{.rule = HintRule::Confined,
            .squares = grid.layout().squaresOf(crossedBy(grid, smallest)),
            .confined = namesOf(smallest.inner),
            .within = namesOf(smallest.outer),
            .free = grid.layout().squaresOf(freeIn(grid, smallest.inner))};
  hint.square = hint.squares.front();
  hint.line = hint.confined.front();
  return hint;
}

}  // namespace nqueens::puzzles
