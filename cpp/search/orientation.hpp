#pragma once

#include "nqueens/board.hpp"
#include "nqueens/search.hpp"
#include "nqueens/symmetry.hpp"

namespace nqueens {

/// Every search is written to go row by row. For Order::Columns it is shown the board turned
/// clockwise, which puts file a at the top and rank 1 on the left, and its results are turned back.
class Orientation {
 public:
  Orientation(int size, Order order) : size_(size), isTurned_(order == Order::Columns) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool isTurned() const { return isTurned_; }

  [[nodiscard]] Square show(Square square) const {
    return isTurned_ ? Square{square.col, size_ - 1 - square.row} : square;
  }

  [[nodiscard]] Board show(Board board) const {
    for (Square& queen : board.queens) queen = show(queen);
    for (Square& square : board.blocked) square = show(square);
    const std::vector<int> regions = board.regions;
    for (int index = 0; index < std::ssize(regions); ++index) {
      const auto [row, col] = show(Square{index / size_, index % size_});
      board.regions[row * size_ + col] = regions[index];
    }
    return board;
  }

  [[nodiscard]] Square turnBack(Square square) const {
    if (!isTurned_) return square;
    return {square.col == WholeLine ? WholeLine : size_ - 1 - square.col, square.row};
  }

  [[nodiscard]] Line turnBack(Line line) const {
    if (!isTurned_ || (line != Line::Row && line != Line::Column)) return line;
    return line == Line::Row ? Line::Column : Line::Row;
  }

  [[nodiscard]] Solution turnBack(Solution solution) const {
    if (!isTurned_) return solution;
    return transformed(solution, Symmetry::Rotate270);
  }

 private:
  int size_;
  bool isTurned_;
};

}  // namespace nqueens
