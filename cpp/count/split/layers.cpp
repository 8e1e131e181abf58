#include "count/split/layers.hpp"

#include <numeric>

#include "support/sort.hpp"

namespace nqueens {
namespace {

constexpr std::size_t LaneGroupsPerSlice = SliceBits / 8 / LaneGroup;
constexpr std::size_t CellsPerLine = 64 / sizeof(Cell);

}  // namespace

Work Layers::assign(std::span<const DiagonalSet> sorted, std::span<const std::uint32_t> starts) {
  const auto membersOf = [=](int set) {
    return sorted.subspan(starts[set], starts[set + 1] - starts[set]);
  };
  std::vector<std::uint16_t> sets(starts.size() - 1);
  std::iota(sets.begin(), sets.end(), 0);
  heapSort(sets, std::greater{}, [&](int set) { return membersOf(set).size(); });
  // With an odd number of cache lines to a row, the cells of one lane do not evict each other.
  width_ = roundedUp(sets.size(), CellsPerLine) | CellsPerLine;
  lanes_.resize(sets.size());
  for (std::size_t lane = 0; lane < sets.size(); ++lane) lanes_[sets[lane]] = lane;

  std::vector<DiagonalSet> bits;
  firstLanes_.clear();
  for (std::size_t first = 0;; first += 8) {
    while (!sets.empty() && membersOf(sets.back()).size() <= first) sets.pop_back();
    if (sets.empty()) break;
    const std::size_t layerStart = bits.size();
    bits.resize(layerStart + (8 * roundedUp(sets.size(), LaneGroup)), Gap);
    for (std::size_t lane = 0; lane < sets.size(); ++lane) {
      if (lane % LaneGroup == 0) firstLanes_.push_back(lane);
      std::ranges::copy(partOf(membersOf(sets[lane]), first, 8), &bits[layerStart + (8 * lane)]);
    }
  }
  bits_ = bits.size();
  co_yield slice(bits, groups_);
  firstLanes_.resize(groups_.size() * LaneGroupsPerSlice);
}

Work Layers::tally(Joiner& joiner, const PlacementList& list, std::span<const std::uint32_t> rows,
                   std::span<Cell> table) const {
  // Compiled for size, a loop would not become this.
  if (!table.empty()) std::memset(table.data(), 0, table.size_bytes());
  for (std::size_t first = 0; first < bits_; first += joiner.kernels->blockBits) {
    joiner.kernels->tally(
        joiner.pair(groups_, first, list),
        {.lanes = &firstLanes_[first / 8 / LaneGroup], .rows = rows, .table = table.data()});
    if (joiner.isTiredAfter(list.starts[rows.size()])) co_yield Pause{};
  }
}

}  // namespace nqueens
