#pragma once

#include "puzzle/layout.hpp"

namespace nqueens::puzzles {

/// The units that are running out of room.
struct Shortage {
  /// Those that need a queen and have no free cell.
  Units empty = 0;
  /// Those that have exactly one.
  Units forced = 0;
};

/// The one propagator. It holds what a solver knows: the units that still need a queen, and the
/// cells that are free. It is cheap to copy, and its Layout must outlive it.
class Grid {
 public:
  Grid(const Layout& layout, const Cells& free)
      : layout_(&layout), free_(free), open_(layout.allUnits()) {}

  /// With the board's queens and blocked squares. A queen who is attacked or blocked is not placed,
  /// which leaves her row empty.
  Grid(const Layout& layout, const Board& board);

  [[nodiscard]] const Layout& layout() const { return *layout_; }
  [[nodiscard]] bool isSolved() const { return open_ == 0; }
  /// The grid must be solved.
  [[nodiscard]] Solution solution() const;
  [[nodiscard]] std::vector<Square> queens() const;

  [[nodiscard]] Units openUnits() const { return open_; }
  [[nodiscard]] const Cells& freeCells() const { return free_; }
  [[nodiscard]] Cells freeIn(Unit unit) const { return free_ & layout_->cellsOf(unit); }
  [[nodiscard]] int roomIn(Unit unit) const {
    return free_.countShared(layout_->cellsOf(unit), layout_->words());
  }
  [[nodiscard]] Shortage shortage() const;
  /// Of the units that need a queen, the first with the fewest free cells.
  [[nodiscard]] Unit tightestUnit() const;

  void place(Cell cell);
  void cross(Cell cell) { free_.remove(cell); }
  void cross(const Cells& cells) { free_ = free_ - cells; }

 private:
  const Layout* layout_;
  Cells free_;
  Units open_;
  /// The queen of each row that has one.
  std::array<std::uint8_t, MaxHintSize> columns_{};
};

}  // namespace nqueens::puzzles
