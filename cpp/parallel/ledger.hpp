#pragma once

#include <deque>
#include <limits>
#include <memory>
#include <mutex>

#include "count/job.hpp"
#include "parallel/range_set.hpp"

namespace nqueens {

/// What a finished count has done. It says so even to a reader that cannot list the job's units.
constexpr UnitRange AllUnits{0, std::numeric_limits<UnitId>::max()};
static_assert((std::uint64_t{1} << MaxCountSize) + MaxCountSize <= AllUnits.end);

/// How far a job has got.
struct Done {
  /// Ascending, and not touching.
  std::vector<UnitRange> ranges{};
  std::uint64_t sum = 0;
};

/// The books of one count, for any number of threads. Each unit is waiting, taken or done, so none
/// is added twice or lost.
class Ledger {
  struct Batch;

 public:
  /// One thread's place in the work.
  class Claim {
   public:
    [[nodiscard]] UnitId unit() const { return unit_; }

   private:
    friend Ledger;
    std::shared_ptr<Batch> batch_;
    UnitId unit_ = 0;
    /// The unit, with the numbers beside it that need no counting.
    UnitRange range_;
  };

  /// Only the job's const members are used.
  explicit Ledger(const CountJob& job, const Done& done = {});

  /// Moves a claim to its next unit, if any is waiting. A batch is costly to prepare, so a thread
  /// keeps to its own, then takes a new one, and only at the end joins another thread's.
  bool take(Claim& claim);

  /// Throws std::overflow_error sooner than let the sum wrap round.
  void book(const Claim& claim, std::uint64_t value);

  [[nodiscard]] std::size_t unitsLeft() const;
  /// By estimated time. It is 1 only when no unit is left.
  [[nodiscard]] double fraction() const;
  /// The answer so far.
  [[nodiscard]] std::uint64_t answer() const;
  [[nodiscard]] Done done() const;

 private:
  struct Batch {
    /// What has not been taken.
    UnitRange range;
    std::deque<UnitId> units;
    double unitCost = 0;
    int threads = 0;
  };

  std::shared_ptr<Batch> nextBatch();

  const CountJob* job_;
  mutable std::mutex mutex_;
  std::deque<UnitRange> waiting_;
  std::vector<std::shared_ptr<Batch>> begun_;
  RangeSet done_;
  std::uint64_t sum_;
  std::size_t unitsLeft_ = 0;
  double totalCost_ = 0;
  double costLeft_ = 0;
};

}  // namespace nqueens
