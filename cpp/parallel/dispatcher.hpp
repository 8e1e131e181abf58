#pragma once

#include <deque>
#include <memory>
#include <mutex>

#include "count/books/ledger.hpp"

namespace nqueens {

/// Shares a ledger among any number of threads, a parcel at a time.
class Dispatcher {
  struct Batch;

 public:
  /// One thread's place in the work.
  class Claim {
   public:
    [[nodiscard]] ParcelId parcel() const { return parcel_; }

   private:
    friend Dispatcher;
    std::shared_ptr<Batch> batch_;
    ParcelId parcel_ = 0;
    /// The parcel, with the numbers beside it that need no counting.
    ParcelRange range_;
  };

  /// Only the job's const members are used.
  explicit Dispatcher(const CountJob& job, const Done& done = {})
      : job_(&job), ledger_(job, done) {}

  /// Moves a claim to its next parcel, if any is waiting. A batch is costly to prepare, so a thread
  /// keeps to its own, then takes a new one, and only at the end joins another thread's.
  bool take(Claim& claim);

  /// Throws std::overflow_error sooner than let the sum wrap round.
  void book(const Claim& claim, std::uint64_t value, const SquareSums& squareSums = {});

  /// What a const member of the ledger gives at this moment: `read(&Ledger::fraction)`.
  template <class Result>
  [[nodiscard]] Result read(Result (Ledger::*member)() const) const {
    const std::scoped_lock lock(mutex_);
    return (ledger_.*member)();
  }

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
  Ledger ledger_;
  std::vector<std::shared_ptr<Batch>> begun_;
};

}  // namespace nqueens
