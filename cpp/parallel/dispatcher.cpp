#include "parallel/dispatcher.hpp"

#include <algorithm>
#include <stdexcept>

namespace nqueens {

std::shared_ptr<Dispatcher::Batch> Dispatcher::nextBatch() {
  std::erase_if(begun_, [](const auto& batch) { return batch->parcels.empty(); });
  if (const std::optional<ParcelRange> range = ledger_.takeBatch()) {
    const std::vector<ParcelId> parcels = job_->parcelsIn(*range);
    begun_.push_back(std::make_shared<Batch>(
        Batch{*range, {parcels.begin(), parcels.end()}, job_->parcelCost(range->begin)}));
    return begun_.back();
  }
  if (begun_.empty()) return nullptr;
  return *std::ranges::max_element(begun_, {}, [](const auto& batch) {
    return static_cast<double>(batch->parcels.size()) * batch->parcelCost / batch->threads;
  });
}

bool Dispatcher::take(Claim& claim) {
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

void Dispatcher::book(const Claim& claim, std::uint64_t value, const SquareSums& squareSums) {
  const std::scoped_lock lock(mutex_);
  if (!ledger_.book({claim.range_, 1, value, squareSums})) {
    throw std::overflow_error("The count does not fit in 64 bits.");
  }
}

}  // namespace nqueens
