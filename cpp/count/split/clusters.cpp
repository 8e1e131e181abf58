#include "count/split/clusters.hpp"

#include "count/parcels.hpp"

namespace nqueens {
namespace {

/// The diagonal that the most placements of a sample use, other than those `taken`.
int commonest(std::span<const Listed> placements, DiagonalSet taken) {
  // Eight counts to a word, a byte each, which the sample is too small to overflow.
  constexpr std::size_t Sample = 255;
  std::array<std::uint64_t, 8> counts{};
  const std::size_t step = partsFor(placements.size(), Sample);
  for (std::size_t index = 0; index < placements.size(); index += step) {
    const DiagonalSet diagonals = placements[index].diagonals & ~taken;
    for (int shift = 0; shift < 8; ++shift) {
      counts[shift] += (diagonals >> shift) & 0x0101010101010101;
    }
  }
  int best = NoDiagonal;
  std::uint8_t most = 0;
  for (int diagonal = 0; diagonal < NoDiagonal; ++diagonal) {
    const std::uint8_t count = counts[diagonal % 8] >> (diagonal / 8 * 8);
    if (count > most) best = diagonal;
    most = std::max(most, count);
  }
  return best;
}

/// Moves the placements that use the diagonal to the front, with no branch, and counts them.
std::size_t gatherUsersOf(int diagonal, std::span<Listed> placements) {
  std::size_t users = 0;
  for (Listed& placement : placements) {
    const std::size_t isUser = (placement.diagonals >> diagonal) & 1;
    std::swap(placement, placements[users]);
    users += isUser;
  }
  return users;
}

/// Cuts placements into blocks, each with as many diagonals in common as can be had.
struct Cutter {
  std::size_t blockBits;
  /// The placements that are in no block yet.
  std::span<Listed> left;
  std::vector<std::span<const Listed>> blocks{};

  /// Makes blocks of the first `count` placements left, which all use the `shared` diagonals, until
  /// at most `spared` remain. It turns to the users of one more diagonal, takes only the best of
  /// them, and chooses again: the rest will make better blocks with the users of other diagonals.
  Work cut(std::size_t count, DiagonalSet shared, std::size_t spared) {
    const Listed* const end = left.data() + count;
    for (; count > spared; count = end - left.data()) {
      const int diagonal = commonest(left.first(count), shared);
      const std::size_t users = gatherUsersOf(diagonal, left.first(count));
      if (count > Pause::Interval / 8) co_yield Pause{};
      // One more diagonal saves nearly half of the tries, which is worth some gaps in the block.
      if (users >= blockBits / 4 * 3) {
        co_yield cut(users, shared | wideBit(diagonal), users / 5 * 3);
      } else {
        blocks.emplace_back(left.first(std::min(count, blockBits)));
        left = left.subspan(blocks.back().size());
      }
    }
  }
};

}  // namespace

Work Clusters::assign(std::span<Listed> placements, std::size_t blockBits,
                      std::vector<DiagonalSet>& sorted) {
  Cutter cutter{.blockBits = blockBits, .left = placements};
  co_yield cutter.cut(placements.size(), 0, 0);
  shared_.assign(cutter.blocks.size(), Gap);
  resizeExactly(columnSets_, shared_.size() * blockBits);
  resizeExactly(sorted, columnSets_.size());
  for (std::size_t block = 0; block < shared_.size(); ++block) {
    const std::span members = cutter.blocks[block];
    for (std::size_t index = 0; index < blockBits; ++index) {
      const Listed member = index < members.size() ? members[index] : Listed{Gap};
      // Neighbours are alike, and a probe is slower where a word of 32 bits holds several pairs.
      const std::size_t place = (block * blockBits) + ((33 * index) & (blockBits - 1));
      shared_[block] &= member.diagonals;
      sorted[place] = member.diagonals;
      columnSets_[place] = member.placement.columnSet;
    }
    if ((block + 1) * blockBits % Pause::Interval == 0) co_yield Pause{};
  }
  co_yield slice(sorted, groups_);
}

Work Clusters::probe(Joiner& joiner, const PlacementList& list, Cells cells,
                     std::uint64_t& sum) const {
  static_assert(
      std::uint64_t{PlacementList::LongestTile} * SliceBits <= ~std::uint64_t{0} / ~Cell{0},
      "A worth fits");
  const std::size_t length = list.starts[cells.listOffsets.size()];
  const std::size_t tile = PlacementList::tileOf(length);
  for (std::size_t begin = 0; begin < length; begin += tile) {
    const std::size_t end = std::min(length, begin + tile);
    for (std::size_t block = 0; block < shared_.size(); ++block) {
      const std::size_t first = block * joiner.kernels->blockBits;
      prefetch(std::span(columnSets_).subspan(first, joiner.kernels->blockBits));
      const std::uint64_t worth = joiner.kernels->probe(joiner.pair(groups_, first, list),
                                                        {.shared = shared_[block],
                                                         .blockSets = &columnSets_[first],
                                                         .begin = begin,
                                                         .end = end,
                                                         .cells = cells});
      sum = saturatingSum(sum, worth);
      if (joiner.isTiredAfter((end - begin) / (1 + std::popcount(shared_[block]))))
        co_yield Pause{};
    }
  }
}

}  // namespace nqueens
