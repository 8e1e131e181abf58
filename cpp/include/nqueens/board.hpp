#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nqueens/limits.hpp"

namespace nqueens {

/// Counted from 0: row 0 is the top, and column 0 the left.
struct Square {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

/// One queen in each row: solution[row] is her column.
using Solution = std::vector<int>;

/// Under each of these, every row and every column takes one queen. Later releases may add more at
/// the end.
enum class Rules : std::uint8_t {
  Classic,      ///< Queens also attack along diagonals.
  Torus,        ///< Diagonals wrap round the edges.
  Superqueens,  ///< Queens attack along diagonals, and as knights.
  Regions,      ///< Queens attack their region, and the squares that touch theirs at a corner.
};

/// Every function throws std::invalid_argument for a size below 1 or above its limit, a square off
/// the board, or any other bad input. A square listed twice counts once. Queens may clash or stand
/// on blocked squares: then there is no solution.
struct Board {
  int size = 0;
  std::vector<Square> queens{};
  std::vector<Square> blocked{};
  Rules rules = Rules::Classic;
  /// Under Rules::Regions alone: the region of each square, in reading order. Regions are numbered
  /// from 0 to size - 1, and each has a square.
  std::vector<int> regions{};
};

/// How a search walks the board. It does not change what a Square or a Solution means.
enum class Order : std::uint8_t {
  Rows,     ///< Top to bottom, trying each row from the left.
  Columns,  ///< Left to right, trying each column from the bottom.
};

/// How one queen attacks another. Later releases may add more at the end.
enum class Line : std::uint8_t { Row, Column, Diagonal, Knight, Region, Touching };

/// Two queens that attack each other with none between them; `a` comes first in reading order.
struct Conflict {
  Square a;
  Square b;
  Line line = Line::Row;

  friend constexpr bool operator==(const Conflict&, const Conflict&) = default;
};

/// The columns must be on the board, but may clash.
[[nodiscard]] Board boardOf(const Solution& solution);

/// The conflicts along rows, then along columns, and so on in the order of Line.
[[nodiscard]] std::vector<Conflict> conflicts(const Board& board);

/// Whether the board is full of queens, with none attacked and none on a blocked square.
[[nodiscard]] bool isSolution(const Board& board);

/// A solution by formula, in linear time. Sizes 2 and 3 have none.
[[nodiscard]] std::optional<Solution> construct(int size);

}  // namespace nqueens
