#include "count/books/ledger.hpp"

#include <algorithm>

namespace nqueens {

Ledger::Ledger(const CountJob& job, const Done& done) : job_(&job), sum_(done.sum) {
  for (const ParcelRange range : done.ranges) done_.add(range);
  for (const ParcelRange batch : job.batches()) {
    const std::vector<ParcelId> parcels = job.parcelsIn(batch);
    const double costOfEach = job.parcelCost(batch.begin);
    totalCost_ += static_cast<double>(parcels.size()) * costOfEach;
    for (const ParcelRange range : done_.missingFrom(batch)) {
      const std::ptrdiff_t left = std::ranges::lower_bound(parcels, range.end) -
                                  std::ranges::lower_bound(parcels, range.begin);
      if (left == 0) continue;
      waiting_.push_back(range);
      parcelsLeft_ += left;
      costLeft_ += static_cast<double>(left) * costOfEach;
    }
  }
  std::ranges::reverse(waiting_);
}

std::optional<ParcelRange> Ledger::takeBatch() {
  if (waiting_.empty()) return std::nullopt;
  const ParcelRange range = waiting_.back();
  waiting_.pop_back();
  return range;
}

// Q(28) is reported to be near 2^61, but is unconfirmed. No value is negative, and one that is too
// large stops at the largest number, so if this never refuses then every sum on the way was exact.
bool Ledger::book(const Receipt& receipt) {
  if (receipt.range.begin == receipt.range.end) return true;
  if (receipt.sum >= std::numeric_limits<std::uint64_t>::max() - sum_) return false;
  done_.add(receipt.range);
  sum_ += receipt.sum;
  addTo(squareSums_, receipt.squareSums);
  costLeft_ -= receipt.parcels * job_->parcelCost(receipt.range.begin);
  parcelsLeft_ -= receipt.parcels;
  return true;
}

double Ledger::fraction() const {
  return parcelsLeft_ == 0 ? 1 : std::clamp(1 - (costLeft_ / totalCost_), 0.0, 1 - 1e-9);
}

Done Ledger::done() const {
  return {parcelsLeft_ == 0 ? std::vector{AllParcels} : done_.ranges(), sum_};
}

}  // namespace nqueens
