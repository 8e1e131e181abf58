#pragma once

#include "count/units.hpp"
#include "nqueens/board.hpp"

namespace nqueens {

/// Counts a board that is empty but for some of four squares that are images of each other, such as
/// the corners. They attack each other, so a solution has a queen on at most one of them, and each
/// is as likely as the next. With j of them blocked, four times the count is therefore 4 - j times
/// that of the empty board, plus j times that of the board without all four. Both have all eight
/// symmetries, where the board itself may have two.
class Blend final : public Units {
 public:
  static constexpr int Parts = 4;

  [[nodiscard]] static bool suits(const Board& board);

  Blend(const Board& board, std::size_t cacheBytes);
  Blend(std::unique_ptr<Units> empty, std::unique_ptr<Units> holed, int blocked);

  [[nodiscard]] std::unique_ptr<Units> forAnotherThread() const override;
  [[nodiscard]] std::vector<UnitRange> batches() const override { return empty_->batches(); }
  [[nodiscard]] std::vector<UnitId> unitsIn(UnitRange range) const override {
    return empty_->unitsIn(range);
  }
  [[nodiscard]] double cost(UnitId unit) const override { return 2 * empty_->cost(unit); }
  Work count(UnitId unit, std::uint64_t& sum) override;

 private:
  std::unique_ptr<Units> empty_;
  std::unique_ptr<Units> holed_;
  int blocked_;
};

}  // namespace nqueens
