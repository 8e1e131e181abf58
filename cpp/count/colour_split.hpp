#pragma once

#include <memory>
#include <vector>

#include "count/batch.hpp"
#include "count/units.hpp"

namespace nqueens {

/// Counts by the colour split of docs/counting.md. A unit is the set of rows that hold light
/// queens, with the odd rows in its high bits; a batch is the units that share their odd rows.
class ColourSplit final : public Units {
 public:
  /// The board must have the symmetries that are `used`. The units' values depend on them.
  ColourSplit(const Board& board, Symmetries used, std::size_t cacheBytes,
              const Kernels& kernels = *usableKernels().front());

  /// The most that one thread needs besides the cache.
  [[nodiscard]] static std::size_t workingBytes(int size);

  [[nodiscard]] std::unique_ptr<Units> forAnotherThread() const override;
  [[nodiscard]] std::vector<UnitRange> batches() const override;
  [[nodiscard]] std::vector<UnitId> unitsIn(UnitRange range) const override;
  [[nodiscard]] double cost(UnitId unit) const override;
  Work count(UnitId unit, std::uint64_t& sum) override;

 private:
  ColourSplit(std::shared_ptr<SplitBoard> board, double candidateShare, const Kernels& kernels);

  [[nodiscard]] HalfSet oddRowsOf(UnitId unit) const { return unit >> halfSize(size_, Even); }
  [[nodiscard]] UnitId firstUnitOf(HalfSet oddRows) const {
    return oddRows << halfSize(size_, Even);
  }

  std::shared_ptr<SplitBoard> board_;
  int size_;
  const Patterns& patterns_;
  double candidateShare_;
  Batch batch_;
};

}  // namespace nqueens
