#pragma once

#include <limits>
#include <optional>

#include "count/books/range_set.hpp"
#include "count/job.hpp"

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

/// The books of one count. Each parcel is waiting, taken or done, so none is added twice or lost.
/// How the work is shared out is for the host to say: threads natively, and workers in JavaScript.
class Ledger {
 public:
  /// Only the job's const members are used.
  explicit Ledger(const CountJob& job, const Done& done = {});

  /// All that is left of a batch, if any is waiting.
  [[nodiscard]] std::optional<ParcelRange> takeBatch();
  /// Puts back what has not been finished of one, to be taken next.
  void release(ParcelRange range) { waiting_.push_back(range); }

  /// Books nothing, and says so, sooner than let the sum wrap round.
  [[nodiscard]] bool book(const Receipt& receipt);

  [[nodiscard]] std::size_t batchesWaiting() const { return waiting_.size(); }
  [[nodiscard]] std::size_t parcelsLeft() const { return parcelsLeft_; }
  /// Roughly, in nanoseconds on one thread.
  [[nodiscard]] double costLeft() const { return costLeft_; }
  /// By estimated time. It is 1 only when no parcel is left.
  [[nodiscard]] double fraction() const;
  /// The answer so far.
  [[nodiscard]] std::uint64_t answer() const { return job_->answer(sum_); }
  /// Of a finished job of heat.
  [[nodiscard]] SquareSums heat() const { return job_->heat(squareSums_); }
  [[nodiscard]] Done done() const;

 private:
  const CountJob* job_;
  /// The next to be taken is the last.
  std::vector<ParcelRange> waiting_;
  RangeSet done_;
  std::uint64_t sum_;
  SquareSums squareSums_;
  std::size_t parcelsLeft_ = 0;
  double totalCost_ = 0;
  double costLeft_ = 0;
};

}  // namespace nqueens
