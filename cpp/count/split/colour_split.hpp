#pragma once

#include <memory>
#include <vector>

#include "count/parcels.hpp"
#include "count/split/batch.hpp"

namespace nqueens {

/// Counts by the colour split of docs/internals/counting.md. A parcel is the set of rows that hold
/// light queens, with the odd rows in its high bits; a batch is the parcels that share their odd
/// rows.
class ColourSplit final : public Parcels {
 public:
  /// The board must have the symmetries that are `used`. The parcels' values depend on them.
  ColourSplit(const Board& board, Symmetries used, std::size_t cacheBytes,
              const Kernels& kernels = *usableKernels().front());

  /// The most that one thread needs besides the cache.
  [[nodiscard]] static std::size_t workingBytes(int size);

  [[nodiscard]] std::unique_ptr<Parcels> forAnotherThread() const override;
  [[nodiscard]] std::vector<ParcelRange> batches() const override;
  [[nodiscard]] std::vector<ParcelId> parcelsIn(ParcelRange range) const override;
  [[nodiscard]] double cost(ParcelId parcel) const override;
  Work count(ParcelId parcel, std::uint64_t& sum) override;

 private:
  ColourSplit(std::shared_ptr<SplitBoard> board, double candidateShare, const Kernels& kernels);

  [[nodiscard]] HalfSet oddRowsOf(ParcelId parcel) const { return parcel >> halfSize(size_, Even); }
  [[nodiscard]] ParcelId firstParcelOf(HalfSet oddRows) const {
    return oddRows << halfSize(size_, Even);
  }

  std::shared_ptr<SplitBoard> board_;
  int size_;
  const Patterns& patterns_;
  double candidateShare_;
  Batch batch_;
};

}  // namespace nqueens
