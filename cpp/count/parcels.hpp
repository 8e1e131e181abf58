#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "support/work.hpp"

namespace nqueens {

/// A count is the sum of the values of its parcels. Their numbers and values are defined in
/// docs/formats.md, and stored checkpoints depend on them.
using ParcelId = std::uint32_t;

/// The parcels from `begin` up to but not including `end`.
struct ParcelRange {
  ParcelId begin = 0;
  ParcelId end = 0;

  friend constexpr bool operator==(ParcelRange, ParcelRange) = default;
};

/// A number for each square in reading order, in a count that keeps them, and otherwise empty.
using SquareSums = std::vector<std::uint64_t>;

void addTo(SquareSums& sums, const SquareSums& more);

/// A part of one batch that has been counted. Its range may be empty.
struct Receipt {
  ParcelRange range;
  /// How many of the range's numbers are parcels that needed counting.
  std::uint32_t parcels = 0;
  std::uint64_t sum = 0;
  SquareSums squareSums{};
};

/// Up to size 27, the published total bounds every sum. Q(28) is unconfirmed, so the sums within a
/// parcel stop at the largest number, which a ledger refuses, and never wrap round.
constexpr std::uint64_t saturatingSum(std::uint64_t a, std::uint64_t b) {
  return a + std::min(b, ~a);
}

/// Spreads neighbouring numbers evenly over the 32-bit range: the factor is 2^32 / golden ratio.
constexpr std::uint32_t scatter(std::uint32_t number) { return number * 0x9E3779B9U; }

/// Puts batches that begin at multiples of `length` in an order that looks random.
void mix(std::vector<ParcelRange>& batches, ParcelId length);

/// One way of cutting a count into parcels.
class Parcels {
 public:
  Parcels() = default;
  Parcels(const Parcels&) = delete;
  Parcels(Parcels&&) = delete;
  Parcels& operator=(const Parcels&) = delete;
  Parcels& operator=(Parcels&&) = delete;
  virtual ~Parcels() = default;

  /// A counter that shares this one's tables, or null if it has none worth sharing.
  [[nodiscard]] virtual std::unique_ptr<Parcels> forAnotherThread() const { return nullptr; }

  /// Disjoint ranges that hold every parcel that matters, each best counted by one thread. They are
  /// mixed so that errors in `cost` even out as the count goes on.
  [[nodiscard]] virtual std::vector<ParcelRange> batches() const = 0;

  /// The parcels of a batch, or of part of one, in ascending order, less some whose value is 0.
  /// By default, every number is a parcel.
  [[nodiscard]] virtual std::vector<ParcelId> parcelsIn(ParcelRange range) const;

  /// A generous time in nanoseconds for each parcel of the batch that holds this one.
  [[nodiscard]] virtual double cost(ParcelId parcel) const = 0;

  /// Adds the parcel's value to `sum`, after its last pause. Only one parcel may be under way at a
  /// time.
  virtual Work count(ParcelId parcel, std::uint64_t& sum) = 0;

  /// What the parcel that has just been counted adds to each square.
  [[nodiscard]] const SquareSums& squareSums() const { return squareSums_; }
  /// The solutions through each square, given those sums over all parcels.
  [[nodiscard]] virtual SquareSums heatFrom(SquareSums sums) const { return sums; }

 protected:
  SquareSums squareSums_;
};

}  // namespace nqueens
