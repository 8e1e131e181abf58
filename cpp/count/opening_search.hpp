#pragma once

#include "count/census.hpp"
#include "count/openings.hpp"
#include "count/units.hpp"

namespace nqueens {

/// Counts under any rules. A unit is an opening, numbered by its place in their list.
class OpeningSearch final : public Units {
 public:
  explicit OpeningSearch(const Board& board);

  [[nodiscard]] std::vector<UnitRange> batches() const override;
  [[nodiscard]] std::vector<UnitId> unitsIn(UnitRange range) const override;
  [[nodiscard]] double cost(UnitId /*unit*/) const override { return unitCost_; }
  Work count(UnitId unit, std::uint64_t& sum) override;

 private:
  Openings openings_;
  Census census_;
  double unitCost_;
};

}  // namespace nqueens
