#pragma once

#include <map>
#include <vector>

#include "count/parcels.hpp"

namespace nqueens {

/// A set of parcels, as ascending ranges that neither touch nor overlap.
class RangeSet {
 public:
  /// The range must hold a parcel, and must not overlap the set.
  void add(ParcelRange range);

  /// The parts of a range that are not in the set.
  [[nodiscard]] std::vector<ParcelRange> missingFrom(ParcelRange range) const;

  [[nodiscard]] std::vector<ParcelRange> ranges() const;

 private:
  std::map<ParcelId, ParcelId> beginByEnd_;
};

}  // namespace nqueens
