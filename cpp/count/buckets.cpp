#include "count/buckets.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nqueens {
namespace {

/// A number's place in the Gray code, whose neighbours differ in one bit. In numeric order, a
/// group that straddles 0111 and 1000 would have no diagonal in common.
constexpr unsigned grayPlace(unsigned bits) {
  for (const int shift : {1, 2, 4, 8}) bits ^= bits >> shift;
  return bits;
}

}  // namespace

template <class BucketOf>
Work Buckets::sort(std::span<const Placement> unsorted, std::size_t bucketCount,
                   BucketOf bucketOf) {
  starts_.assign(bucketCount + 1, 0);
  for (const Placement& placement : unsorted) ++starts_[bucketOf(placement)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  placements_.resize(unsorted.size());
  for (std::size_t first = 0; first < unsorted.size(); first += Pause::Interval) {
    if (first > 0) co_yield Pause{};
    for (const Placement& placement : sliceOf(unsorted, first, Pause::Interval)) {
      placements_[--starts_[bucketOf(placement)]] = placement;
    }
  }
}

Work Buckets::sortByColumns(std::span<const Placement> unsorted, std::size_t setCount) {
  return sort(unsorted, setCount, [](const Placement& placement) { return placement.columnSet; });
}

Work Buckets::sortByDiagonals(std::span<const Placement> unsorted) {
  const int bits = std::min(16, static_cast<int>(std::bit_width(unsorted.size() / 8)));
  return sort(unsorted, bit(bits), [bits](const Placement& placement) {
    return grayPlace(placement.diagonals) >> (16 - bits);
  });
}

}  // namespace nqueens
