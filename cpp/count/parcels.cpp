#include "count/parcels.hpp"

#include "support/sort.hpp"

namespace nqueens {

void mix(std::vector<ParcelRange>& batches, ParcelId length) {
  heapSort(batches, std::less{}, [&](ParcelRange batch) { return scatter(batch.begin / length); });
}

}  // namespace nqueens
