#include "rules/attack_table.hpp"

namespace nqueens {

AttackTable::AttackTable(const Rulebook& rules) {
  const int size = rules.size();
  assert(size <= MaxRulesSize);
  for (int col = 0; col < size; ++col) {
    for (int distance = 0; distance < size; ++distance) {
      const Mask reached = rules.reach(col, distance);
      reach_[col][MaskBits - distance] = reach_[col][MaskBits + distance] = reached;
    }
  }
  if (!rules.hasRegions()) return;
  for (int row = 0; row < size; ++row) {
    for (int col = 0; col < size; ++col) {
      const int region = regionOf_[row][col] = rules.regionOf({row, col});
      regions_[region][row] |= bit(col);
    }
  }
}

}  // namespace nqueens
