#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nqueens/board.hpp"
#include "solve/vacancies.hpp"
#include "support/work.hpp"

namespace nqueens {

/// Numbers the diagonals of each direction from 0 to below twice the size.
constexpr int risingOf(Square square) { return square.row + square.col; }
constexpr int fallingOf(Square square, int size) { return size + square.col - square.row; }

/// Where a row meets a column, or a column a row.
constexpr Square squareOn(int line, bool isRow, int crossing) {
  return isRow ? Square{line, crossing} : Square{crossing, line};
}

/// The rows, the columns, the rising and the falling diagonals, numbered in turn below 6 * size.
constexpr std::array<int, 4> linesThrough(Square square, int size) {
  return {square.row, size + square.col, (2 * size) + risingOf(square),
          (4 * size) + fallingOf(square, size)};
}

/// What is left to do on a classic board of any size: its empty lines, and their free squares.
class Remainder {
 public:
  explicit Remainder(int size);

  /// Takes in a board's squares, and adds the queens that they plainly force.
  Work read(const Board& board);

  /// Whether `read` met a queen that cannot stand, or a line with no free square.
  [[nodiscard]] bool isImpossible() const { return isImpossible_; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const std::vector<int>& emptyRows() const { return emptyRows_; }
  [[nodiscard]] const std::vector<int>& emptyCols() const { return emptyCols_; }

  /// For a square whose row and column are both empty.
  [[nodiscard]] bool isFree(Square square) const {
    const std::vector<WideMask>& blocked = blocked_[square.row];
    return !hasBit(rising_, risingOf(square)) && !hasBit(falling_, fallingOf(square, size_)) &&
           (blocked.empty() || !hasBit(blocked, square.col));
  }

  /// Adds the free squares to a matrix that has none.
  Work listFree(BitMatrix& squares) const;
  /// Blocks all other squares.
  Work keepOnly(const BitMatrix& squares);

  /// The whole board, given a queen for each empty row.
  [[nodiscard]] Solution completedBy(const std::vector<Square>& queens) const;

 private:
  static constexpr int Empty = -1;

  void place(Square queen);
  /// Places a queen on an empty line that has just one free square.
  void settle(int line, bool isRow);
  void dropFilledLines();

  int size_;
  int words_;
  bool isImpossible_ = false;
  std::vector<int> colOfRow_;
  std::vector<bool> hasCol_;
  /// The diagonals that hold a queen.
  std::vector<WideMask> rising_;
  std::vector<WideMask> falling_;
  /// A row with no blocked square takes no memory.
  std::vector<std::vector<WideMask>> blocked_;
  std::vector<int> emptyRows_;
  std::vector<int> emptyCols_;
};

}  // namespace nqueens
