#pragma once

#include <vector>

#include "puzzle/cells.hpp"

namespace nqueens::puzzles {

/// A row, a column or a region: each takes one queen. They are reasoned about alike, so they share
/// one numbering, in which each kind has MaxHintSize places. A set of units is then one word.
using Unit = int;
using Units = WideMask;

enum class Kind : std::uint8_t { Row, Column, Region };

constexpr std::array Kinds{Kind::Row, Kind::Column, Kind::Region};
static_assert(Kinds.size() * MaxHintSize <= WideMaskBits);

constexpr Unit unitOf(Kind kind, int index) { return static_cast<int>(kind) * MaxHintSize + index; }

constexpr RowOrColumn named(Unit unit) {
  constexpr std::array Lines{Line::Row, Line::Column, Line::Region};
  return {Lines[unit / MaxHintSize], unit % MaxHintSize};
}

/// Removes the first of some units and returns it.
constexpr Unit popFirst(Units& units) {
  const Unit first = std::countr_zero(units);
  units &= units - 1;
  return first;
}

/// A board's Rulebook as sets of cells: its units, and what a queen on each cell attacks.
class Layout {
 public:
  explicit Layout(const Board& board);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int words() const { return words_; }
  [[nodiscard]] bool hasRegions() const { return hasRegions_; }
  [[nodiscard]] Cell cellOf(Square square) const { return square.row * size_ + square.col; }
  [[nodiscard]] Square squareOf(Cell cell) const {
    return {indexOf(Kind::Row, cell), indexOf(Kind::Column, cell)};
  }
  [[nodiscard]] std::vector<Square> squaresOf(const Cells& cells) const;
  /// Above, below, left and right. A side that has no neighbour gives the cell itself.
  [[nodiscard]] std::array<Cell, 4> neighboursOf(Cell cell) const {
    const auto [row, col] = squareOf(cell);
    const int last = size_ - 1;
    return {row > 0 ? cell - size_ : cell, row < last ? cell + size_ : cell,
            col > 0 ? cell - 1 : cell, col < last ? cell + 1 : cell};
  }
  /// The piece of `cells` that holds a cell, which is empty if they do not hold it.
  [[nodiscard]] Cells joinedTo(Cell cell, const Cells& cells) const;

  [[nodiscard]] const Cells& allCells() const { return allCells_; }
  [[nodiscard]] Units allUnits() const { return allUnits_; }
  [[nodiscard]] const Cells& cellsOf(Unit unit) const { return units_[unit]; }
  /// Which row, column or region a cell is in.
  [[nodiscard]] int indexOf(Kind kind, Cell cell) const {
    return indexes_[cell][static_cast<int>(kind)];
  }
  [[nodiscard]] Units unitsThrough(Cell cell) const {
    Units units = 0;
    for (const Kind kind : Kinds) units |= wideBit(unitOf(kind, indexOf(kind, cell)));
    return units & allUnits_;
  }

  /// A queen does not attack her own cell.
  [[nodiscard]] Cells attackedBy(Cell cell) const {
    if (!hasRegions_) return reach_[cell];
    Cells attacked = reach_[cell] | units_[unitOf(Kind::Region, indexOf(Kind::Region, cell))];
    attacked.remove(cell);
    return attacked;
  }

  /// Moves a cell to another region, as a generator does.
  void paint(Cell cell, int region);

 private:
  int size_;
  int words_;
  bool hasRegions_ = false;
  Cells allCells_;
  Units allUnits_ = 0;
  std::array<Cells, Kinds.size() * MaxHintSize> units_{};
  std::array<std::array<std::uint8_t, Kinds.size()>, MostCells> indexes_{};
  /// For each cell, what a queen there attacks whatever the regions are.
  std::vector<Cells> reach_;
};

}  // namespace nqueens::puzzles
