#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "count/placement.hpp"
#include "support/work.hpp"

namespace nqueens {

/// Placements sorted into numbered buckets.
class Buckets {
 public:
  /// One bucket for each column set.
  Work sortByColumns(std::span<const Placement> unsorted, std::size_t setCount);

  /// An order in which neighbours use nearly the same long diagonals.
  Work sortByDiagonals(std::span<const Placement> unsorted);

  [[nodiscard]] std::span<const Placement> all() const { return placements_; }

  [[nodiscard]] std::size_t bytes() const {
    return all().size_bytes() + std::span(starts_).size_bytes();
  }

  [[nodiscard]] std::span<const Placement> operator[](std::size_t bucket) const {
    return all().subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
  }

 private:
  template <class BucketOf>
  Work sort(std::span<const Placement> unsorted, std::size_t bucketCount, BucketOf bucketOf);

  std::vector<Placement> placements_;
  std::vector<std::uint32_t> starts_;
};

/// The long diagonals that every one of these placements uses.
inline LongDiagonals sharedDiagonals(std::span<const Placement> placements) {
  LongDiagonals shared = 0xFFFF;
  for (const Placement& placement : placements) shared &= placement.diagonals;
  return shared;
}

/// Up to `length` items, from `first` on.
template <class T>
std::span<T> sliceOf(std::span<T> items, std::size_t first, std::size_t length) {
  return items.subspan(first, std::min(length, items.size() - first));
}

}  // namespace nqueens
