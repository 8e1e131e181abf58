#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "count/split/slices.hpp"
#include "support/spans.hpp"
#include "support/work.hpp"

namespace nqueens {

/// The side of a join that is read one placement at a time. It is sorted into bands by column set,
/// and each band by the diagonals near the middle, so that what a probe skips lies together.
struct PlacementList {
  /// An index into the safe sets is stored as a multiple of this, which saves the kernel a shift.
  static constexpr std::size_t Scale = 16;
  /// A probe copies a placement as this many numbers, so the last is followed by some spare ones.
  static constexpr std::size_t Widest = MaxCouples + 2;
  static constexpr std::size_t LongestTile = 1 << 20;

  enum class Bands : std::uint8_t {
    /// One for each column set, so that the list can be tallied, or cut short after any set.
    Sets,
    /// One for each tile, which leaves more to skip.
    Tiles,
  };

  QueenRows queens;
  /// For each placement, the index of each couple's safe set, and then its column set.
  std::vector<std::uint16_t> numbers;
  /// Where each column set begins, and where the last one ends. With Bands::Tiles, all are the end.
  std::vector<std::uint32_t> starts;
  /// Only a probe needs these, and the diagonals that every placement of each group uses.
  std::vector<Slices> groups;
  std::vector<DiagonalSet> shared;

  /// How much of a list every block meets before any goes on. A short tile keeps its rows of the
  /// table in the cache, but each tile makes the safe sets again.
  static std::size_t tileOf(std::size_t length) {
    return std::clamp<std::size_t>(roundedUp(partsFor(length, 8), SliceBits), 1 << 15, LongestTile);
  }

  /// Takes placements of the `queens`, and leaves their diagonals in `sorted`, in its own order.
  Work assign(std::span<const Listed> unsorted, std::size_t setCount, Bands bands,
              std::vector<DiagonalSet>& sorted);

  Work makeGroups(std::span<const DiagonalSet> sorted);

  [[nodiscard]] std::size_t bytes() const {
    return std::span(numbers).size_bytes() + std::span(starts).size_bytes() +
           std::span(groups).size_bytes() + std::span(shared).size_bytes();
  }

 private:
  class Order;

  void put(std::span<const Listed> some, Order& order, std::span<DiagonalSet> sorted);
};

constexpr std::size_t MaxSafeSets = std::size_t{MaxCouples} * MaxHalf * MaxHalf;

static_assert(MaxSafeSets * PlacementList::Scale <= 1 << 16, "An index fits 16 bits");

}  // namespace nqueens
