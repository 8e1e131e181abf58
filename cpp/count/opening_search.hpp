#pragma once

#include "count/census.hpp"
#include "count/openings.hpp"
#include "count/parcels.hpp"

namespace nqueens {

/// Counts under any rules. A parcel is an opening, numbered by its place in their list.
class OpeningSearch final : public Parcels {
 public:
  OpeningSearch(const Board& board, bool isHeat);

  [[nodiscard]] std::vector<ParcelRange> batches() const override;
  [[nodiscard]] double cost(ParcelId /*parcel*/) const override { return parcelCost_; }
  Work count(ParcelId parcel, std::uint64_t& sum) override;
  [[nodiscard]] SquareSums heatFrom(SquareSums sums) const override;

 private:
  int size_;
  Openings openings_;
  Census census_;
  double parcelCost_;
};

}  // namespace nqueens
