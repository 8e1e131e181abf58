#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "count/placement.hpp"

namespace nqueens {

constexpr int BlockBits = 256;
constexpr int BlockBytes = BlockBits / 8;
constexpr int BlockWords = BlockBits / 64;

/// One bit for each of 256 placements in the odd rows.
struct alignas(BlockBytes) Block {
  std::array<std::uint64_t, BlockWords> words;
};

/// For each square in the even rows, the placements that a queen there does not attack; and at
/// NoSquare, all of them. The bits that stand for no placement are 0 throughout.
using SafeSets = std::array<Block, QuarterSquares + 1>;

constexpr int NoSquare = QuarterSquares;

/// A byte of a Block gains up to 8 for each placement tallied.
constexpr std::size_t MaxTallied = 255 / 8;

/// Even-row placements are ruled in or out for a block this many at a time. One bit for each word
/// of their results fills a word.
constexpr std::size_t RunLength = 64 / BlockWords;

/// One block of the majority colour, and what its pairs are worth.
struct Probe {
  const SafeSets* safe;
  /// The diagonals that every placement of the block uses.
  LongDiagonals blockDiagonals;
  /// The even-row placements, and the diagonals that every one of a run uses.
  std::span<const Placement> placements;
  std::span<const LongDiagonals> runDiagonals;
  /// A pair is worth table[tableRows[its bit in the block] + lanes[its even columnSet]].
  const std::uint32_t* tableRows;
  const std::uint16_t* lanes;
  const std::uint32_t* table;
};

/// The two inner loops of the count, for even-row placements of one number of queens.
struct Kernel {
  /// Sets each byte of `counts` to the number of peaceful pairs between `placements` and the
  /// eight odd-row placements of that byte.
  void (*tally)(std::span<const SafeSets> safe, std::span<const Placement> placements,
                Block* counts);
  /// The total worth of the peaceful pairs.
  std::uint64_t (*probe)(const Probe& probe);
};

/// Indexed by the number of queens.
using Kernels = std::array<Kernel, MaxHalf + 1>;

/// WebAssembly SIMD or AVX2 where this processor has it, else the portable kernels.
[[nodiscard]] const Kernels& fastestKernels();
[[nodiscard]] const Kernels& portableKernels();

}  // namespace nqueens
