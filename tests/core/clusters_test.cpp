#include "count/split/clusters.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <string>

#include "count/split/batch.hpp"
#include "support/random.hpp"

using namespace nqueens;

namespace {

/// The two quarters of the light squares, with these light rows in each.
struct Quarters {
  Quarters(int size, HalfSet evenRows, HalfSet oddRows)
      : board(size, candidatesOf({.size = size}), NoSymmetries, 0),
        queens(board.quarters[Light][Even].queenRows(evenRows)),
        setCount(board.patterns.columnSets(Even, oddRows).lightColumns.size()) {
    for (const auto& [parity, rows] : {std::pair(Even, evenRows), {Odd, oddRows}}) {
      const ColumnSets& sets = board.patterns.columnSets(parity, oddRows);
      board.quarters[Light][parity].list(rows, sets, setCount, placements[parity]).finish();
    }
  }

  /// Probes the odd rows' clusters with the first `listSets` column sets of the even rows.
  std::uint64_t probe(const Kernels& kernels, PlacementList::Bands bands, std::size_t listSets,
                      const std::vector<Cell>& table) {
    std::vector<DiagonalSet> sorted;
    PlacementList list;
    list.queens = queens;
    list.assign(placements[Even], setCount, bands, sorted).finish();
    list.makeGroups(sorted).finish();
    Clusters clusters;
    clusters.assign(placements[Odd], kernels.blockBits, sorted).finish();

    std::vector<std::uint32_t> lanes(setCount);
    std::iota(lanes.begin(), lanes.end(), 0);
    std::vector<std::uint32_t> rows(listSets);
    for (std::size_t row = 0; row < listSets; ++row) rows[row] = row * setCount;
    Joiner joiner{&kernels};
    std::uint64_t sum = 0;
    clusters.probe(joiner, list, {table.data(), rows, lanes}, sum).finish();
    return sum;
  }

  SplitBoard board;
  QueenRows queens;
  std::size_t setCount;
  std::array<std::vector<Listed>, 2> placements;
};

/// In place of a probe, counts the placements of the list that it would try against the block.
std::uint64_t countTries(const Pairing& pairing, const Probe& probe) {
  std::uint64_t tries = 0;
  for (std::size_t index = probe.begin; index < probe.end; ++index) {
    const Slices& free = pairing.list->groups[index / SliceBits];
    std::uint64_t word = ~std::uint64_t{0};
    for (DiagonalSet left = probe.shared; left != 0; left &= left - 1) {
      word &= free[std::countr_zero(left)].words[index % SliceBits / 64];
    }
    tries += (word >> (index % 64)) % 2;
  }
  return tries;
}

}  // namespace

TEST_CASE("a probe adds up the same cells as trying every pair") {
  // With few queens nearly every word holds several pairs, and with many, nearly none holds one.
  for (const auto& [size, evenRows, oddRows] : {std::tuple(16, 0b1U, 0b10000000U),
                                                {26, 0b1000000000011U, 0b0000011100000U},
                                                {18, 0b101101001U, 0b010111010U},
                                                {18, 0b111010011U, 0b110100111U}}) {
    CAPTURE(evenRows);
    Quarters quarters(size, evenRows, oddRows);
    Random random(size);
    std::vector<Cell> table(quarters.setCount * quarters.setCount);
    for (Cell& cell : table) cell = random.next();
    std::vector<std::uint64_t> bySet(quarters.setCount);
    for (const Listed& even : quarters.placements[Even]) {
      const std::size_t set = even.placement.columnSet;
      for (const Listed& odd : quarters.placements[Odd]) {
        if ((even.diagonals & odd.diagonals) != 0) continue;
        bySet[set] += table[(set * quarters.setCount) + odd.placement.columnSet];
      }
    }
    std::partial_sum(bySet.begin(), bySet.end(), bySet.begin());
    const std::size_t some = 2 * quarters.setCount / 3;
    REQUIRE(bySet[some - 1] > 0);

    for (const Kernels* kernels : usableKernels()) {
      CAPTURE(std::string(kernels->name));
      using Bands = PlacementList::Bands;
      CHECK(quarters.probe(*kernels, Bands::Tiles, quarters.setCount, table) == bySet.back());
      CHECK(quarters.probe(*kernels, Bands::Sets, some, table) == bySet[some - 1]);
    }
  }
}

TEST_CASE("clusters leave less than a sixth of the tries of size 20") {
  Quarters quarters(20, 0b1011010011U, 0b1100101101U);
  Kernels counting = *usableKernels().front();
  counting.blockBits = 256;
  counting.probe = countTries;
  const std::uint64_t tries =
      quarters.probe(counting, PlacementList::Bands::Tiles, quarters.setCount, {});
  const std::uint64_t unclustered =
      quarters.placements[Even].size() * quarters.placements[Odd].size() / counting.blockBits;
  CHECK(tries > 0);
  CHECK(6 * tries < unclustered);
}

TEST_CASE("a full cache gives its room to the next split, and keeps the one under way") {
  Half placements;
  placements[Dark].list.numbers.assign(500, 7);
  EvenCache cache(16, 2 * placements[Dark].bytes());
  for (const HalfSet rows : {0b0011U, 0b0101U, 0b0110U}) {
    REQUIRE(cache.makeRoomFor(rows));
    cache.keep(rows, placements);
  }
  CHECK(cache.find(0b0110) == nullptr);
  CHECK_FALSE(cache.makeRoomFor(0b1001));
  const std::shared_ptr<const Half> inUse = cache.find(0b0011);
  REQUIRE(inUse != nullptr);

  CHECK(cache.makeRoomFor(0b0111));
  cache.keep(0b0111, placements);
  CHECK(cache.find(0b0111) != nullptr);
  CHECK(cache.find(0b0011) == nullptr);
  CHECK((*inUse)[Dark].list.numbers == placements[Dark].list.numbers);
}
