#include "count/minority.hpp"

#include <algorithm>
#include <numeric>

#include "support/sort.hpp"

namespace nqueens {
namespace {

/// Rows and layers are whole numbers of this many lanes, so their loops compile to plain SIMD.
constexpr std::size_t LaneGroup = 16;

constexpr std::size_t padded(std::size_t lanes) {
  return (lanes + LaneGroup - 1) / LaneGroup * LaneGroup;
}

void addWeighted(const std::uint8_t* __restrict counts, const std::uint8_t* __restrict weights,
                 std::uint32_t* __restrict cells) {
  for (std::size_t lane = 0; lane < LaneGroup; ++lane) {
    cells[lane] += static_cast<std::uint16_t>(counts[lane] * weights[lane]);
  }
}

}  // namespace

Work Minority::prepare(const Quarter& even, const Quarter& odd, int oddQueens,
                       const Buckets& placements, std::size_t setCount) {
  std::vector<std::uint16_t> sets(setCount);
  std::iota(sets.begin(), sets.end(), 0);
  heapSort(sets, std::greater{}, [&](int set) { return placements[set].size(); });
  width_ = padded(setCount);
  lanes_.resize(setCount);
  for (std::size_t lane = 0; lane < setCount; ++lane) lanes_[sets[lane]] = lane;

  std::vector<const Placement*> bits;
  layerWidths_.clear();
  for (std::size_t first = 0;; first += 8) {
    std::erase_if(sets, [&](int set) { return placements[set].size() <= first; });
    if (sets.empty()) break;
    const std::size_t layerStart = bits.size();
    layerWidths_.push_back(padded(sets.size()));
    bits.resize(layerStart + (8 * layerWidths_.back()));
    for (std::size_t lane = 0; lane < sets.size(); ++lane) {
      std::size_t index = layerStart + (8 * lane);
      for (const Placement& placement : sliceOf(placements[sets[lane]], first, 8)) {
        bits[index++] = &placement;
      }
    }
  }

  safe_.resize((bits.size() + BlockBits - 1) / BlockBits);
  counts_.resize(safe_.size());
  for (std::size_t block = 0; block < safe_.size(); ++block) {
    const std::size_t first = block * BlockBits;
    even.findSafeSets(odd, oddQueens, sliceOf(std::span(bits), first, BlockBits), safe_[block]);
    if ((first + BlockBits) % Pause::Interval == 0) co_yield Pause{};
  }
}

void Minority::fillRow(const Kernel& kernel, std::span<const Placement> placements,
                       const std::uint8_t* weights, std::uint32_t* row) {
  for (std::size_t first = 0; first < placements.size(); first += MaxTallied) {
    kernel.tally(safe_, sliceOf(placements, first, MaxTallied), counts_.data());
    const auto* counts = reinterpret_cast<const std::uint8_t*>(counts_.data());
    for (const std::size_t layerWidth : layerWidths_) {
      for (std::size_t lane = 0; lane < layerWidth; lane += LaneGroup) {
        addWeighted(counts + lane, weights + lane, row + lane);
      }
      counts += layerWidth;
    }
  }
}

Work Minority::fill(const Kernel& kernel, const Buckets& evenPlacements,
                    std::span<const std::uint8_t> weights, std::span<std::uint32_t> table) {
  std::ranges::fill(table, 0);
  std::size_t effort = 0;
  for (std::size_t set = 0; set * width_ < table.size(); ++set) {
    fillRow(kernel, evenPlacements[set], &weights[set * width_], &table[set * width_]);
    effort += evenPlacements[set].size() * safe_.size();
    if (effort > Pause::Interval) {
      effort = 0;
      co_yield Pause{};
    }
  }
}

}  // namespace nqueens
