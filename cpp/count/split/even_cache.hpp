#pragma once

#include <memory>
#include <mutex>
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

/// The batches of a split all need the same even-row placements, so these are kept while there is
/// room. All threads share one cache.
class EvenCache {
 public:
  EvenCache(std::size_t rowSets, std::size_t bytes) : entries_(rowSets), bytesLeft_(bytes) {}

  [[nodiscard]] std::shared_ptr<const EvenPlacements> find(HalfSet evenRows) const;

  /// If the cache is full, drops what other splits left in it. Returns whether there is room now.
  bool makeRoomFor(HalfSet evenRows);

  void keep(HalfSet evenRows, const EvenPlacements& placements);

 private:
  mutable std::mutex mutex_;
  std::vector<std::shared_ptr<const EvenPlacements>> entries_;
  std::size_t bytesLeft_;
  bool isFull_ = bytesLeft_ == 0;
};

}  // namespace nqueens
