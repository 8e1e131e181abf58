#include "nqueens/count.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "count/job.hpp"
#include "count/split/blend.hpp"
#include "reference.hpp"

using namespace nqueens;

namespace {

std::uint64_t sumOf(CountJob& job, ParcelRange range) {
  job.start(range);
  while (job.advance()) {
  }
  return job.takeReceipt().sum;
}

std::uint64_t sumOf(const Board& board, const JobOptions& options) {
  CountJob job(board, options);
  std::uint64_t sum = 0;
  for (const ParcelRange batch : job.batches()) sum += sumOf(job, batch);
  return sum;
}

Square imageOf(Square square, int size, int symmetry) {
  if (symmetry % 2 == 1) std::swap(square.row, square.col);
  if (symmetry / 2 % 2 == 1) square.row = size - 1 - square.row;
  if (symmetry / 4 == 1) square.col = size - 1 - square.col;
  return square;
}

/// Blocks two random squares, and all that they become under two random turns or mirrors.
Board symmetricBoard(Random& random, int size) {
  Board board{.size = size};
  const std::array symmetries{random.below(8), random.below(8)};
  for (int square = 0; square < 2; ++square) {
    board.blocked.push_back({random.below(size), random.below(size)});
  }
  for (std::size_t index = 0; index < board.blocked.size(); ++index) {
    for (const int symmetry : symmetries) {
      const Square image = imageOf(board.blocked[index], size, symmetry);
      if (std::ranges::count(board.blocked, image) == 0) board.blocked.push_back(image);
    }
  }
  return board;
}

}  // namespace

TEST_CASE("totals are the published ones") {
  for (int size = 1; size <= 16; ++size) CHECK(count({.size = size}) == reference::Totals[size]);
  for (int size = 1; size <= 8; ++size) CHECK(sumOf({.size = size}, {}) == reference::Totals[size]);
}

TEST_CASE("unique counts are the published ones") {
  for (int size = 1; size <= 14; ++size) CHECK(countUnique(size) == reference::Uniques[size]);
}

TEST_CASE("a board is counted by whatever symmetry it has") {
  Random random(5);
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const Board board = symmetricBoard(random, 4 + (round % 6));
    CHECK(sumOf(board, {.method = Method::SymmetricSplit}) == reference::solutionsOf(board).size());
  }
  for (int round = 0; round < 24; ++round) {
    const Board board = symmetricBoard(random, 12 + (round % 2));
    CHECK(sumOf(board, {.method = Method::SymmetricSplit}) ==
          sumOf(board, {.method = Method::ColourSplit}));
  }
}

TEST_CASE("a blend counts every board that it suits") {
  int suited = 0;
  for (int size = 1; size <= 9; ++size) {
    for (int square = 0; square < size * size; ++square) {
      Board board{.size = size, .blocked = {{square / size, square % size}}};
      for (const int symmetry : {0, 6, 3, 5}) {
        board.blocked.push_back(imageOf(board.blocked.front(), size, symmetry));
        if (!Blend::suits(board)) continue;
        ++suited;
        CHECK(sumOf(board, {.method = Method::Blend}) == 4 * reference::solutionsOf(board).size());
      }
    }
  }
  // The squares on the long diagonals and middle lines, with one, two or three blocked.
  CHECK(suited == 3 * ((4 + 8 + 12 + 16) + (8 + 16 + 24 + 32)));
}

TEST_CASE("a sum stops at the largest number") {
  constexpr std::uint64_t Largest = ~std::uint64_t{0};
  CHECK(saturatingSum(Largest - 3, 2) == Largest - 1);
  CHECK(saturatingSum(Largest - 3, 5) == Largest);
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
  const Board corner{.size = 18, .blocked = {{0, 0}}};
  CHECK(CountJob(corner, {}).method() == Method::Blend);
  CHECK(CountJob({.size = 18, .blocked = {{0, 0}, {1, 1}}}, {}).method() == Method::SymmetricSplit);
  CHECK(CountJob(corner, {.shard = {0, 2}}).method() == Method::SymmetricSplit);
  CHECK(CountJob({.size = 18, .blocked = {{0, 1}}}, {}).method() == Method::ColourSplit);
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

TEST_CASE("the shards of a symmetric board add up, by the method that each chooses alone") {
  for (const Board& board :
       {Board{.size = 13, .blocked = {{0, 0}}}, Board{.size = 13, .blocked = {{0, 0}, {1, 1}}}}) {
    std::uint64_t sum = 0;
    for (std::uint32_t index = 0; index < 5; ++index) {
      const JobOptions options{.shard = {index, 5}};
      const CountJob job(board, options);
      CHECK(job.method() == Method::SymmetricSplit);
      sum += job.answer(sumOf(board, options));
    }
    CHECK(sum == sumOf(board, {.method = Method::PlainSearch}));
  }
}

TEST_CASE("a range can be dropped at any pause and taken up from its receipt") {
  CountJob job({.size = 11}, {.unique = true});
  Random random(4);
  std::uint64_t sum = 0;
  for (const ParcelRange batch : job.batches()) {
    job.start(batch);
    for (int pauses = random.below(12); pauses > 0; --pauses) job.advance();
    const Receipt receipt = job.takeReceipt();
    sum += receipt.sum;
    if (receipt.range.end < batch.end) sum += sumOf(job, {receipt.range.end, batch.end});
  }
  CHECK(job.answer(sum) == reference::Uniques[11]);
}
