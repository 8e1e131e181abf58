// tests/processors also builds this file for Arm, and with an emulation of AVX-512.

#include "count/split/colour_split.hpp"

#include <doctest/doctest.h>

#include <map>
#include <string>

#include "count_reference.hpp"
#include "reference.hpp"

using namespace nqueens;

namespace {

constexpr std::size_t Roomy = 100 << 20;

Symmetries usedOn(const Board& board) {
  return board.blocked.empty() ? AllSymmetries : NoSymmetries;
}

std::uint64_t valueOf(Parcels& parcels, ParcelId parcel) {
  std::uint64_t value = 0;
  Work work = parcels.count(parcel, value);
  while (work.advance()) CHECK(value == 0);
  return value;
}

std::map<ParcelId, std::uint64_t> valuesOf(Parcels&& parcels) {
  std::map<ParcelId, std::uint64_t> values;
  for (const ParcelRange batch : parcels.batches()) {
    for (const ParcelId parcel : parcels.parcelsIn(batch))
      values[parcel] = valueOf(parcels, parcel);
  }
  return values;
}

/// Every usable set of kernels twice: tallying the majority where it can, and always probing it.
std::vector<Kernels> everyWay() {
  std::vector<Kernels> ways;
  for (const Kernels* kernels : usableKernels()) {
    for (const int reach : {0, 99}) ways.emplace_back(*kernels).tallyReach = reach;
  }
  return ways;
}

/// Compares a parcel whose light queens fill `lightOddRows` of the odd rows with the reference.
void checkSampleParcel(const Board& board, int lightOddRows) {
  CAPTURE(board.size);
  CAPTURE(lightOddRows);
  ColourSplit split(board, usedOn(board), 0);
  std::vector<ParcelRange> batches = split.batches();
  std::erase_if(batches,
                [&](ParcelRange batch) { return std::popcount(batch.begin) != lightOddRows; });
  auto batch = batches.begin() + (std::ssize(batches) / 5);
  while (split.parcelsIn(*batch).empty()) ++batch;
  const std::vector<ParcelId> parcels = split.parcelsIn(*batch);
  const ParcelId parcel = parcels[parcels.size() * 2 / 3];
  const std::uint64_t expected = reference::parcelValue(board, parcel);
  CHECK(expected > 0);
  CHECK(valueOf(split, parcel) == expected);
}

/// Blocks each square with this chance, but none of `spared`.
Board thinned(int size, int percent, const Solution& spared = {}) {
  Random random(size);
  Board board{.size = size};
  for (int row = 0; row < size; ++row) {
    for (int col = 0; col < size; ++col) {
      const bool isSpared = !spared.empty() && spared[row] == col;
      if (random.below(100) < percent && !isSpared) board.blocked.push_back({row, col});
    }
  }
  return board;
}

}  // namespace

TEST_CASE("kernels: every parcel of small boards has its documented value") {
  for (const Board& board : {Board{.size = 1}, Board{.size = 8}, Board{.size = 9},
                             Board{.size = 10}, Board{.size = 9, .blocked = {{0, 1}, {4, 4}}}}) {
    std::map<ParcelId, std::uint64_t> expected;
    for (ParcelId parcel = 0; parcel < bit(board.size); ++parcel) {
      if (const auto value = reference::parcelValue(board, parcel)) expected[parcel] = value;
    }
    for (const Kernels& kernels : everyWay()) {
      CAPTURE(std::string(kernels.name));
      auto values = valuesOf(ColourSplit(board, usedOn(board), Roomy, kernels));
      std::erase_if(values, [](const auto& entry) { return entry.second == 0; });
      CHECK(values == expected);
    }
  }
}

TEST_CASE("kernels: each gives the published totals, with or without room in the cache") {
  for (const Kernels& kernels : everyWay()) {
    CAPTURE(std::string(kernels.name));
    for (const auto& [size, cacheBytes] : {std::pair(13, Roomy), {14, 50'000}}) {
      std::uint64_t total = 0;
      for (const auto& [parcel, value] :
           valuesOf(ColourSplit({.size = size}, AllSymmetries, cacheBytes, kernels))) {
        total += value;
      }
      CHECK(total == reference::Totals[size]);
    }
  }
}

TEST_CASE("kernels: each agrees with a depth-first search on lists of many blocks") {
  const Board board{.size = 19};
  for (const ParcelId parcel : {0b010010110'0101101001U, 0b101001101'1101010011U}) {
    const std::uint64_t expected = reference::parcelValue(board, parcel);
    CHECK(expected > 0);
    for (const Kernels& kernels : everyWay()) {
      CAPTURE(std::string(kernels.name));
      ColourSplit split(board, AllSymmetries, 0, kernels);
      CHECK(valueOf(split, parcel) == expected);
    }
  }
}

TEST_CASE("sample parcels of sizes 21 to 24 match a depth-first search") {
  for (const auto& [size, lightOddRows] :
       {std::pair(21, 4), {21, 5}, {21, 6}, {22, 4}, {22, 5}, {23, 5}, {23, 6}, {24, 5}, {24, 6}}) {
    checkSampleParcel({.size = size}, lightOddRows);
  }
}

TEST_CASE("sample parcels of half-blocked boards of sizes 25 to 28 match a depth-first search") {
  for (int size = 25; size <= MaxCountSize; ++size) {
    for (const int lightOddRows : {6, 7}) checkSampleParcel(thinned(size, 45), lightOddRows);
  }
}

TEST_CASE("kernels: the parcel of a solution with ten queens in a quarter matches too") {
  const Solution lopsided{16, 11, 24, 7,  0, 22, 26, 10, 13, 21, 12, 20, 6, 1,
                          15, 4,  9,  25, 2, 5,  18, 27, 14, 23, 19, 3,  8, 17};
  const Board board = thinned(MaxCountSize, 70, lopsided);
  ParcelId parcel = 0;
  for (int row = 0; row < board.size; ++row) {
    if ((row + lopsided[row]) % 2 == 0) parcel |= bit((row / 2) + (row % 2 * MaxHalf));
  }
  REQUIRE(std::popcount(parcel) == 20);
  const std::uint64_t expected = reference::parcelValue(board, parcel);
  CHECK(expected > 0);
  for (const Kernels* kernels : usableKernels()) {
    ColourSplit split(board, NoSymmetries, 0, *kernels);
    CHECK(valueOf(split, parcel) == expected);
  }
}

// docs/internals/counting.md says how to run this, which takes some minutes.
TEST_CASE("sample parcels of sizes 25 to 28 match a depth-first search" * doctest::skip()) {
  for (const auto& [size, lightOddRows] : {std::pair(25, 5), {25, 6}, {26, 6}, {27, 7}, {28, 6}}) {
    checkSampleParcel({.size = size}, lightOddRows);
  }
}

TEST_CASE("threads that share a cache get the same values") {
  ColourSplit first({.size = 12}, AllSymmetries, Roomy);
  const std::unique_ptr<Parcels> second = first.forAnotherThread();
  const auto expected = valuesOf(ColourSplit({.size = 12}, AllSymmetries, 0));
  bool isFirstsTurn = false;
  for (const auto& [parcel, value] : expected) {
    isFirstsTurn = !isFirstsTurn;
    CHECK(valueOf(isFirstsTurn ? first : *second, parcel) == value);
  }
}
