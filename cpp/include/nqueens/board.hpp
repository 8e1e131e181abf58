#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace nqueens {

/// Counted from 0: row 0 is the top, and column 0 the left.
struct Square {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

/// One queen in each row: solution[row] is her column.
using Solution = std::vector<int>;

/// Every function requires a size of at least 1 and squares that are on the board. A square listed
/// twice counts once. Queens may clash or stand on blocked squares: then there is no solution.
struct Board {
  int size = 0;
  std::vector<Square> queens{};
  std::vector<Square> blocked{};
};

/// How a search walks the board. It does not change what a Square or a Solution means.
enum class Order : std::uint8_t {
  Rows,     ///< Top to bottom, trying each row from the left.
  Columns,  ///< Left to right, trying each column from the bottom.
};

enum class Line : std::uint8_t { Row, Column, Diagonal };

/// Two queens that attack each other with none between them; `a` comes first in reading order.
struct Conflict {
  Square a;
  Square b;
  Line line = Line::Row;

  friend constexpr bool operator==(const Conflict&, const Conflict&) = default;
};

[[nodiscard]] Board boardOf(const Solution& solution);

/// The conflicts along rows, then along columns, then along diagonals.
[[nodiscard]] std::vector<Conflict> conflicts(const Board& board);

/// Whether the board is full of queens, with none attacked and none on a blocked square.
[[nodiscard]] bool isSolution(const Board& board);

/// A solution by formula, in linear time. Sizes 2 and 3 have none.
[[nodiscard]] std::optional<Solution> construct(int size);

}  // namespace nqueens
