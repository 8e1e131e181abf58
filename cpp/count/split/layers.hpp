#pragma once

#include <span>
#include <vector>

#include "count/split/kernel.hpp"

namespace nqueens {

/// Placements laid out as bits, so that their peaceful pairs can be tallied in bulk. Each column
/// set has a lane of the table.
///
/// A layer has one byte, so eight placements, of each lane that has any left. Lanes are sorted
/// fullest first, so that these are always the first ones.
class Layers {
 public:
  /// Takes the placements sorted by column set, and where each set begins.
  Work assign(std::span<const DiagonalSet> sorted, std::span<const std::uint32_t> starts);

  /// The length of a table's row, padding included.
  [[nodiscard]] std::size_t width() const { return width_; }

  /// Where each column set is within a row.
  [[nodiscard]] const std::vector<std::uint32_t>& lanes() const { return lanes_; }

  [[nodiscard]] std::size_t bytes() const {
    return std::span(lanes_).size_bytes() + std::span(groups_).size_bytes() +
           std::span(firstLanes_).size_bytes();
  }

  /// Sets each cell to its number of peaceful pairs. See Tally for `rows`.
  Work tally(Joiner& joiner, const PlacementList& list, std::span<const std::uint32_t> rows,
             std::span<Cell> table) const;

 private:
  std::size_t width_ = 0;
  std::size_t bits_ = 0;
  std::vector<std::uint32_t> lanes_;
  std::vector<Slices> groups_;
  /// For every LaneGroup bytes of the layers, the lane of the first.
  std::vector<std::uint16_t> firstLanes_;
};

}  // namespace nqueens
