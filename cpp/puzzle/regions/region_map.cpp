#include "puzzle/regions/region_map.hpp"

#include "puzzle/reasoning.hpp"

namespace nqueens::puzzles {

RegionMap::RegionMap(const Layout& layout, const Solution& solution) : layout_(layout) {
  moveQueensTo(solution);
  for (const Cell queen : queens_) paint(queen, layout_.squareOf(queen).row);
}

void RegionMap::moveQueensTo(const Solution& solution) {
  queens_ = {};
  for (int row = 0; row < size(); ++row) queens_.add(layout_.cellOf({row, solution[row]}));
}

Solution RegionMap::solution() const {
  Solution solution(size());
  for (const Cell queen : queens_) {
    const auto [row, col] = layout_.squareOf(queen);
    solution[row] = col;
  }
  return solution;
}

Trial RegionMap::trial(Difficulty difficulty) const {
  Grid grid(layout_, layout_.allCells());
  const bool isExact = needs(difficulty, grid) && deduce(grid, difficulty);
  return {grid.freeCells(), isExact};
}

std::array<int, 4> RegionMap::regionsAround(Cell cell) const {
  std::array<int, 4> around = layout_.neighboursOf(cell);
  for (int& neighbour : around) neighbour = neighbour == cell ? None : regionOf(neighbour);
  return around;
}

Cells RegionMap::branchAt(Cell cell) const {
  const int region = regionOf(cell);
  Cells rest = cellsOf(region);
  rest.remove(cell);
  return cellsOf(region) - layout_.joinedTo(queenOf(region), rest);
}

std::vector<int> RegionMap::regions() const {
  std::vector<int> regions(size() * size());
  std::array<int, MaxHintSize> placesFromOne{};
  int met = 0;
  for (const Cell cell : layout_.allCells()) {
    int& place = placesFromOne[regionOf(cell)];
    if (place == 0) place = ++met;
    regions[cell] = place - 1;
  }
  return regions;
}

void RegionMap::paint(Cell cell, int region) {
  const int owner = regionOf(cell);
  for (const int other : regionsAround(cell)) {
    if (other == None) continue;
    if (other != region) ++borders_;
    if (owner != None && other != owner) --borders_;
  }
  if (owner != None) --areas_[owner];
  ++areas_[region];
  painted_.add(cell);
  layout_.paint(cell, region);
}

}  // namespace nqueens::puzzles
