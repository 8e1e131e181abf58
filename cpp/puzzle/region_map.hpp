#pragma once

#include "puzzle/grid.hpp"

namespace nqueens::puzzles {

/// Regions as a generator paints them.
class RegionMap {
 public:
  static constexpr int None = -1;

  /// Each queen begins a region, which has the number of her row.
  RegionMap(const Layout& layout, const Solution& solution);

  [[nodiscard]] int size() const { return layout_.size(); }
  /// Every cell must be painted.
  [[nodiscard]] Grid grid() const { return {layout_, layout_.allCells()}; }
  [[nodiscard]] Cells unpainted() const { return layout_.allCells() - painted_; }
  [[nodiscard]] int regionOf(Cell cell) const {
    return painted_.has(cell) ? layout_.indexOf(Kind::Region, cell) : None;
  }
  [[nodiscard]] int areaOf(int region) const { return areas_[region]; }
  /// How many sides part two regions.
  [[nodiscard]] int borders() const { return borders_; }
  /// The regions above, below and beside a cell. Off the board is None.
  [[nodiscard]] std::array<int, 4> regionsAround(Cell cell) const;
  /// The cell, and all that its region would lose with it: what it alone joins to the queen.
  [[nodiscard]] Cells branchAt(Cell cell) const;
  /// Numbered in reading order. Every cell must be painted.
  [[nodiscard]] std::vector<int> regions() const;

  void paint(Cell cell, int region);

 private:
  /// A side that has no neighbour gives the cell itself.
  [[nodiscard]] std::array<Cell, 4> neighboursOf(Cell cell) const;
  void flood(Cell from, int region, Cells& reached) const;

  Layout layout_;
  Cells painted_;
  int borders_ = 0;
  std::array<Cell, MaxHintSize> queens_{};
  std::array<int, MaxHintSize> areas_{};
};

}  // namespace nqueens::puzzles
