#pragma once

#include <string>

#include "puzzle/regions/region_map.hpp"
#include "support/random.hpp"

namespace nqueens::puzzles {

/// A sketch that stays put, on a ground that is shared out among the queens that it leaves over.
class Design {
 public:
  /// The solution is one from `seatOn`.
  Design(std::string sketch, const Layout& layout, const Solution& solution);

  [[nodiscard]] const RegionMap& map() const { return map_; }
  [[nodiscard]] char inkAt(Cell cell) const { return sketch_[cell]; }
  /// Whether a region of the ground has one cell, which gives its queen away. No change makes one.
  [[nodiscard]] bool hasLoneQueen() const;
  /// What the eye would mind, in points.
  [[nodiscard]] int untidiness() const;

  /// Moves a border of the ground that is beside a cell. Returns false if nothing moved.
  bool change(Cell cell, Random& random);
  /// Takes back the latest change.
  void undo();
  /// Changes keep to the present solution. This looks among some cells for another.
  void moveQueens(const Cells& free, Random& random);

 private:
  [[nodiscard]] int regionOf(Cell cell) const { return map_.layout().indexOf(Kind::Region, cell); }
  [[nodiscard]] int unmatchedBorders() const;
  [[nodiscard]] int pointsAtCorner(Cell cell) const;
  void shift(Cell cell, Cell neighbour);

  std::string sketch_;
  RegionMap map_;
  /// Each cell's image under the symmetry that the board strives for.
  std::vector<Cell> twins_;
  /// Each cell that the latest change painted, with the region that had it.
  std::vector<std::pair<Cell, int>> overpainted_;
};

}  // namespace nqueens::puzzles
