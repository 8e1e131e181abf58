#include "puzzle/region_map.hpp"

namespace nqueens::puzzles {

RegionMap::RegionMap(const Layout& layout, const Solution& solution) : layout_(layout) {
  for (int row = 0; row < size(); ++row) {
    queens_[row] = layout_.cellOf({row, solution[row]});
    paint(queens_[row], row);
  }
}

std::array<Cell, 4> RegionMap::neighboursOf(Cell cell) const {
  const auto [row, col] = layout_.squareOf(cell);
  const int last = size() - 1;
  return {row > 0 ? cell - size() : cell, row < last ? cell + size() : cell,
          col > 0 ? cell - 1 : cell, col < last ? cell + 1 : cell};
}

std::array<int, 4> RegionMap::regionsAround(Cell cell) const {
  std::array<int, 4> around = neighboursOf(cell);
  for (int& neighbour : around) neighbour = neighbour == cell ? None : regionOf(neighbour);
  return around;
}

void RegionMap::flood(Cell from, int region, Cells& reached) const {
  if (reached.has(from) || regionOf(from) != region) return;
  reached.add(from);
  for (const Cell neighbour : neighboursOf(from)) flood(neighbour, region, reached);
}

Cells RegionMap::branchAt(Cell cell) const {
  const int region = regionOf(cell);
  Cells kept;
  kept.add(cell);
  flood(queens_[region], region, kept);
  kept.remove(cell);
  return layout_.cellsOf(unitOf(Kind::Region, region)) - kept;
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
