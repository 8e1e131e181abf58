#pragma once

#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

/// Where a grade's solver ends up.
struct Trial {
  Cells free;
  /// Whether it finished the board, and no weaker solver does.
  bool isExact = false;
};

/// Regions as a generator paints them.
class RegionMap {
 public:
  static constexpr int None = -1;

  /// Each queen begins a region, which has the number of her row.
  RegionMap(const Layout& layout, const Solution& solution);

  [[nodiscard]] int size() const { return layout_.size(); }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] Cells unpainted() const { return layout_.allCells() - painted_; }
  [[nodiscard]] int regionOf(Cell cell) const {
    return painted_.has(cell) ? layout_.indexOf(Kind::Region, cell) : None;
  }
  [[nodiscard]] Cells cellsOf(int region) const {
    return layout_.cellsOf(unitOf(Kind::Region, region)) & painted_;
  }
  [[nodiscard]] int areaOf(int region) const { return areas_[region]; }
  [[nodiscard]] const Cells& queens() const { return queens_; }
  [[nodiscard]] Cell queenOf(int region) const { return (queens_ & cellsOf(region)).first(); }
  [[nodiscard]] Solution solution() const;
  /// How many sides part two regions.
  [[nodiscard]] int borders() const { return borders_; }
  /// The regions above, below and beside a cell. Off the board is None.
  [[nodiscard]] std::array<int, 4> regionsAround(Cell cell) const;
  /// The cell, and all that its region would lose with it: what it alone joins to the queen.
  [[nodiscard]] Cells branchAt(Cell cell) const;
  /// Numbered in reading order. Every cell must be painted.
  [[nodiscard]] std::vector<int> regions() const;
  /// Every cell must be painted.
  [[nodiscard]] Trial trial(Difficulty difficulty) const;

  void paint(Cell cell, int region);
  /// It must have one queen in each region.
  void moveQueensTo(const Solution& solution);

 private:
  Layout layout_;
  Cells painted_;
  Cells queens_;
  int borders_ = 0;
  std::array<int, MaxHintSize> areas_{};
};

}  // namespace nqueens::puzzles
