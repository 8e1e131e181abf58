#include "count/colour_split.hpp"

#include <algorithm>
#include <utility>

#include "board/geometry.hpp"
#include "support/sort.hpp"

namespace nqueens {
namespace {

double shareOfBoard(int size, const SquareSet& squares) {
  double count = 0;
  for (const Mask row : squares) count += std::popcount(row);
  return count / (size * size);
}

}  // namespace

ColourSplit::ColourSplit(const Board& board, const Kernels& kernels, std::size_t cacheBytes)
    : size_(board.size),
      kernels_(&kernels),
      candidates_(candidatesOf(board)),
      candidateShare_(shareOfBoard(size_, candidates_)),
      patterns_(size_, candidates_, isEmpty(board)),
      quarters_{
          {{Quarter(size_, candidates_, Light, Even), Quarter(size_, candidates_, Light, Odd)},
           {Quarter(size_, candidates_, Dark, Even), Quarter(size_, candidates_, Dark, Odd)}}},
      cache_(bit(halfSize(size_, Even))),
      cacheBytesLeft_(cacheBytes) {}

std::vector<UnitRange> ColourSplit::batches() const {
  // The batches that symmetry trims least come first. That takes from every split in step, and
  // leaves the small batches to the end, where they keep every thread busy.
  struct Ranked {
    std::pair<double, std::uint32_t> priority;
    UnitRange range;
  };
  std::vector<Ranked> ranked;
  for (int queens = 0; queens <= halfSize(size_, Odd); ++queens) {
    for (const HalfSet oddRows : patterns_.rowSets(Odd, queens)) {
      if (!Split(size_, oddRows).isPossible()) continue;
      if (patterns_.columnSetLimit(Even, oddRows) * patterns_.columnSetLimit(Odd, oddRows) == 0)
        continue;
      const double share =
          static_cast<double>(patterns_.columnSetLimit(Odd, oddRows)) /
          static_cast<double>(patterns_.columnSets(Odd, oddRows).lightColumns.size());
      ranked.push_back(
          {{share, scatter(oddRows)}, {firstUnitOf(oddRows), firstUnitOf(oddRows + 1)}});
    }
  }
  heapSort(ranked, std::greater{}, &Ranked::priority);
  std::vector<UnitRange> batches(ranked.size());
  std::ranges::transform(ranked, batches.begin(), &Ranked::range);
  return batches;
}

std::vector<UnitId> ColourSplit::unitsIn(UnitRange range) const {
  const HalfSet oddRows = oddRowsOf(range.begin);
  std::vector<UnitId> units;
  for (const HalfSet evenRows :
       patterns_.rowSets(Even, Split(size_, oddRows).queens(Light, Even))) {
    const UnitId unit = firstUnitOf(oddRows) | evenRows;
    if (unit < range.begin || unit >= range.end) continue;
    if (patterns_.weights().ofRows(evenRows, oddRows) > 0) units.push_back(unit);
  }
  return units;
}

// Fitted to measurements. It takes only multiplications, which round alike on every machine.
double ColourSplit::cost(UnitId unit) const {
  const HalfSet oddRows = oddRowsOf(unit);
  const Split split(size_, oddRows);
  double pairing = 10;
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

void ColourSplit::weighCells(HalfSet oddRows) {
  const Parity byRow = columnParity(Split(size_, oddRows).minority(), Even);
  const Parity byLane = opposite(byRow);
  const std::vector<HalfSet>& rowSets = patterns_.columnSets(byRow, oddRows).lightColumns;
  const std::vector<HalfSet>& laneSets = patterns_.columnSets(byLane, oddRows).lightColumns;
  const std::size_t rowCount = patterns_.columnSetLimit(byRow, oddRows);
  cellWeights_.assign(rowCount * minority_.width(), 0);
  table_.resize(cellWeights_.size());
  std::array<HalfSet, 2> columns{};
  for (std::size_t row = 0; row < rowCount; ++row) {
    columns[byRow] = rowSets[row];
    for (std::size_t set = 0; set < minority_.lanes().size(); ++set) {
      columns[byLane] = laneSets[set];
      cellWeights_[(row * minority_.width()) + minority_.lanes()[set]] =
          patterns_.weights().ofColumns(columns[Even], columns[Odd], oddRows);
    }
  }
}

Work ColourSplit::prepareOddRows(HalfSet oddRows) {
  preparedOddRows_.reset();
  const Split split(size_, oddRows);
  Buckets sorted;
  for (const Colour colour : {split.minority(), opposite(split.minority())}) {
    const Quarter& even = quarter(colour, Even);
    const Quarter& odd = quarter(colour, Odd);
    const Parity columns = columnParity(colour, Odd);
    const std::size_t setCount = patterns_.columnSetLimit(columns, oddRows);
    const int queens = split.queens(colour, Odd);
    co_yield odd.list(oddRows, patterns_.columnSets(columns, oddRows), setCount, unsorted_);
    if (colour == split.minority()) {
      co_yield sorted.sortByColumns(unsorted_, setCount);
      co_yield minority_.prepare(even, odd, queens, sorted, setCount);
    } else {
      co_yield sorted.sortByDiagonals(unsorted_);
      co_yield majority_.prepare(even, odd, queens, sorted.all(), minority_.width());
    }
  }
  weighCells(oddRows);
  preparedOddRows_ = oddRows;
}

Work ColourSplit::listEvenRows(HalfSet evenRows, HalfSet oddRows, EvenPlacements& lists) {
  const Colour minority = Split(size_, oddRows).minority();
  for (const Colour colour : {Light, Dark}) {
    const ColumnSets& sets = patterns_.columnSets(columnParity(colour, Even), oddRows);
    const std::size_t setCount = sets.lightColumns.size();
    co_yield quarter(colour, Even).list(evenRows, sets, setCount, unsorted_);
    if (colour == minority) {
      co_yield lists.minority.sortByColumns(unsorted_, setCount);
    } else {
      co_yield lists.majority.sortByDiagonals(unsorted_);
    }
  }
}

Work ColourSplit::count(UnitId unit, std::uint64_t& sum) {
  const HalfSet oddRows = oddRowsOf(unit);
  const HalfSet evenRows = unit - firstUnitOf(oddRows);
  if (preparedOddRows_ != oddRows) co_yield prepareOddRows(oddRows);

  const EvenPlacements* even = cache_[evenRows].get();
  if (even == nullptr) {
    even = &uncached_;
    co_yield listEvenRows(evenRows, oddRows, uncached_);
    const std::size_t bytes = even->minority.bytes() + even->majority.bytes();
    if (bytes <= cacheBytesLeft_) {
      cacheBytesLeft_ -= bytes;
      cache_[evenRows] = std::make_unique<EvenPlacements>(uncached_);
    }
  }

  const Split split(size_, oddRows);
  const Colour majority = opposite(split.minority());
  const Kernel& minorityKernel = (*kernels_)[split.queens(split.minority(), Even)];
  const Kernel& majorityKernel = (*kernels_)[split.queens(majority, Even)];
  const ColumnSets& majoritySets = patterns_.columnSets(columnParity(majority, Even), oddRows);
  std::uint64_t solutions = 0;
  co_yield minority_.fill(minorityKernel, even->minority, cellWeights_, table_);
  co_yield majority_.join(majorityKernel, even->majority.all(), majoritySets.lightColumns.size(),
                          minority_.lanes(), table_, solutions);
  sum += solutions * patterns_.weights().ofRows(evenRows, oddRows);
}

}  // namespace nqueens
