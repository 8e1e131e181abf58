#pragma once

#include <map>
#include <vector>

#include "count/units.hpp"

namespace nqueens {

/// A set of units, as ascending ranges that neither touch nor overlap.
class RangeSet {
 public:
  /// The range must hold a unit, and must not overlap the set.
  void add(UnitRange range);

  /// The parts of a range that are not in the set.
  [[nodiscard]] std::vector<UnitRange> missingFrom(UnitRange range) const;

  [[nodiscard]] std::vector<UnitRange> ranges() const;

 private:
  std::map<UnitId, UnitId> beginByEnd_;
};

}  // namespace nqueens
