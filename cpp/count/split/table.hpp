#pragma once

#include <span>
#include <vector>

#include "count/split/layers.hpp"

namespace nqueens {

/// What some neighbouring rows of a table all weigh, for the column set of each lane.
struct RowWeights {
  std::vector<std::uint8_t> bySet;
  std::size_t rows = 0;
};

/// How many peaceful pairs one colour has, by the even columns and the odd columns that they fill.
/// The column sets of one parity have a row each, and those of the other a lane.
///
///                  lanes_[0]   lanes_[1] ...
///     rows_[0]         a           b
///     rows_[1]         c           d
///
/// Both lists give offsets, so a cell is at the sum of two. The lanes are not in the sets' order.
class Table {
 public:
  /// The layers' column sets, which have this parity, become the lanes. The first `height` sets of
  /// the list become the rows.
  Work tally(Joiner& joiner, const Layers& layers, Parity lanes, const PlacementList& list,
             std::size_t height);

  /// Multiplies each cell by its weight.
  void weigh(const Kernels& kernels, std::span<const RowWeights> weights);

  /// Becomes a copy of the other table, with rows for lanes.
  void turn(const Table& other);

  /// Adds up the products of the cells that have the same two column sets.
  [[nodiscard]] std::uint64_t times(const Table& other) const;

  [[nodiscard]] Parity laneParity() const { return laneParity_; }
  [[nodiscard]] std::size_t size() const { return cells_.size(); }

  /// For a probe whose list has column sets of this parity.
  [[nodiscard]] Cells cellsFor(Parity list) const {
    return {cells_.data(), offsets(list), offsets(opposite(list))};
  }

 private:
  [[nodiscard]] std::span<const std::uint32_t> offsets(Parity parity) const {
    return parity == laneParity_ ? lanes_ : rows_;
  }
  void layOut(Parity lanes, std::size_t height, std::size_t width);
  [[nodiscard]] std::vector<std::uint16_t> setsInOrder(Parity parity) const;

  Parity laneParity_ = Even;
  std::size_t width_ = 0;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> lanes_;
  std::vector<Cell> cells_;
};

}  // namespace nqueens
