#include "count/parcels.hpp"

#include <numeric>

#include "support/sort.hpp"

namespace nqueens {

void addTo(SquareSums& sums, const SquareSums& more) {
  sums.resize(std::max(sums.size(), more.size()));
  for (std::size_t square = 0; square < more.size(); ++square) sums[square] += more[square];
}

void mix(std::vector<ParcelRange>& batches, ParcelId length) {
  heapSort(batches, std::less{}, [&](ParcelRange batch) { return scatter(batch.begin / length); });
}

std::vector<ParcelId> Parcels::parcelsIn(ParcelRange range) const {
  std::vector<ParcelId> parcels(range.end - range.begin);
  std::iota(parcels.begin(), parcels.end(), range.begin);
  return parcels;
}

}  // namespace nqueens
