#pragma once

#include <vector>

#include "board/candidates.hpp"

namespace nqueens {

/// The peaceful ways to fill the top rows of a board, in lexicographic order, less those that a
/// symmetry makes of an earlier one. Stored checkpoints depend on this list: see docs/formats.md.
///
/// The symmetries are those that only shuffle the columns. They are found by trying whether the
/// mirror, and a roll by one column, keep the board's candidates and attacks.
class Openings {
 public:
  /// The new place of each column.
  using Shuffle = std::array<std::uint8_t, MaskBits>;

  /// Rows are added until there are this many openings, or no rows left.
  static constexpr int Enough = 2048;

  explicit Openings(const Board& board);

  [[nodiscard]] int count() const { return std::ssize(openings_); }
  [[nodiscard]] std::vector<Square> queensOf(int opening) const;
  /// How many openings it stands for.
  [[nodiscard]] int weightOf(int opening) const;

  /// The identity is among them.
  [[nodiscard]] const std::vector<Shuffle>& symmetries() const { return symmetries_; }

 private:
  using Columns = std::array<std::uint8_t, MaskBits>;

  /// How many symmetries keep the first rows of an opening, or 0 if one makes them earlier.
  [[nodiscard]] int keepersOf(const Columns& opening, int rows) const;

  std::vector<Shuffle> symmetries_;
  int rows_ = 0;
  std::vector<Columns> openings_;
};

}  // namespace nqueens
