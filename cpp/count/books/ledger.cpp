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
}

std::shared_ptr<Ledger::Batch> Ledger::nextBatch() {
  std::erase_if(begun_, [](const auto& batch) { return batch->parcels.empty(); });
  if (!waiting_.empty()) {
    const ParcelRange range = waiting_.front();
    const std::vector<ParcelId> parcels = job_->parcelsIn(range);
    begun_.push_back(std::make_shared<Batch>(
        Batch{range, {parcels.begin(), parcels.end()}, job_->parcelCost(range.begin)}));
    waiting_.pop_front();
    return begun_.back();
  }
  if (begun_.empty()) return nullptr;
  return *std::ranges::max_element(begun_, {}, [](const auto& batch) {
    return static_cast<double>(batch->parcels.size()) * batch->parcelCost / batch->threads;
  });
}

bool Ledger::take(Claim& claim) {
  const std::scoped_lock lock(mutex_);
  if (!claim.batch_ || claim.batch_->parcels.empty()) {
    claim.batch_ = nextBatch();
    if (!claim.batch_) return false;
    ++claim.batch_->threads;
  }
  Batch& batch = *claim.batch_;
  claim.parcel_ = batch.parcels.front();
  batch.parcels.pop_front();
  claim.range_ = {batch.range.begin, batch.parcels.empty() ? batch.range.end : claim.parcel_ + 1};
  batch.range.begin = claim.range_.end;
  return true;
}

std::optional<ParcelRange> Ledger::takeBatch() {
  const std::scoped_lock lock(mutex_);
  if (waiting_.empty()) return std::nullopt;
  const ParcelRange range = waiting_.front();
  waiting_.pop_front();
  return range;
}

void Ledger::release(ParcelRange range) {
  const std::scoped_lock lock(mutex_);
  waiting_.push_front(range);
}

// Q(28) is not known, though it should be near 2^61. No value is negative, and one that is too
// large stops at the largest number, so if this never refuses then every sum on the way was exact.
bool Ledger::book(const Receipt& receipt) {
  if (receipt.range.begin == receipt.range.end) return true;
  const double cost = receipt.parcels * job_->parcelCost(receipt.range.begin);
  const std::scoped_lock lock(mutex_);
  if (receipt.sum >= std::numeric_limits<std::uint64_t>::max() - sum_) return false;
  done_.add(receipt.range);
  sum_ += receipt.sum;
  costLeft_ -= cost;
  parcelsLeft_ -= receipt.parcels;
  return true;
}

std::size_t Ledger::batchesWaiting() const {
  const std::scoped_lock lock(mutex_);
  return waiting_.size();
}

double Ledger::costLeft() const {
  const std::scoped_lock lock(mutex_);
  return costLeft_;
}

std::size_t Ledger::parcelsLeft() const {
  const std::scoped_lock lock(mutex_);
  return parcelsLeft_;
}

double Ledger::fraction() const {
  const std::scoped_lock lock(mutex_);
  return parcelsLeft_ == 0 ? 1 : std::clamp(1 - (costLeft_ / totalCost_), 0.0, 1 - 1e-9);
}

std::uint64_t Ledger::answer() const {
  const std::scoped_lock lock(mutex_);
  return job_->answer(sum_);
}

Done Ledger::done() const {
  const std::scoped_lock lock(mutex_);
  return {parcelsLeft_ == 0 ? std::vector{AllParcels} : done_.ranges(), sum_};
}

}  // namespace nqueens
