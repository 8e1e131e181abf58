#include "count/split/colour_split.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "support/sort.hpp"

namespace nqueens {
namespace {

double shareOfBoard(int size, const SquareSet& squares) {
  double count = 0;
  for (const Mask row : squares) count += std::popcount(row);
  return count / (size * size);
}

}  // namespace

ColourSplit::ColourSplit(const Board& board, Symmetries used, std::size_t cacheBytes,
                         const Kernels& kernels)
    : ColourSplit(std::make_shared<SplitBoard>(board.size, candidatesOf(board), used, cacheBytes),
                  shareOfBoard(board.size, candidatesOf(board)), kernels) {}

ColourSplit::ColourSplit(std::shared_ptr<SplitBoard> board, double candidateShare,
                         const Kernels& kernels)
    : board_(std::move(board)),
      size_(board_->size),
      patterns_(board_->patterns),
      candidateShare_(candidateShare),
      batch_(*board_, kernels) {}

std::unique_ptr<Parcels> ColourSplit::forAnotherThread() const {
  return std::unique_ptr<Parcels>(new ColourSplit(board_, candidateShare_, batch_.kernels()));
}

// At size 28 the longest list has 30 million placements, and a thread holds 60 bytes for each. Each
// size below needs less than 5/11 of the one above.
std::size_t ColourSplit::workingBytes(int size) {
  std::size_t bytes = 1'800'000'000;
  for (int smaller = size; smaller < MaxCountSize; ++smaller) bytes = bytes / 11 * 5;
  return bytes + 20'000'000;
}

std::vector<ParcelRange> ColourSplit::batches() const {
  // The batches that symmetry trims least come first, which leaves the small ones to the end, where
  // they keep every thread busy. While the cache can hold the even rows of a split, one split
  // follows another.
  const bool isBySplit = size_ <= 22;
  struct Ranked {
    std::tuple<int, double, std::uint32_t> priority;
    ParcelRange range;
  };
  std::vector<Ranked> ranked;
  for (int queens = 0; queens <= halfSize(size_, Odd); ++queens) {
    for (const HalfSet oddRows : patterns_.rowSets(Odd, queens)) {
      const Split split(size_, oddRows);
      if (!split.isPossible()) continue;
      if (patterns_.columnSetLimit(Even, oddRows) * patterns_.columnSetLimit(Odd, oddRows) == 0)
        continue;
      const double share =
          static_cast<double>(patterns_.columnSetLimit(Odd, oddRows)) /
          static_cast<double>(patterns_.columnSets(Odd, oddRows).lightColumns.size());
      ranked.push_back({{isBySplit ? queens : 0, share, scatter(oddRows)},
                        {firstParcelOf(oddRows), firstParcelOf(oddRows + 1)}});
    }
  }
  heapSort(ranked, std::greater{}, &Ranked::priority);
  std::vector<ParcelRange> batches(ranked.size());
  std::ranges::transform(ranked, batches.begin(), &Ranked::range);
  return batches;
}

std::vector<ParcelId> ColourSplit::parcelsIn(ParcelRange range) const {
  const HalfSet oddRows = oddRowsOf(range.begin);
  std::vector<ParcelId> parcels;
  for (const HalfSet evenRows :
       patterns_.rowSets(Even, Split(size_, oddRows).queens(Light, Even))) {
    const ParcelId parcel = firstParcelOf(oddRows) | evenRows;
    if (parcel < range.begin || parcel >= range.end) continue;
    if (patterns_.weights().ofRows(evenRows, oddRows) > 0) parcels.push_back(parcel);
  }
  return parcels;
}

// It chooses the method, on which all shards must agree. So it takes only arithmetic, which
// rounds alike on every machine.
double ColourSplit::cost(ParcelId parcel) const {
  const HalfSet oddRows = oddRowsOf(parcel);
  const Split split(size_, oddRows);
  double pairing = 50.0 / (2 + split.lead());
  for (int queen = 0; queen < split.queens(opposite(split.minority())); ++queen) {
    if (queen >= 10) pairing *= 1.8;
    pairing *= (1 + (3 * candidateShare_)) / 4;
  }
  // A table that symmetry has trimmed costs more than its share, as some work is for every column
  // set.
  double cells = 1;
  for (const Parity parity : {Even, Odd}) {
    const std::size_t all = patterns_.columnSets(parity, oddRows).lightColumns.size();
    cells *= static_cast<double>((9 * patterns_.columnSetLimit(parity, oddRows)) + all) / 10;
  }
  return 1500 + (cells * (0.2 + pairing));
}

Work ColourSplit::count(ParcelId parcel, std::uint64_t& sum) {
  const HalfSet oddRows = oddRowsOf(parcel);
  const HalfSet evenRows = parcel - firstParcelOf(oddRows);
  if (!Split(size_, oddRows).fitsRows(evenRows, oddRows)) co_return;
  std::uint64_t solutions = 0;
  co_yield batch_.count(evenRows, oddRows, solutions);
  for (int weight = patterns_.weights().ofRows(evenRows, oddRows); weight > 0; --weight) {
    sum = saturatingSum(sum, solutions);
  }
}

}  // namespace nqueens
