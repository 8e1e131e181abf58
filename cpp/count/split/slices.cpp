#include "count/split/slices.hpp"

#include <algorithm>

#include "support/spans.hpp"

namespace nqueens {
namespace {

void exchange(Slice& __restrict upper, Slice& __restrict lower, int shift, std::uint64_t mask) {
  for (std::size_t word = 0; word < SliceWords; ++word) {
    const std::uint64_t difference = ((upper.words[word] >> shift) ^ lower.words[word]) & mask;
    upper.words[word] ^= difference << shift;
    lower.words[word] ^= difference;
  }
}

/// Transposes eight matrices of 64 by 64 bits side by side, by swapping ever smaller corners.
void sliceGroup(std::span<const DiagonalSet> group, Slices& slices) {
  std::array<Slice, 64> matrix{};
  for (std::size_t index = 0; index < group.size(); ++index) {
    matrix[index % 64].words[index / 64] = ~group[index];
  }
  std::uint64_t mask = 0xFFFFFFFF;
  for (int shift = 32; shift > 0; shift /= 2, mask ^= mask << shift) {
    for (int row = 0; row < 64; row = (row + shift + 1) & ~shift) {
      exchange(matrix[row], matrix[row + shift], shift, mask);
    }
  }
  std::copy_n(matrix.begin(), slices.size(), slices.begin());
}

}  // namespace

Work slice(std::span<const DiagonalSet> placements, std::vector<Slices>& groups) {
  resizeExactly(groups, partsFor(placements.size(), SliceBits));
  for (std::size_t first = 0; first < placements.size(); first += SliceBits) {
    sliceGroup(partOf(placements, first, SliceBits), groups[first / SliceBits]);
    if ((first + SliceBits) % Pause::Interval == 0) co_yield Pause{};
  }
}

}  // namespace nqueens
