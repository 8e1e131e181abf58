// tests/processors also builds this file for Arm, and with an emulation of AVX-512.

#include "count/colour_split.hpp"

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

std::uint64_t valueOf(Units& units, UnitId unit) {
  std::uint64_t value = 0;
  Work work = units.count(unit, value);
  while (work.advance()) CHECK(value == 0);
  return value;
}

std::map<UnitId, std::uint64_t> valuesOf(Units&& units) {
  std::map<UnitId, std::uint64_t> values;
  for (const UnitRange batch : units.batches()) {
    for (const UnitId unit : units.unitsIn(batch)) values[unit] = valueOf(units, unit);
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

/// Compares a unit whose light queens fill `lightOddRows` of the odd rows with the reference.
void checkSampleUnit(const Board& board, int lightOddRows) {
  CAPTURE(board.size);
  CAPTURE(lightOddRows);
  ColourSplit split(board, usedOn(board), 0);
  std::vector<UnitRange> batches = split.batches();
  std::erase_if(batches,
                [&](UnitRange batch) { return std::popcount(batch.begin) != lightOddRows; });
  auto batch = batches.begin() + (std::ssize(batches) / 5);
  while (split.unitsIn(*batch).empty()) ++batch;
  const std::vector<UnitId> units = split.unitsIn(*batch);
  const UnitId unit = units[units.size() * 2 / 3];
  const std::uint64_t expected = reference::unitValue(board, unit);
  CHECK(expected > 0);
  CHECK(valueOf(split, unit) == expected);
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

TEST_CASE("kernels: every unit of small boards has its documented value") {
  for (const Board& board : {Board{.size = 1}, Board{.size = 8}, Board{.size = 9},
                             Board{.size = 10}, Board{.size = 9, .blocked = {{0, 1}, {4, 4}}}}) {
    std::map<UnitId, std::uint64_t> expected;
    for (UnitId unit = 0; unit < bit(board.size); ++unit) {
      if (const auto value = reference::unitValue(board, unit)) expected[unit] = value;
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
      for (const auto& [unit, value] :
           valuesOf(ColourSplit({.size = size}, AllSymmetries, cacheBytes, kernels))) {
        total += value;
      }
      CHECK(total == reference::Totals[size]);
    }
  }
}

TEST_CASE("kernels: each agrees with a depth-first search on lists of many blocks") {
  const Board board{.size = 19};
  for (const UnitId unit : {0b010010110'0101101001U, 0b101001101'1101010011U}) {
    const std::uint64_t expected = reference::unitValue(board, unit);
    CHECK(expected > 0);
    for (const Kernels& kernels : everyWay()) {
      CAPTURE(std::string(kernels.name));
      ColourSplit split(board, AllSymmetries, 0, kernels);
      CHECK(valueOf(split, unit) == expected);
    }
  }
}

TEST_CASE("sample units of sizes 21 to 24 match a depth-first search") {
  for (const auto& [size, lightOddRows] :
       {std::pair(21, 4), {21, 5}, {21, 6}, {22, 4}, {22, 5}, {23, 5}, {23, 6}, {24, 5}, {24, 6}}) {
    checkSampleUnit({.size = size}, lightOddRows);
  }
}

TEST_CASE("sample units of half-blocked boards of sizes 25 to 28 match a depth-first search") {
  for (int size = 25; size <= MaxCountSize; ++size) {
    for (const int lightOddRows : {6, 7}) checkSampleUnit(thinned(size, 45), lightOddRows);
  }
}

TEST_CASE("kernels: the unit of a solution with ten queens in a quarter matches too") {
  const Solution lopsided{16, 11, 24, 7,  0, 22, 26, 10, 13, 21, 12, 20, 6, 1,
                          15, 4,  9,  25, 2, 5,  18, 27, 14, 23, 19, 3,  8, 17};
  const Board board = thinned(MaxCountSize, 70, lopsided);
  UnitId unit = 0;
  for (int row = 0; row < board.size; ++row) {
    if ((row + lopsided[row]) % 2 == 0) unit |= bit((row / 2) + (row % 2 * MaxHalf));
  }
  REQUIRE(std::popcount(unit) == 20);
  const std::uint64_t expected = reference::unitValue(board, unit);
  CHECK(expected > 0);
  for (const Kernels* kernels : usableKernels()) {
    ColourSplit split(board, NoSymmetries, 0, *kernels);
    CHECK(valueOf(split, unit) == expected);
  }
}

// docs/counting.md says how to run this, which takes some minutes.
TEST_CASE("sample units of sizes 25 to 28 match a depth-first search" * doctest::skip()) {
  for (const auto& [size, lightOddRows] : {std::pair(25, 5), {25, 6}, {26, 6}, {27, 7}, {28, 6}}) {
    checkSampleUnit({.size = size}, lightOddRows);
  }
}

TEST_CASE("threads that share a cache get the same values") {
  ColourSplit first({.size = 12}, AllSymmetries, Roomy);
  const std::unique_ptr<Units> second = first.forAnotherThread();
  const auto expected = valuesOf(ColourSplit({.size = 12}, AllSymmetries, 0));
  bool isFirstsTurn = false;
  for (const auto& [unit, value] : expected) {
    isFirstsTurn = !isFirstsTurn;
    CHECK(valueOf(isFirstsTurn ? first : *second, unit) == value);
  }
}
