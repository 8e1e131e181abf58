#include "count/split/table.hpp"

#include <numeric>

namespace nqueens {

void Table::layOut(Parity lanes, std::size_t height, std::size_t width) {
  laneParity_ = lanes;
  width_ = width;
  rows_.resize(height);
  for (std::size_t row = 0; row < height; ++row) rows_[row] = row * width;
  resizeExactly(cells_, height * width);
}

Work Table::tally(Joiner& joiner, const Layers& layers, Parity lanes, const PlacementList& list,
                  std::size_t height) {
  layOut(lanes, height, layers.width());
  lanes_ = layers.lanes();
  return layers.tally(joiner, list, rows_, cells_);
}

void Table::weigh(const Kernels& kernels, std::span<const RowWeights> weights) {
  std::vector<std::uint8_t> byLane(width_);
  Cell* row = cells_.data();
  for (const auto& [bySet, rows] : weights) {
    for (std::size_t set = 0; set < bySet.size(); ++set) byLane[lanes_[set]] = bySet[set];
    for (std::size_t left = rows; left > 0; --left, row += width_) {
      kernels.weigh({row, width_}, byLane.data());
    }
  }
}

/// Going through the sets in this order reads each line of the cache while it is there.
std::vector<std::uint16_t> Table::setsInOrder(Parity parity) const {
  std::vector<std::uint16_t> sets(offsets(parity).size());
  for (std::size_t set = 0; set < sets.size(); ++set) {
    sets[parity == laneParity_ ? lanes_[set] : set] = set;
  }
  return sets;
}

void Table::turn(const Table& other) {
  layOut(opposite(other.laneParity_), other.lanes_.size(), other.rows_.size());
  lanes_.resize(width_);
  std::iota(lanes_.begin(), lanes_.end(), 0);
  for (const std::size_t set : other.setsInOrder(other.laneParity_)) {
    const Cell* const down = other.cells_.data() + other.lanes_[set];
    Cell* across = cells_.data() + rows_[set];
    for (const std::uint32_t row : other.rows_) *across++ = down[row];
  }
}

std::uint64_t Table::times(const Table& other) const {
  const Parity byRow = opposite(laneParity_);
  std::vector<std::uint32_t> theirLanes(lanes_.size());
  for (std::size_t set = 0; set < lanes_.size(); ++set) {
    theirLanes[lanes_[set]] = other.offsets(laneParity_)[set];
  }
  std::uint64_t sum = 0;
  for (const std::size_t set : other.setsInOrder(byRow)) {
    const Cell* ours = cells_.data() + rows_[set];
    const Cell* const theirs = other.cells_.data() + other.offsets(byRow)[set];
#pragma GCC unroll 4
    for (const std::uint32_t lane : theirLanes) sum += std::uint64_t{*ours++} * theirs[lane];
  }
  return sum;
}

}  // namespace nqueens
