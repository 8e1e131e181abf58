#include "count/split/even_cache.hpp"

namespace nqueens {

std::shared_ptr<const EvenPlacements> EvenCache::find(HalfSet evenRows) const {
  const std::scoped_lock lock(mutex_);
  return entries_[evenRows];
}

bool EvenCache::makeRoomFor(HalfSet evenRows) {
  const std::scoped_lock lock(mutex_);
  if (!isFull_) return true;
  for (HalfSet rows = 0; rows < entries_.size(); ++rows) {
    if (!entries_[rows] || std::popcount(rows) == std::popcount(evenRows)) continue;
    bytesLeft_ += entries_[rows]->bytes();
    entries_[rows].reset();
    isFull_ = false;
  }
  return !isFull_;
}

void EvenCache::keep(HalfSet evenRows, const EvenPlacements& placements) {
  const std::scoped_lock lock(mutex_);
  // Another thread may have been quicker.
  if (entries_[evenRows]) return;
  isFull_ = placements.bytes() > bytesLeft_;
  if (isFull_) return;
  entries_[evenRows] = std::make_shared<const EvenPlacements>(placements);
  bytesLeft_ -= placements.bytes();
}

}  // namespace nqueens
