#include "count/split/clusters.hpp"

#include "count/parcels.hpp"

namespace nqueens {
namespace {

/// The diagonal that the most placements of a sample use, other than those `taken`.
int commonest(std::span<const Listed> placements, DiagonalSet taken) {
  // Eight counts to a word, a byte each, which the sample is too small to fill.
  constexpr std::size_t Sample = 128;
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

/// Moves the placements that use the diagonal to the front, with no branch, and returns them.
std::span<Listed> usersOf(int diagonal, std::span<Listed> placements) {
  std::size_t users = 0;
  for (Listed& placement : placements) {
    const std::size_t isUser = (placement.diagonals >> diagonal) & 1;
    std::swap(placement, placements[users]);
    users += isUser;
  }
  return placements.first(users);
}

/// Takes one part after another from the pool, each with as many diagonals in common as can be
/// had, and does the same within each part.
Work cluster(std::span<Listed> pool, std::size_t blockBits) {
  // More parts make hardly better clusters, and each takes a pass over the pool.
  constexpr std::size_t Parts = 8;
  const std::size_t part = roundedUp(partsFor(pool.size(), Parts), blockBits);
  while (pool.size() > blockBits) {
    DiagonalSet taken = 0;
    for (std::span users = pool; users.size() > part;) {
      const int diagonal = commonest(users, taken);
      taken |= wideBit(diagonal);
      users = usersOf(diagonal, users);
    }
    const std::span front = partOf(pool, 0, part);
    if (part > blockBits) co_yield cluster(front, blockBits);
    if (pool.size() > Pause::Interval / 8) co_yield Pause{};
    pool = pool.subspan(front.size());
  }
}

}  // namespace

Work Clusters::assign(std::span<Listed> placements, std::size_t blockBits,
                      std::vector<DiagonalSet>& sorted) {
  co_yield cluster(placements, blockBits);
  shared_.assign(partsFor(placements.size(), blockBits), ~DiagonalSet{0});
  resizeExactly(columnSets_, placements.size());
  resizeExactly(sorted, placements.size());
  std::size_t index = 0;
  for (std::size_t block = 0; block < shared_.size(); ++block) {
    for (const auto& [diagonals, placement] : partOf(placements, block * blockBits, blockBits)) {
      shared_[block] &= diagonals;
      sorted[index] = diagonals;
      columnSets_[index++] = placement.columnSet;
    }
  }
  co_yield slice(sorted, groups_);
}

Work Clusters::probe(Joiner& joiner, const PlacementList& list,
                     std::span<const std::uint32_t> listOffsets,
                     std::span<const std::uint32_t> offsets, const Cell* table,
                     std::uint64_t& sum) const {
  // So much of the list stays in the cache while every block passes by.
  constexpr std::size_t Tile = 1 << 15;
  static_assert(std::uint64_t{Tile} * SliceBits <= ~std::uint64_t{0} / ~Cell{0}, "A worth fits");
  const std::size_t count = list.starts[listOffsets.size()];
  for (std::size_t begin = 0; begin < count; begin += Tile) {
    const std::size_t end = std::min(count, begin + Tile);
    for (std::size_t block = 0; block < shared_.size(); ++block) {
      const std::size_t first = block * joiner.kernels->blockBits;
      const std::uint64_t worth = joiner.kernels->probe(joiner.pair(groups_, first, list),
                                                        {.shared = shared_[block],
                                                         .blockSets = &columnSets_[first],
                                                         .begin = begin,
                                                         .end = end,
                                                         .blockOffsets = offsets.data(),
                                                         .listOffsets = listOffsets.data(),
                                                         .table = table});
      sum = saturatingSum(sum, worth);
      if (joiner.isTiredAfter(end - begin)) co_yield Pause{};
    }
  }
}

}  // namespace nqueens
