#include "count/units.hpp"

#include <algorithm>

namespace nqueens {

void mix(std::vector<UnitRange>& batches, UnitId length) {
  std::ranges::sort(batches, {}, [&](UnitRange batch) { return scatter(batch.begin / length); });
}

}  // namespace nqueens
