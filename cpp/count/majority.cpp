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

/// The placements of the first `setLimit` column sets. Marking 64 and then copying the marked ones
/// needs no branch on each, and no store has to wait for a load to learn its address.
std::span<const Placement> Majority::select(std::span<const Placement> placements,
                                            std::size_t setLimit) {
  if (selected_.size() < placements.size()) selected_.resize(placements.size());
  Placement* end = selected_.data();
  for (std::size_t first = 0; first < placements.size(); first += 64) {
    const std::span<const Placement> some = sliceOf(placements, first, 64);
    std::uint64_t marks = 0;
    for (std::size_t left = some.size(); left-- > 0;) {
      marks = (2 * marks) + (some[left].columnSet < setLimit ? 1 : 0);
    }
    for (; marks != 0; marks &= marks - 1) *end++ = some[std::countr_zero(marks)];
  }
  return {selected_.data(), end};
}

Work Majority::join(const Kernel& kernel, std::span<const Placement> evenPlacements,
                    std::size_t setCount, std::span<const std::uint16_t> lanes,
                    std::span<const std::uint32_t> table, std::uint64_t& sum) {
  const std::span<const Placement> selected =
      lanes.size() == setCount ? evenPlacements : select(evenPlacements, lanes.size());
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
                         .lanes = lanes.data(),
                         .table = table.data()});
    effort += selected.size();
    if (effort > Pause::Interval) {
      effort = 0;
      co_yield Pause{};
    }
  }
}

}  // namespace nqueens
