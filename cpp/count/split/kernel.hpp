#pragma once

// The standard headers that join.hpp needs are included here, before a file of simd/ turns on
// instructions that their inline functions must not use.
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "count/split/placement_list.hpp"
#include "count/split/slices.hpp"
#include "support/set_bits.hpp"
#include "support/spans.hpp"

namespace nqueens {

/// A number of peaceful pairs. batch.cpp proves that it is wide enough.
using Cell = std::uint32_t;

/// Neither quarter of a colour that is tallied holds more couples than this.
constexpr int MaxTalliedCouples = 4;

/// A table's rows are made of groups of this many cells.
constexpr std::size_t LaneGroup = 8;

/// What both loops are given: one block of a quarter's placements, which is some words of a group's
/// slices, and a list of the other quarter's.
struct Pairing {
  const Slices* group;
  std::size_t firstWord;
  const PlacementList* list;
  /// Room for MaxSafeSets.
  Slice* safe;
};

/// Adds the number of peaceful pairs to each cell.
struct Tally {
  /// For every LaneGroup bytes of the block, the lane that the first of them counts for.
  const std::uint16_t* lanes;
  /// Where the row of each of the list's column sets begins. Any further sets are left out.
  std::span<const std::uint32_t> rows;
  Cell* table;
};

/// A pair's cell is at the sum of the offsets of its two column sets.
struct Cells {
  const Cell* table;
  /// The list's placements whose set has no offset are left out.
  std::span<const std::uint32_t> listOffsets;
  std::span<const std::uint32_t> blockOffsets;
};

/// Adds up the cell of each peaceful pair.
struct Probe {
  /// The diagonals that every placement of the block uses.
  DiagonalSet shared;
  /// The column set of each of them.
  const std::uint16_t* blockSets;
  /// Which placements of the list to try. `begin` is a multiple of SliceBits.
  std::size_t begin;
  std::size_t end;
  Cells cells;
};

/// The inner loops of the count, compiled for one kind of processor.
struct Kernels {
  const char* name;
  /// How many placements a block holds.
  std::size_t blockBits;
  /// How far tallying both colours beats probing one: see batch.cpp.
  int tallyReach;
  void (*tally)(const Pairing& pairing, const Tally& tally);
  std::uint64_t (*probe)(const Pairing& pairing, const Probe& probe);
  void (*weigh)(std::span<Cell> cells, const std::uint8_t* weights);
};

/// What one thread joins with.
struct Joiner {
  const Kernels* kernels;
  std::vector<Slice> safe = std::vector<Slice>(MaxSafeSets);
  std::size_t effort = 0;

  /// Pairs the list with the block that begins at placement `first` of the groups.
  Pairing pair(std::span<const Slices> groups, std::size_t first, const PlacementList& list) {
    // The blocks are too many to stay in the cache, and each is soon done.
    if (first % SliceBits == 0 && first / SliceBits + 1 < groups.size()) {
      prefetch(groups.subspan(first / SliceBits + 1, 1));
    }
    return {&groups[first / SliceBits], first % SliceBits / 64, &list, safe.data()};
  }

  /// Whether a pause is due, now that so many more placements have been tried.
  bool isTiredAfter(std::size_t tried) {
    effort += tried;
    return effort > 4 * Pause::Interval && std::exchange(effort, 0) > 0;
  }
};

// Each is defined by its file in simd/, in the builds that have it.
extern constinit const Kernels PortableKernels;
extern constinit const Kernels WasmKernels;
extern constinit const Kernels NeonKernels;
extern constinit const Kernels Avx2Kernels;
extern constinit const Kernels Avx512Kernels;
extern constinit const Kernels Avx512BitalgKernels;

/// The kernels that this processor can run, the fastest first.
[[nodiscard]] std::vector<const Kernels*> usableKernels();

}  // namespace nqueens
