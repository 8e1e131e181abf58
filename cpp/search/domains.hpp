#pragma once

#include <vector>

#include "search/position.hpp"

namespace nqueens {

/// A position, with the squares that are not yet ruled out in each of its empty rows.
class Domains {
 public:
  explicit Domains(const Board& board);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Mask freeColumns(int row) const { return levels_[depth_][row]; }
  [[nodiscard]] std::vector<Square> freeSquares() const;
  /// The first empty row that has no free square.
  [[nodiscard]] std::optional<int> hopelessRow() const;
  /// What the latest `narrow` ruled out.
  [[nodiscard]] std::vector<Square> lostSquares() const;
  [[nodiscard]] std::uint64_t checks() const { return checks_; }

  /// Closes the queen's row, and leaves the others to `narrow`.
  void place(Square queen);
  /// Brings back all that was ruled out since she was placed.
  Square removeLatest();

  /// Given that the queen of `row` stands on one of `columns`, rules out the squares that attack
  /// all of those. Returns the rows that lost some.
  Mask narrow(int row, Mask columns);

 private:
  Position position_;
  /// The free squares at each depth of the search, up to the present one.
  std::array<SquareSet, MaskBits + 1> levels_{};
  int depth_ = 0;
  SquareSet lost_{};
  std::uint64_t checks_ = 0;
};

}  // namespace nqueens
