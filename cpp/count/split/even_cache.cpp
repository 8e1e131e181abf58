#include "count/split/even_cache.hpp"

namespace nqueens {
namespace {

std::size_t bytesOf(const Half& half) { return half[Light].bytes() + half[Dark].bytes(); }

}  // namespace

std::shared_ptr<const Half> EvenCache::find(HalfSet evenRows) const {
  const std::scoped_lock lock(mutex_);
  return entries_[evenRows];
}

bool EvenCache::makeRoomFor(HalfSet evenRows) {
  const std::scoped_lock lock(mutex_);
  if (!isFull_) return true;
  for (HalfSet rows = 0; rows < entries_.size(); ++rows) {
    if (!entries_[rows] || std::popcount(rows) == std::popcount(evenRows)) continue;
    bytesLeft_ += bytesOf(*entries_[rows]);
    entries_[rows].reset();
    isFull_ = false;
  }
  return !isFull_;
}

void EvenCache::keep(HalfSet evenRows, const Half& placements) {
  const std::scoped_lock lock(mutex_);
  // Another thread may have been quicker.
  if (entries_[evenRows]) return;
  isFull_ = bytesOf(placements) > bytesLeft_;
  if (isFull_) return;
  entries_[evenRows] = std::make_shared<const Half>(placements);
  bytesLeft_ -= bytesOf(placements);
}

}  // namespace nqueens
