#pragma once

#include <span>
#include <vector>

#include "count/split/slices.hpp"
#include "support/work.hpp"

namespace nqueens {

/// The side of a join that is read one placement at a time. It is sorted by column set, so the
/// placements that a parcel needs are always the first ones.
struct PlacementList {
  /// An index into the safe sets is stored as a multiple of this, which saves the kernel a shift.
  static constexpr std::size_t Scale = 16;

  QueenRows queens;
  /// For each placement, the index of each couple's safe set, and then its column set.
  std::vector<std::uint16_t> numbers;
  /// Where each column set begins, and where the last one ends.
  std::vector<std::uint32_t> starts;
  /// Only a probe needs these.
  std::vector<Slices> groups;

  /// Takes placements of the `queens`, and leaves their diagonals in `sorted`, in its own order.
  Work assign(std::span<const Listed> unsorted, std::size_t setCount,
              std::vector<DiagonalSet>& sorted);

  [[nodiscard]] std::size_t bytes() const {
    return std::span(numbers).size_bytes() + std::span(starts).size_bytes() +
           std::span(groups).size_bytes();
  }

 private:
  void put(std::span<const Listed> some, std::span<DiagonalSet> sorted);
};

constexpr std::size_t MaxSafeSets = std::size_t{MaxCouples} * MaxHalf * MaxHalf;

static_assert(MaxSafeSets * PlacementList::Scale <= 1 << 16, "An index fits 16 bits");

}  // namespace nqueens
