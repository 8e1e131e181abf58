#pragma once

#include <deque>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>

#include "count/job.hpp"
#include "count/books/range_set.hpp"

namespace nqueens {

/// What a finished count has done. It says so even to a reader that cannot list the job's parcels.
constexpr ParcelRange AllParcels{0, std::numeric_limits<ParcelId>::max()};
static_assert((std::uint64_t{1} << MaxCountSize) + MaxCountSize <= AllParcels.end);

/// How far a job has got.
struct Done {
  /// Ascending, and not touching.
  std::vector<ParcelRange> ranges{};
  std::uint64_t sum = 0;
};

/// The books of one count, for any number of threads. Each parcel is waiting, taken or done, so none
/// is added twice or lost. Threads that share memory `take` single parcels. Workers that have to be
/// sent their work `takeBatch`.
class Ledger {
  struct Batch;

 public:
  /// One thread's place in the work.
  class Claim {
   public:
    [[nodiscard]] ParcelId parcel() const { return parcel_; }
    [[nodiscard]] Receipt receiptFor(std::uint64_t value) const { return {range_, 1, value}; }

   private:
    friend Ledger;
    std::shared_ptr<Batch> batch_;
    ParcelId parcel_ = 0;
    /// The parcel, with the numbers beside it that need no counting.
    ParcelRange range_;
  };

  /// Only the job's const members are used.
  explicit Ledger(const CountJob& job, const Done& done = {});

  /// Moves a claim to its next parcel, if any is waiting. A batch is costly to prepare, so a thread
  /// keeps to its own, then takes a new one, and only at the end joins another thread's.
  bool take(Claim& claim);

  /// All that is left of a batch, if any is waiting.
  [[nodiscard]] std::optional<ParcelRange> takeBatch();
  /// Puts back what a worker has not finished of its batch.
  void release(ParcelRange range);

  /// Books nothing, and says so, sooner than let the sum wrap round.
  [[nodiscard]] bool book(const Receipt& receipt);

  [[nodiscard]] std::size_t batchesWaiting() const;
  /// Roughly, in nanoseconds on one thread.
  [[nodiscard]] double costLeft() const;
  [[nodiscard]] std::size_t parcelsLeft() const;
  /// By estimated time. It is 1 only when no parcel is left.
  [[nodiscard]] double fraction() const;
  /// The answer so far.
  [[nodiscard]] std::uint64_t answer() const;
  [[nodiscard]] Done done() const;

 private:
  struct Batch {
    /// What has not been taken.
    ParcelRange range;
    std::deque<ParcelId> parcels;
    double parcelCost = 0;
    int threads = 0;
  };

  std::shared_ptr<Batch> nextBatch();

  const CountJob* job_;
  mutable std::mutex mutex_;
  std::deque<ParcelRange> waiting_;
  std::vector<std::shared_ptr<Batch>> begun_;
  RangeSet done_;
  std::uint64_t sum_;
  std::size_t parcelsLeft_ = 0;
  double totalCost_ = 0;
  double costLeft_ = 0;
};

}  // namespace nqueens
