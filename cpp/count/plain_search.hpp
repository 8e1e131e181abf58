#pragma once

#include <array>

#include "board/candidates.hpp"
#include "count/census.hpp"
#include "count/parcels.hpp"

namespace nqueens {

/// Counts by visiting every solution, which suits a board with little left to choose. A parcel is
/// the columns of the queens in the first three rows that offer a choice, as a number in base 32.
class PlainSearch final : public Parcels {
 public:
  explicit PlainSearch(const Board& board);

  [[nodiscard]] std::vector<ParcelRange> batches() const override;
  [[nodiscard]] std::vector<ParcelId> parcelsIn(ParcelRange range) const override;
  [[nodiscard]] double cost(ParcelId /*parcel*/) const override { return parcelCost_; }
  Work count(ParcelId parcel, std::uint64_t& sum) override;

 private:
  static constexpr int Digits = 3;

  /// The columns that a digit may name. With too few rows to choose in, the last digits are 0.
  [[nodiscard]] Mask choices(int digit) const;

  Board board_;
  SquareSet candidates_;
  std::vector<int> choiceRows_;
  double parcelCost_ = 0;
  /// Made when first needed, as most jobs only ask the cost.
  std::optional<Census> census_;
};

}  // namespace nqueens
