#pragma once

#include <array>

#include "board/candidates.hpp"
#include "count/census.hpp"
#include "count/units.hpp"

namespace nqueens {

/// Counts by visiting every solution, which suits a board with little left to choose. A unit is
/// the columns of the queens in the first three rows that offer a choice, as a number in base 32.
class PlainSearch final : public Units {
 public:
  explicit PlainSearch(const Board& board);

  [[nodiscard]] std::vector<UnitRange> batches() const override;
  [[nodiscard]] std::vector<UnitId> unitsIn(UnitRange range) const override;
  [[nodiscard]] double cost(UnitId /*unit*/) const override { return unitCost_; }
  Work count(UnitId unit, std::uint64_t& sum) override;

 private:
  static constexpr int Digits = 3;

  /// The columns that a digit may name. With too few rows to choose in, the last digits are 0.
  [[nodiscard]] Mask choices(int digit) const;

  Board board_;
  SquareSet candidates_;
  std::vector<int> choiceRows_;
  double unitCost_ = 0;
  /// Made when first needed, as most jobs only ask the cost.
  std::optional<Census> census_;
};

}  // namespace nqueens
