#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "count/split/placement.hpp"
#include "support/work.hpp"

namespace nqueens {

/// As many as the widest vector holds.
constexpr std::size_t SliceBits = 512;
constexpr std::size_t SliceWords = SliceBits / 64;

/// One bit for each placement of a group.
struct alignas(SliceBits / 8) Slice {
  std::array<std::uint64_t, SliceWords> words;
};

/// For each diagonal, the placements of a group that leave it free. So NoDiagonal has them all.
using Slices = std::array<Slice, NoDiagonal + 1>;

/// Fills a gap in a group. It leaves no diagonal free, and so is at peace with nothing.
constexpr DiagonalSet Gap = ~DiagonalSet{0};

/// Makes a group of every SliceBits placements, and fills the last with gaps.
Work slice(std::span<const DiagonalSet> placements, std::vector<Slices>& groups);

}  // namespace nqueens
