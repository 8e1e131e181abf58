#pragma once

#include "board/candidates.hpp"
#include "count/parcels.hpp"

namespace nqueens {

/// Finds the heat of a classic board without visiting its solutions. A square's heat is the count
/// with a queen given there, which the colour split makes. Most squares need no count, as they are
/// images of another, or are all that is missing from a line, and every line adds up to the total.
///
/// A batch is the count of one square, and its parcels share out the batches of that colour split.
class SquareSplit final : public Parcels {
 public:
  SquareSplit(const Board& board, std::size_t cacheBytes);

  [[nodiscard]] std::vector<ParcelRange> batches() const override;
  [[nodiscard]] double cost(ParcelId /*parcel*/) const override { return parcelCost_; }
  Work count(ParcelId parcel, std::uint64_t& sum) override;
  [[nodiscard]] SquareSums heatFrom(SquareSums sums) const override;

 private:
  static constexpr ParcelId Parts = 256;

  /// Fills in the squares that follow from others, and gives the rest. Which those are depends on
  /// the board alone. A square is named by its place in reading order.
  std::vector<int> complete(SquareSums& sums) const;
  /// Where the Symmetry of this number takes a square.
  [[nodiscard]] int imageOf(int square, int symmetry) const;
  [[nodiscard]] bool isCandidate(int square) const;
  [[nodiscard]] std::unique_ptr<Parcels> splitFor(int square) const;

  Board board_;
  SquareSet candidates_;
  std::size_t cacheBytes_;
  /// Those of the eight that the board has.
  Mask symmetries_ = 0;
  std::vector<int> counted_;
  /// Even a parcel with nothing to count has to be booked.
  double parcelCost_ = 500;

  /// The count of the latest square.
  int square_ = -1;
  std::unique_ptr<Parcels> split_;
  std::vector<ParcelRange> splitBatches_;
};

}  // namespace nqueens
