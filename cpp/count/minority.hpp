#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "count/buckets.hpp"
#include "count/quarter.hpp"

namespace nqueens {

/// The colour with fewer queens. Its two quarters are often at peace, so their pairs are tallied
/// in bulk, into a table with a row for each even-row column set and a lane for each odd-row one.
class Minority {
 public:
  /// Lays out the odd-row placements, which are bucketed by column set, one bit each.
  Work prepare(const Quarter& even, const Quarter& odd, int oddQueens, const Buckets& placements,
               std::size_t setCount);

  /// The length of a table row, padding included.
  [[nodiscard]] std::size_t width() const { return width_; }

  /// Where each odd-row column set is within a table row.
  [[nodiscard]] std::span<const std::uint16_t> lanes() const { return lanes_; }

  /// Sets each cell to its number of peaceful pairs, times its weight.
  Work fill(const Kernel& kernel, const Buckets& evenPlacements,
            std::span<const std::uint8_t> weights, std::span<std::uint32_t> table);

 private:
  void fillRow(const Kernel& kernel, std::span<const Placement> placements,
               const std::uint8_t* weights, std::uint32_t* row);

  std::size_t width_ = 0;
  std::vector<std::uint16_t> lanes_;
  /// The bits are a series of layers. A layer has one byte, so eight placements, of each lane
  /// that has any left. Lanes are sorted fullest first, so that these are always the first ones.
  std::vector<std::size_t> layerWidths_;
  std::vector<SafeSets> safe_;
  std::vector<Block> counts_;
};

}  // namespace nqueens
