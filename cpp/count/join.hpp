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

/// The worth of the pairs in `found`, which has a block for each placement of `run`. Bit i of
/// `wordsLeft` says whether word i of the blocks holds any. Pairs turn up at random, so a branch on
/// them would be mispredicted: instead, each pass takes one pair from every word that has one left.
inline std::uint64_t worthOf(std::array<Block, RunLength>& found, std::uint64_t wordsLeft,
                             const Placement* run, const Probe& probe) {
  std::uint64_t sum = 0;
  while (wordsLeft != 0) {
    for (std::uint64_t pass = std::exchange(wordsLeft, 0); pass != 0; pass &= pass - 1) {
      const unsigned index = std::countr_zero(pass);
      std::uint64_t& word = found[index / BlockWords].words[index % BlockWords];
      const unsigned oddPlacement = (64 * (index % BlockWords)) + std::countr_zero(word);
      sum += probe.table[probe.tableRows[oddPlacement] +
                         probe.lanes[run[index / BlockWords].columnSet]];
      word &= word - 1;
      wordsLeft |= static_cast<std::uint64_t>(word != 0) << index;
    }
  }
  return sum;
}

template <class Vector, int Queens>
std::uint64_t probe(const Probe& probe) {
  std::array<Block, RunLength> found;
  std::uint64_t sum = 0;
  for (std::size_t index = 0; index < probe.runDiagonals.size(); ++index) {
    if ((probe.runDiagonals[index] & probe.blockDiagonals) != 0) continue;
    const Placement* run = &probe.placements[index * RunLength];
    std::uint64_t words = 0;
    for (std::size_t left = std::min(RunLength, probe.placements.size() - (index * RunLength));
         left-- > 0;) {
      const auto peaceful = peacefulWith<Vector, Queens>(*probe.safe, run[left]);
      peaceful.store(found[left]);
      words = (words << BlockWords) | peaceful.nonzeroWords();
    }
    sum += worthOf(found, words, run, probe);
  }
  return sum;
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
