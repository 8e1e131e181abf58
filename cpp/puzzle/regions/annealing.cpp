// A design is changed at random. It gets points for being untidy, and for each cell that the
// grade's solver leaves free. A change is kept if it adds few, and fewer are allowed as time goes
// on. The puzzle is one of the tidiest boards of exactly its grade that a few such drafts pass
// through.

#include <limits>

#include "puzzle/generators.hpp"
#include "puzzle/regions/design.hpp"
#include "puzzle/regions/region_puzzle.hpp"
#include "puzzle/regions/seating.hpp"
#include "puzzle/regions/sketch.hpp"

namespace nqueens::puzzles {
namespace {

/// There are more drafts only if none of these has reached the grade.
constexpr int Drafts = 6;
/// A draft has this many tries at a change for each cell.
constexpr int Patience = 100;

/// The points for a free cell double over a draft, from this many.
constexpr int FirstWeight = 8;
/// Missing the grade counts as this many free cells more, also on a board that is too easy.
constexpr int MissedGrade = 4;
/// The points that a change may add, about half the time. They fall from this many to none.
constexpr int FirstHeat = 25;

/// Many seeds would end on the very tidiest board. So each has a taste of its own, which adds up to
/// this many points to each finished board.
constexpr int Whim = 100;

/// Effort is in units of the time that `untidiness` takes, so that pauses come evenly.
constexpr int EffortOfPause = 100;

/// As measured. The hard solver also supposes a queen on each cell that it leaves free.
int effortOf(const Trial& trial, Difficulty difficulty, int size) {
  constexpr std::array CellsPerUnit{32, 14, 7};
  const int supposing = difficulty == Difficulty::Hard ? trial.free.count() / 4 : 0;
  return size * size / CellsPerUnit[static_cast<int>(difficulty)] + supposing;
}

Painting paintingOf(const Design& design) {
  const RegionMap& map = design.map();
  Painting painting{map.regions(), map.solution(), std::string(map.size(), Ground)};
  for (const Cell queen : map.queens())
    painting.inks[painting.regions[queen]] = design.inkAt(queen);
  return painting;
}

class Annealer {
 public:
  Annealer(Difficulty difficulty, Random& random, Painting& best)
      : difficulty_(difficulty), random_(&random), taste_(Random(random).next()), best_(&best) {}

  Work anneal(Design& design) {
    const int cells = design.map().size() * design.map().size();
    const int steps = Patience * cells;
    now_ = design.map().trial(difficulty_);
    untidiness_ = design.untidiness();
    for (int step = 0; step < steps; ++step) {
      const bool isAnywhere = now_.free.isEmpty() || random_->below(2) == 0;
      const Cell cell = isAnywhere ? random_->below(cells) : randomCell(now_.free, *random_);
      if (!design.change(cell, *random_)) continue;
      const int heat = 1 + FirstHeat * (steps - step) / steps;
      // Each further `heat` is half as likely. Unlike exp(), this rounds alike on every machine.
      int allowance = heat * std::countr_zero(random_->next());
      allowance += random_->below(heat);
      if (!keep(design, FirstWeight + FirstWeight * step / steps, allowance)) design.undo();
      if (!now_.free.isEmpty()) design.moveQueens(now_.free, *random_);
      if (effort_ < EffortOfPause) continue;
      effort_ = 0;
      co_yield Pause{};
    }
  }

 private:
  /// Takes the design as it is, unless that adds more points than are allowed.
  bool keep(const Design& design, int weight, int allowance) {
    const auto pointsFor = [&](const Trial& trial) {
      return trial.isExact ? 0 : weight * (MissedGrade + trial.free.count());
    };
    const int most = untidiness_ + pointsFor(now_) + allowance;
    const int untidiness = design.untidiness();
    ++effort_;
    if (untidiness > most) return false;
    const Trial next = design.map().trial(difficulty_);
    effort_ += effortOf(next, difficulty_, design.map().size());
    if (untidiness + pointsFor(next) > most) return false;
    now_ = next;
    untidiness_ = untidiness;
    if (next.isExact && untidiness < leastPoints_) consider(paintingOf(design));
    return true;
  }

  void consider(Painting painting) {
    std::uint64_t digest = taste_;
    for (const int region : painting.regions) digest = 31 * digest + region;
    const int points = untidiness_ + Random(digest).below(Whim);
    if (points >= leastPoints_) return;
    leastPoints_ = points;
    *best_ = std::move(painting);
  }

  Difficulty difficulty_;
  Random* random_;
  std::uint64_t taste_;
  Painting* best_;
  int leastPoints_ = std::numeric_limits<int>::max();
  Trial now_;
  int untidiness_ = 0;
  int effort_ = 0;
};

}  // namespace

Work makeDesign(const Motif& motif, const Layout& layout, Difficulty difficulty, Random& random,
                Painting& made) {
  Annealer annealer(difficulty, random, made);
  for (int drafts = 0; drafts < Drafts || made.regions.empty();) {
    co_yield Pause{};
    const std::string sketch = sketchOf(motif, layout.size(), random);
    const auto solution = sketch.empty() ? std::nullopt : seatOn(sketch, layout, random);
    if (!solution) continue;
    Design design(sketch, layout, *solution);
    if (design.hasLoneQueen()) continue;
    ++drafts;
    co_yield annealer.anneal(design);
  }
}

}  // namespace nqueens::puzzles
