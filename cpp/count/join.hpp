#pragma once

// The inner loops, written once for every Vector in count/simd. docs/counting.md explains them.

#include "count/kernel.hpp"

namespace nqueens {

/// The odd-row placements of a block that no queen of `placement` attacks.
template <class Vector, int Queens>
Vector peacefulWith(const SafeSets& safe, const Placement& placement) {
  Vector peaceful = Vector::load(safe[Queens == 0 ? NoSquare : placement.squares[0]]);
  for (int queen = 1; queen < Queens; ++queen) {
    peaceful = peaceful & Vector::load(safe[placement.squares[queen]]);
  }
  return peaceful;
}

template <class Vector, int Queens>
void tally(std::span<const SafeSets> safe, std::span<const Placement> placements, Block* counts) {
  assert(placements.size() <= MaxTallied);
  for (const SafeSets& block : safe) {
    Vector sum = Vector::zero();
    for (const Placement& placement : placements) {
      sum = sum.plusBitCounts(peacefulWith<Vector, Queens>(block, placement));
    }
    sum.store(*counts++);
  }
}

/// The blocks in which a probe found pairs. Pairs turn up at random, so a branch on them would be
/// mispredicted; here every item is written, and the length grows only if the item is wanted.
template <class Vector>
struct Hits {
  static constexpr std::size_t Capacity = 128;

  std::array<Block, Capacity> blocks;
  std::array<std::uint32_t, Capacity> columnSets;

  [[nodiscard]] std::uint64_t worth(std::size_t length, const Probe& probe) const {
    struct Word {
      std::uint64_t bits;
      std::uint32_t firstBit;
      std::uint32_t columnSet;
    };
    std::array<Word, Capacity * BlockWords> words;
    std::size_t wordCount = 0;
    for (std::size_t hit = 0; hit < length; ++hit) {
      for (std::uint32_t word = 0; word < BlockWords; ++word) {
        const std::uint64_t bits = blocks[hit].words[word];
        words[wordCount] = {bits, 64 * word, columnSets[hit]};
        wordCount += bits != 0 ? 1 : 0;
      }
    }
    // Each pass takes one bit from every word, and keeps the words that have more.
    std::uint64_t sum = 0;
    while (wordCount > 0) {
      const std::size_t passLength = std::exchange(wordCount, 0);
      for (std::size_t index = 0; index < passLength; ++index) {
        const auto [bits, firstBit, columnSet] = words[index];
        sum += probe.table[probe.tableRows[firstBit + std::countr_zero(bits)] + columnSet];
        const std::uint64_t rest = bits & (bits - 1);
        words[wordCount] = {rest, firstBit, columnSet};
        wordCount += rest != 0 ? 1 : 0;
      }
    }
    return sum;
  }
};

template <class Vector, int Queens>
std::uint64_t probe(const Probe& probe) {
  const SafeSets& safe = *probe.safe;
  Hits<Vector> hits;
  std::size_t hitCount = 0;
  std::uint64_t sum = 0;
  for (std::size_t run = 0; run < probe.runDiagonals.size(); ++run) {
    if ((probe.runDiagonals[run] & probe.blockDiagonals) != 0) continue;
    const std::span<const Placement> rest = probe.placements.subspan(run * RunLength);
    for (const Placement& placement : rest.first(std::min(RunLength, rest.size()))) {
      const auto peaceful = peacefulWith<Vector, Queens>(safe, placement);
      peaceful.store(hits.blocks[hitCount]);
      hits.columnSets[hitCount] = placement.columnSet;
      hitCount += peaceful.isZero() ? 0 : 1;
    }
    if (hitCount + RunLength > hits.Capacity) sum += hits.worth(std::exchange(hitCount, 0), probe);
  }
  return sum + hits.worth(hitCount, probe);
}

template <class Vector, int... Queens>
constexpr Kernels kernelsFor(std::integer_sequence<int, Queens...> /*unused*/) {
  return {Kernel{tally<Vector, Queens>, probe<Vector, Queens>}...};
}

template <class Vector>
constexpr Kernels kernelsFor() {
  return kernelsFor<Vector>(std::make_integer_sequence<int, MaxHalf + 1>());
}

}  // namespace nqueens
