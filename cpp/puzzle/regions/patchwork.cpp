// Regions grow at random from the queens of a solution. Their borders then shift, mostly where the
// grade's solver is stuck, and a shift is kept unless it leaves that solver with more free
// cells. Once the board has exactly its grade, the borders are smoothed as far as that allows.

#include <algorithm>

#include "puzzle/generators.hpp"
#include "puzzle/regions/region_puzzle.hpp"

namespace nqueens::puzzles {
namespace {

constexpr int None = RegionMap::None;

/// A draft is given up after this many tries at a shift for each cell.
constexpr int Patience = 100;
/// No region covers more than this share of the board.
constexpr int LargestPercent = 40;

class Draft {
 public:
  Draft(const Layout& layout, const Solution& solution, Difficulty difficulty, Random& random)
      : map_(layout, solution), difficulty_(difficulty), random_(&random) {
    // Up to a quarter of the regions may have two cells, and the rest need three.
    leastAreas_.fill(3);
    for (int pairs = random.below(size() / 4 + 1); pairs > 0; --pairs) {
      leastAreas_[random.below(size())] = 2;
    }
  }

  [[nodiscard]] const RegionMap& map() const { return map_; }

  /// Whether it has become a board of good shape, and of exactly its grade.
  [[nodiscard]] bool isComplete() const { return now_.isExact; }

  Work complete() {
    if (!grow()) co_return;
    co_yield reachGrade();
    if (isComplete()) co_yield smooth();
  }

 private:
  [[nodiscard]] int size() const { return map_.size(); }
  [[nodiscard]] int cellCount() const { return size() * size(); }
  [[nodiscard]] bool isTooSmall(int region) const {
    return map_.areaOf(region) < leastAreas_[region];
  }
  [[nodiscard]] bool hasRoom(int region, int cells) const {
    return region != None && 100 * (map_.areaOf(region) + cells) <= LargestPercent * cellCount();
  }
  [[nodiscard]] int sidesOn(Cell cell, int region) const {
    return static_cast<int>(std::ranges::count(map_.regionsAround(cell), region));
  }

  /// Regions that are too small grow first, each of the others at its own pace, and into hollows
  /// more readily than in spurs.
  bool grow() {
    constexpr int Urgent = 1 << 16;
    std::array<int, MaxHintSize> paces{};
    for (int& pace : paces) pace = 1 << random_->below(4);
    while (!map_.unpainted().isEmpty()) {
      std::pair<Cell, int> chosen;
      int total = 0;
      for (const Cell cell : map_.unpainted()) {
        for (const int region : map_.regionsAround(cell)) {
          if (!hasRoom(region, 1)) continue;
          const int weight = isTooSmall(region) ? Urgent : paces[region] * sidesOn(cell, region);
          total += weight;
          if (random_->below(total) < weight) chosen = {cell, region};
        }
      }
      if (total == 0) return false;
      map_.paint(chosen.first, chosen.second);
    }
    for (int region = 0; region < size(); ++region) {
      if (isTooSmall(region)) return false;
    }
    return true;
  }

  /// Gives a cell to a region beside it, with all that it alone joins to its queen. This is not
  /// done if it would spoil the shape, and is undone unless `isKept` then agrees.
  void shift(Cell cell, int region, auto isKept) {
    const int owner = map_.regionOf(cell);
    if (region == owner || region == None) return;
    const Cells branch = map_.branchAt(cell);
    const int moved = branch.count();
    if (map_.areaOf(owner) - moved < leastAreas_[owner] || !hasRoom(region, moved)) return;
    for (const Cell each : branch) map_.paint(each, region);
    if (isKept()) return;
    for (const Cell each : branch) map_.paint(each, owner);
  }

  Work reachGrade() {
    now_ = map_.trial(difficulty_);
    const auto isNoWorse = [&] {
      const Trial next = map_.trial(difficulty_);
      if (next.free.count() > now_.free.count()) return false;
      now_ = next;
      return true;
    };
    for (int left = Patience * cellCount(); left > 0 && !now_.isExact; --left) {
      // Shifts elsewhere make way for those that help. They also toughen a board that is too easy.
      const bool isAnywhere = now_.free.isEmpty() || random_->below(3) == 0;
      const Cell cell = isAnywhere ? random_->below(cellCount()) : randomCell(now_.free, *random_);
      shift(cell, map_.regionsAround(cell)[random_->below(4)], isNoWorse);
      if (left % size() == 0) co_yield Pause{};
    }
  }

  Work smooth() {
    for (int before = -1; before != map_.borders();) {
      before = map_.borders();
      for (Cell cell = 0; cell < cellCount(); ++cell) {
        for (const int region : map_.regionsAround(cell)) {
          const int borders = map_.borders();
          shift(cell, region,
                [&] { return map_.borders() < borders && map_.trial(difficulty_).isExact; });
        }
        if (cell % size() == 0) co_yield Pause{};
      }
    }
  }

  RegionMap map_;
  Difficulty difficulty_;
  Random* random_;
  std::array<int, MaxHintSize> leastAreas_{};
  Trial now_;
};

}  // namespace

Work makePatchwork(const Layout& layout, Difficulty difficulty, Random& random, Painting& made) {
  while (true) {
    Draft draft(layout, randomSolution({layout, layout.allCells()}, random), difficulty, random);
    co_yield draft.complete();
    if (draft.isComplete()) {
      made = {draft.map().regions(), draft.map().solution()};
      co_return;
    }
    co_yield Pause{};
  }
}

}  // namespace nqueens::puzzles
