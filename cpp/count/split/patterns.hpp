#pragma once

#include <array>
#include <vector>

#include "board/candidates.hpp"
#include "count/split/quarter.hpp"
#include "count/split/weights.hpp"

namespace nqueens {

/// How many queens stand in each quarter. Every line holds one queen, so the number of light queens
/// in odd rows settles all four.
class Split {
 public:
  constexpr Split(int size, HalfSet lightOddRows)
      : size_(size), lightOdd_(std::popcount(lightOddRows)) {}

  [[nodiscard]] constexpr int queens(Colour colour, Parity rows) const {
    if (colour == Dark) return halfSize(size_, Odd) - lightOdd_;
    return rows == Odd ? lightOdd_ : lightOdd_ + (size_ % 2);
  }

  [[nodiscard]] constexpr int queens(Colour colour) const {
    return queens(colour, Even) + queens(colour, Odd);
  }

  [[nodiscard]] Colour minority() const { return queens(Light) <= queens(Dark) ? Light : Dark; }

  /// How many more queens the majority has.
  [[nodiscard]] int lead() const { return size_ - (2 * queens(minority())); }

  /// False where one colour has too many queens for any solution.
  ///
  /// Measure from the centre. Each queen has (row + col)^2 + (row - col)^2 = 2 row^2 + 2 col^2, and
  /// over a solution the right side adds up to n (n^2 - 1) / 3. The m queens of a colour are on
  /// diagonals at least two apart, so their left sides add up to at least 2 m (m^2 - 1) / 3.
  [[nodiscard]] constexpr bool isPossible() const {
    return 2 * (spread(queens(Light)) + spread(queens(Dark))) <= spread(size_);
  }

  /// False where the majority's rows are too near the centre for so many queens.
  [[nodiscard]] bool fitsRows(HalfSet lightEvenRows, HalfSet lightOddRows) const;

 private:
  static constexpr int spread(int queens) { return queens * ((queens * queens) - 1); }

  int size_;
  int lightOdd_;
};

/// The sets of rows and of columns that the light queens of a board might fill.
class Patterns {
 public:
  Patterns(int size, const SquareSet& candidates, Symmetries used);

  [[nodiscard]] const Weights& weights() const { return weights_; }

  /// The sets of this many rows, in ascending order.
  [[nodiscard]] const std::vector<HalfSet>& rowSets(Parity parity, int queens) const {
    return rowSets_[parity][queens];
  }

  /// The column sets that go with these odd rows.
  [[nodiscard]] const ColumnSets& columnSets(Parity parity, HalfSet oddRows) const {
    return columnSets_[parity][Split(size_, oddRows).queens(Light, parity)];
  }

  /// How many of them, from the first, can have any weight.
  [[nodiscard]] std::size_t columnSetLimit(Parity parity, HalfSet oddRows) const;

 private:
  template <class T>
  using ByParityAndQueens = std::array<std::array<T, MaxHalf + 1>, 2>;

  int size_;
  Weights weights_;
  ByParityAndQueens<std::vector<HalfSet>> rowSets_;
  ByParityAndQueens<ColumnSets> columnSets_;
};

}  // namespace nqueens
