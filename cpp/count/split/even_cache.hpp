#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "count/split/clusters.hpp"
#include "count/split/layers.hpp"
#include "count/split/placement_list.hpp"

namespace nqueens {

/// A quarter's placements, in the one of these forms that its join needs.
struct Forms {
  PlacementList list;
  Layers layers;
  Clusters clusters;

  [[nodiscard]] std::size_t bytes() const {
    return list.bytes() + layers.bytes() + clusters.bytes();
  }
};

/// The placements in the even rows, or in the odd ones, by colour.
using Half = std::array<Forms, 2>;

/// The batches of a split all need the same even-row placements, so these are kept while there is
/// room. All threads share one cache.
class EvenCache {
 public:
  EvenCache(std::size_t rowSets, std::size_t bytes) : entries_(rowSets), bytesLeft_(bytes) {}

  [[nodiscard]] std::shared_ptr<const Half> find(HalfSet evenRows) const;

  /// If the cache is full, drops what other splits left in it. Returns whether there is room now.
  bool makeRoomFor(HalfSet evenRows);

  void keep(HalfSet evenRows, const Half& placements);

 private:
  mutable std::mutex mutex_;
  std::vector<std::shared_ptr<const Half>> entries_;
  std::size_t bytesLeft_;
  bool isFull_ = bytesLeft_ == 0;
};

}  // namespace nqueens
