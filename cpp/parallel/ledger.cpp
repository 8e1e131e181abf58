#include "parallel/ledger.hpp"

#include <algorithm>
#include <stdexcept>

namespace nqueens {

Ledger::Ledger(const CountJob& job, const Done& done) : job_(&job), sum_(done.sum) {
  for (const UnitRange range : done.ranges) done_.add(range);
  for (const UnitRange batch : job.batches()) {
    totalCost_ += job.cost(batch);
    for (const UnitRange range : done_.missingFrom(batch)) {
      const std::size_t units = job.unitsIn(range).size();
      if (units == 0) continue;
      waiting_.push_back(range);
      unitsLeft_ += units;
      costLeft_ += static_cast<double>(units) * job.unitCost(range.begin);
    }
  }
}

std::shared_ptr<Ledger::Batch> Ledger::nextBatch() {
  std::erase_if(begun_, [](const auto& batch) { return batch->units.empty(); });
  if (!waiting_.empty()) {
    const UnitRange range = waiting_.front();
    const std::vector<UnitId> units = job_->unitsIn(range);
    begun_.push_back(std::make_shared<Batch>(
        Batch{range, {units.begin(), units.end()}, job_->unitCost(range.begin)}));
    waiting_.pop_front();
    return begun_.back();
  }
  if (begun_.empty()) return nullptr;
  return *std::ranges::max_element(begun_, {}, [](const auto& batch) {
    return static_cast<double>(batch->units.size()) * batch->unitCost / batch->threads;
  });
}

bool Ledger::take(Claim& claim) {
  const std::scoped_lock lock(mutex_);
  if (!claim.batch_ || claim.batch_->units.empty()) {
    claim.batch_ = nextBatch();
    if (!claim.batch_) return false;
    ++claim.batch_->threads;
  }
  Batch& batch = *claim.batch_;
  claim.unit_ = batch.units.front();
  batch.units.pop_front();
  claim.range_ = {batch.range.begin, batch.units.empty() ? batch.range.end : claim.unit_ + 1};
  batch.range.begin = claim.range_.end;
  return true;
}

// Q(28) is not known, though it should be near 2^61. No value is negative, and one that is too
// large stops at the largest number, so if this never throws then every sum on the way was exact.
void Ledger::book(const Claim& claim, std::uint64_t value) {
  const std::scoped_lock lock(mutex_);
  if (value >= std::numeric_limits<std::uint64_t>::max() - sum_) {
    throw std::overflow_error("The count does not fit in 64 bits.");
  }
  done_.add(claim.range_);
  sum_ += value;
  costLeft_ -= claim.batch_->unitCost;
  --unitsLeft_;
}

std::size_t Ledger::unitsLeft() const {
  const std::scoped_lock lock(mutex_);
  return unitsLeft_;
}

double Ledger::fraction() const {
  const std::scoped_lock lock(mutex_);
  return unitsLeft_ == 0 ? 1 : std::clamp(1 - (costLeft_ / totalCost_), 0.0, 1 - 1e-9);
}

std::uint64_t Ledger::answer() const {
  const std::scoped_lock lock(mutex_);
  return job_->answer(sum_);
}

Done Ledger::done() const {
  const std::scoped_lock lock(mutex_);
  return {unitsLeft_ == 0 ? std::vector{AllUnits} : done_.ranges(), sum_};
}

}  // namespace nqueens
