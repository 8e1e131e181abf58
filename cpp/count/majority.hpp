#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "count/buckets.hpp"
#include "count/quarter.hpp"

namespace nqueens {

/// The colour with more queens. Its two quarters are seldom at peace, so most pairs are ruled out
/// in bulk by a diagonal that they share, and the few peaceful ones are visited one by one.
class Majority {
 public:
  /// Lays out the odd-row placements, which are sorted by diagonals, one bit each.
  Work prepare(const Quarter& even, const Quarter& odd, int oddQueens,
               std::span<const Placement> placements, std::size_t tableWidth);

  /// Adds to `sum` the cell of the minority's table that completes each peaceful pair. The
  /// even-row placements are sorted by diagonals, and fill `setCount` column sets; those whose set
  /// has no lane are left out.
  Work join(const Kernel& kernel, std::span<const Placement> evenPlacements, std::size_t setCount,
            std::span<const std::uint16_t> lanes, std::span<const std::uint32_t> table,
            std::uint64_t& sum);

 private:
  struct OddBlock {
    SafeSets safe;
    std::array<std::uint32_t, BlockBits> tableRows;
    LongDiagonals diagonals;
  };

  std::span<const Placement> select(std::span<const Placement> placements, std::size_t setLimit);

  std::vector<OddBlock> blocks_;
  std::vector<Placement> selected_;
  std::vector<LongDiagonals> runDiagonals_;
};

}  // namespace nqueens
