#include "nqueens/count.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "count/colour_split.hpp"
#include "count/job.hpp"
#include "count_reference.hpp"
#include "reference.hpp"

using namespace nqueens;

namespace {

std::uint64_t valueOf(Units& units, UnitId unit) {
  std::uint64_t value = 0;
  Work work = units.count(unit, value);
  while (work.advance()) CHECK(value == 0);
  return value;
}

std::map<UnitId, std::uint64_t> valuesOf(Units& units) {
  std::map<UnitId, std::uint64_t> values;
  for (const UnitRange batch : units.batches()) {
    for (const UnitId unit : units.unitsIn(batch)) values[unit] = valueOf(units, unit);
  }
  return values;
}

std::uint64_t sumOf(CountJob& job, UnitRange range) {
  job.start(range);
  while (job.advance()) {
  }
  return job.progress().sum;
}

std::uint64_t sumOf(const Board& board, const JobOptions& options) {
  CountJob job(board, options);
  std::uint64_t sum = 0;
  for (const UnitRange batch : job.batches()) sum += sumOf(job, batch);
  return sum;
}

/// Compares a unit whose light queens fill `lightOddRows` of the odd rows with the reference.
void checkSampleUnit(const Board& board, int lightOddRows) {
  CAPTURE(board.size);
  CAPTURE(lightOddRows);
  ColourSplit split(board);
  std::vector<UnitRange> batches = split.batches();
  std::erase_if(batches, [&](UnitRange batch) {
    return std::popcount(batch.begin) != lightOddRows || split.unitsIn(batch).empty();
  });
  REQUIRE_FALSE(batches.empty());
  const std::vector<UnitId> units = split.unitsIn(batches[batches.size() / 5]);
  const UnitId unit = units[units.size() * 2 / 3];
  const std::uint64_t expected = reference::unitValue(board, unit);
  CHECK(expected > 0);
  CHECK(valueOf(split, unit) == expected);
}

}  // namespace

TEST_CASE("totals are the published ones") {
  for (int size = 1; size <= 16; ++size) CHECK(count({.size = size}) == reference::Totals[size]);
  for (int size = 1; size <= 8; ++size) CHECK(sumOf({.size = size}, {}) == reference::Totals[size]);
}

TEST_CASE("unique counts are the published ones") {
  for (int size = 1; size <= 14; ++size) CHECK(countUnique(size) == reference::Uniques[size]);
}

TEST_CASE("the portable kernels and a full cache change no unit") {
  for (const int size : {5, 12, 13, 14}) {
    ColourSplit fastest({.size = size});
    ColourSplit portable({.size = size}, portableKernels(), 20'000);
    CHECK(valuesOf(portable) == valuesOf(fastest));
  }
}

TEST_CASE("every unit of small boards has its documented value") {
  for (const Board& board : {Board{.size = 8}, Board{.size = 9}, Board{.size = 10},
                             Board{.size = 9, .blocked = {{0, 1}, {4, 4}}}}) {
    ColourSplit split(board);
    std::map<UnitId, std::uint64_t> values = valuesOf(split);
    for (UnitId unit = 0; unit < bit(board.size); ++unit) {
      CHECK(values[unit] == reference::unitValue(board, unit));
    }
  }
}

TEST_CASE("sample units of size 21 match a depth-first colour split") {
  for (const int lightOddRows : {4, 5, 6}) checkSampleUnit({.size = 21}, lightOddRows);
}

TEST_CASE("sample units of size 22 match a depth-first colour split") {
  for (const int lightOddRows : {4, 5}) checkSampleUnit({.size = 22}, lightOddRows);
}

TEST_CASE("sample units of size 23 match a depth-first colour split") {
  for (const int lightOddRows : {5, 6}) checkSampleUnit({.size = 23}, lightOddRows);
}

TEST_CASE("sample units of size 24 match a depth-first colour split") {
  for (const int lightOddRows : {5, 6}) checkSampleUnit({.size = 24}, lightOddRows);
}

TEST_CASE("both methods match a naive solver on random boards") {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoard(random, 10);
    const std::uint64_t expected = reference::solutionsOf(board).size();
    CHECK(sumOf(board, {.method = Method::ColourSplit}) == expected);
    CHECK(sumOf(board, {.method = Method::PlainSearch}) == expected);
  }
}

TEST_CASE("the method suits the board") {
  CHECK(CountJob({.size = 18, .blocked = {{0, 0}}}, {}).method() == Method::ColourSplit);
  Board narrow{.size = 24};
  for (int row = 0; row < 24; ++row) {
    for (int col = 0; col < 24; ++col) {
      if ((col + (7 * row)) % 24 >= 5) narrow.blocked.push_back({row, col});
    }
  }
  CHECK(CountJob(narrow, {}).method() == Method::PlainSearch);
}

TEST_CASE("shards add up to the whole") {
  for (const Method method : {Method::ColourSplit, Method::PlainSearch}) {
    std::uint64_t sum = 0;
    for (std::uint32_t index = 0; index < 7; ++index) {
      const std::uint64_t part = sumOf({.size = 11}, {.shard = {index, 7}, .method = method});
      CHECK(part > 0);
      sum += part;
    }
    CHECK(sum == reference::Totals[11]);
  }
}

TEST_CASE("a range can be dropped at any pause and taken up from its progress") {
  CountJob job({.size = 11}, {.unique = true});
  Random random(4);
  std::uint64_t sum = 0;
  for (const UnitRange batch : job.batches()) {
    job.start(batch);
    for (int pauses = random.below(12); pauses > 0; --pauses) job.advance();
    const CountJob::Progress progress = job.progress();
    sum += progress.sum;
    if (progress.next < batch.end) sum += sumOf(job, {progress.next, batch.end});
  }
  CHECK(job.answer(sum) == reference::Uniques[11]);
}
