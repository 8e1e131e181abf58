#include "count/units.hpp"

#include "support/sort.hpp"

namespace nqueens {

void mix(std::vector<UnitRange>& batches, UnitId length) {
  heapSort(batches, std::less{}, [&](UnitRange batch) { return scatter(batch.begin / length); });
}

}  // namespace nqueens
