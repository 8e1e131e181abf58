#pragma once

#include <array>
#include <vector>

#include "board/candidates.hpp"
#include "count/quarter.hpp"
#include "count/weights.hpp"

namespace nqueens {

/// How many queens stand in each quarter. Every line holds one queen, so the number of light queens
/// in odd rows settles all four.
class Split {
 public:
  Split(int size, HalfSet lightOddRows) : size_(size), lightOdd_(std::popcount(lightOddRows)) {}

  [[nodiscard]] int queens(Colour colour, Parity rows) const {
    if (colour == Dark) return halfSize(size_, Odd) - lightOdd_;
    return rows == Odd ? lightOdd_ : lightOdd_ + (size_ % 2);
  }

  [[nodiscard]] int queens(Colour colour) const {
    return queens(colour, Even) + queens(colour, Odd);
  }

  [[nodiscard]] Colour minority() const { return queens(Light) <= queens(Dark) ? Light : Dark; }

  /// False where one colour has too many queens for any solution.
  [[nodiscard]] bool isPossible() const;

 private:
  int size_;
  int lightOdd_;
};

/// The sets of rows and of columns that the light queens of a board might fill.
class Patterns {
 public:
  Patterns(int size, const SquareSet& candidates, bool isSymmetric);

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
