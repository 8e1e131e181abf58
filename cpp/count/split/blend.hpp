#pragma once

#include "count/parcels.hpp"
#include "nqueens/board.hpp"

namespace nqueens {

/// Counts a board that is empty but for some of four squares that are images of each other, such as
/// the corners. They attack each other, so a solution has a queen on at most one of them, and each
/// is as likely as the next. With j of them blocked, four times the count is therefore 4 - j times
/// that of the empty board, plus j times that of the board without all four. Both have all eight
/// symmetries, where the board itself may have two.
class Blend final : public Parcels {
 public:
  static constexpr int Parts = 4;

  [[nodiscard]] static bool suits(const Board& board);

  Blend(const Board& board, std::size_t cacheBytes);
  Blend(std::unique_ptr<Parcels> empty, std::unique_ptr<Parcels> holed, int blocked);

  [[nodiscard]] std::unique_ptr<Parcels> forAnotherThread() const override;
  [[nodiscard]] std::vector<ParcelRange> batches() const override { return empty_->batches(); }
  [[nodiscard]] std::vector<ParcelId> parcelsIn(ParcelRange range) const override {
    return empty_->parcelsIn(range);
  }
  [[nodiscard]] double cost(ParcelId parcel) const override { return 2 * empty_->cost(parcel); }
  Work count(ParcelId parcel, std::uint64_t& sum) override;

 private:
  std::unique_ptr<Parcels> empty_;
  std::unique_ptr<Parcels> holed_;
  int blocked_;
};

}  // namespace nqueens
