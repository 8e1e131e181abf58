#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "count/majority.hpp"
#include "count/minority.hpp"
#include "count/patterns.hpp"
#include "count/units.hpp"

namespace nqueens {

/// Counts by the colour split of docs/counting.md. A unit is the set of rows that hold light
/// queens, with the odd rows in its high bits; a batch is the units that share their odd rows.
class ColourSplit final : public Units {
 public:
  static constexpr std::size_t DefaultCacheBytes = 160 << 20;

  explicit ColourSplit(const Board& board, const Kernels& kernels = fastestKernels(),
                       std::size_t cacheBytes = DefaultCacheBytes);

  [[nodiscard]] std::vector<UnitRange> batches() const override;
  [[nodiscard]] std::vector<UnitId> unitsIn(UnitRange range) const override;
  [[nodiscard]] double cost(UnitId unit) const override;
  Work count(UnitId unit, std::uint64_t& sum) override;

 private:
  struct EvenPlacements {
    Buckets minority;
    Buckets majority;
  };

  [[nodiscard]] const Quarter& quarter(Colour colour, Parity rows) const {
    return quarters_[colour][rows];
  }
  [[nodiscard]] HalfSet oddRowsOf(UnitId unit) const { return unit >> halfSize(size_, Even); }
  [[nodiscard]] UnitId firstUnitOf(HalfSet oddRows) const {
    return oddRows << halfSize(size_, Even);
  }

  Work prepareOddRows(HalfSet oddRows);
  void weighCells(HalfSet oddRows);
  Work listEvenRows(HalfSet evenRows, HalfSet oddRows, EvenPlacements& lists);

  int size_;
  const Kernels* kernels_;
  SquareSet candidates_;
  double candidateShare_;
  Patterns patterns_;
  std::array<std::array<Quarter, 2>, 2> quarters_;

  // What the units of one batch share.
  std::optional<HalfSet> preparedOddRows_;
  Minority minority_;
  Majority majority_;
  std::vector<std::uint8_t> cellWeights_;
  std::vector<std::uint32_t> table_;

  // Every batch needs the same even-row placements again, so they are kept while there is room.
  std::vector<std::unique_ptr<EvenPlacements>> cache_;
  std::size_t cacheBytesLeft_;
  EvenPlacements uncached_;
  std::vector<Placement> unsorted_;
};

}  // namespace nqueens
