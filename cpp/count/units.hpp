#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "support/work.hpp"

namespace nqueens {

/// A count is the sum of the values of its units. Their numbers and values are defined in
/// docs/formats.md, and stored checkpoints depend on them.
using UnitId = std::uint32_t;

/// The units from `begin` up to but not including `end`.
struct UnitRange {
  UnitId begin = 0;
  UnitId end = 0;
};

/// Up to size 27, the published total bounds every sum. Q(28) is not known, so the sums within a
/// unit stop at the largest number, which a ledger refuses, and never wrap round.
constexpr std::uint64_t saturatingSum(std::uint64_t a, std::uint64_t b) {
  return a + std::min(b, ~a);
}

/// Spreads neighbouring numbers evenly over the 32-bit range: the factor is 2^32 / golden ratio.
constexpr std::uint32_t scatter(std::uint32_t number) { return number * 0x9E3779B9U; }

/// Puts batches that begin at multiples of `length` in an order that looks random.
void mix(std::vector<UnitRange>& batches, UnitId length);

/// One way of cutting a count into units.
class Units {
 public:
  Units() = default;
  Units(const Units&) = delete;
  Units(Units&&) = delete;
  Units& operator=(const Units&) = delete;
  Units& operator=(Units&&) = delete;
  virtual ~Units() = default;

  /// A counter that shares this one's tables, or null if it has none worth sharing.
  [[nodiscard]] virtual std::unique_ptr<Units> forAnotherThread() const { return nullptr; }

  /// Disjoint ranges that hold every unit that matters, each best counted by one thread. They are
  /// mixed so that errors in `cost` even out as the count goes on.
  [[nodiscard]] virtual std::vector<UnitRange> batches() const = 0;

  /// The units of a batch, or of part of one, in ascending order, less some whose value is 0.
  [[nodiscard]] virtual std::vector<UnitId> unitsIn(UnitRange range) const = 0;

  /// A generous time in nanoseconds for each unit of the batch that holds this one.
  [[nodiscard]] virtual double cost(UnitId unit) const = 0;

  /// Adds the unit's value to `sum`, after its last pause. Only one unit may be under way at a
  /// time.
  virtual Work count(UnitId unit, std::uint64_t& sum) = 0;
};

}  // namespace nqueens
