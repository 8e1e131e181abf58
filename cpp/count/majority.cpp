#include "count/majority.hpp"

namespace nqueens {

Work Majority::prepare(const Quarter& even, const Quarter& odd, int oddQueens,
                       std::span<const Placement> placements, std::size_t tableWidth) {
  blocks_.clear();
  blocks_.reserve((placements.size() + BlockBits - 1) / BlockBits);
  for (std::size_t first = 0; first < placements.size(); first += BlockBits) {
    const std::span<const Placement> members = sliceOf(placements, first, BlockBits);
    OddBlock& block = blocks_.emplace_back();
    std::array<const Placement*, BlockBits> bits{};
    for (std::size_t index = 0; index < members.size(); ++index) {
      bits[index] = &members[index];
      block.tableRows[index] = members[index].columnSet * tableWidth;
    }
    even.findSafeSets(odd, oddQueens, bits, block.safe);
    block.diagonals = sharedDiagonals(members);
    if ((first + BlockBits) % Pause::Interval == 0) co_yield Pause{};
  }
}

/// The placements whose column set has a lane, with that lane in place of the set.
std::span<const Placement> Majority::selectWithLanes(std::span<const Placement> placements,
                                                     std::span<const std::uint16_t> lanes) {
  if (selected_.size() < placements.size()) selected_.resize(placements.size());
  std::size_t length = 0;
  for (const Placement& placement : placements) {
    selected_[length] = placement;
    length += placement.columnSet < lanes.size() ? 1 : 0;
  }
  const std::span<Placement> selected = std::span(selected_).first(length);
  for (Placement& placement : selected) placement.columnSet = lanes[placement.columnSet];
  return selected;
}

Work Majority::join(const Kernel& kernel, std::span<const Placement> evenPlacements,
                    std::span<const std::uint16_t> lanes, std::span<const std::uint32_t> table,
                    std::uint64_t& sum) {
  const std::span<const Placement> selected = selectWithLanes(evenPlacements, lanes);
  runDiagonals_.clear();
  for (std::size_t first = 0; first < selected.size(); first += RunLength) {
    runDiagonals_.push_back(sharedDiagonals(sliceOf(selected, first, RunLength)));
  }
  std::size_t effort = 0;
  for (const OddBlock& block : blocks_) {
    sum += kernel.probe({.safe = &block.safe,
                         .blockDiagonals = block.diagonals,
                         .placements = selected,
                         .runDiagonals = runDiagonals_,
                         .tableRows = block.tableRows.data(),
                         .table = table.data()});
    effort += selected.size();
    if (effort > Pause::Interval) {
      effort = 0;
      co_yield Pause{};
    }
  }
}

}  // namespace nqueens
