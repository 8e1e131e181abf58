#pragma once

#include <atomic>
#include <vector>

#include "count/split/clusters.hpp"
#include "count/split/placement_list.hpp"

namespace nqueens {

/// The placements of both colours in some even rows. The majority's are in one of its two forms.
struct EvenPlacements {
  PlacementList minority;
  PlacementList majority;
  Clusters majorityClusters;

  [[nodiscard]] std::size_t bytes() const {
    return minority.bytes() + majority.bytes() + majorityClusters.bytes();
  }
};

/// Every batch needs the same even-row placements again, so they are kept while there is room. An
/// entry never changes once it is there, so all threads share one cache, with no lock.
class EvenCache {
 public:
  EvenCache(std::size_t rowSets, std::size_t bytes) : entries_(rowSets), bytesLeft_(bytes) {}
  EvenCache(EvenCache&&) = delete;
  ~EvenCache() {
    for (const auto& entry : entries_) delete entry.load();
  }

  [[nodiscard]] const EvenPlacements* find(HalfSet evenRows) const { return entries_[evenRows]; }

  [[nodiscard]] bool isFull() const { return bytesLeft_ == 0; }

  void keep(HalfSet evenRows, const EvenPlacements& placements) {
    const std::size_t bytes = placements.bytes();
    std::size_t left = bytesLeft_;
    while (!bytesLeft_.compare_exchange_weak(left, left - std::min(left, bytes))) {
    }
    if (bytes > left) return;
    const auto* copy = new EvenPlacements(placements);
    const EvenPlacements* none = nullptr;
    if (entries_[evenRows].compare_exchange_strong(none, copy)) return;
    // Another thread was quicker.
    delete copy;
    bytesLeft_ += bytes;
  }

 private:
  std::vector<std::atomic<const EvenPlacements*>> entries_;
  std::atomic<std::size_t> bytesLeft_;
};

}  // namespace nqueens
