// Solving, listing and counting under each rule set.

#include <doctest/doctest.h>

#include <algorithm>

#include "count/job.hpp"
#include "count/openings.hpp"
#include "nqueens/count.hpp"
#include "nqueens/search.hpp"
#include "nqueens/solve.hpp"
#include "rules_reference.hpp"

using namespace nqueens;

namespace {

std::vector<Solution> listed(const Board& board) {
  std::vector<Solution> found;
  forEachSolution(board, {}, [&](const Solution& solution) {
    found.push_back(solution);
    return true;
  });
  return found;
}

std::uint64_t sumOfParcels(const Board& board, Shard shard = {}) {
  CountJob job(board, {.shard = shard});
  std::uint64_t sum = 0;
  for (const ParcelRange batch : job.batches()) {
    job.start(batch);
    while (job.advance()) {
    }
    sum += job.takeReceipt().sum;
  }
  return sum;
}

std::vector<std::uint64_t> heatOf(int size, const std::vector<Solution>& solutions) {
  std::vector<std::uint64_t> counts(size * size);
  for (const Solution& solution : solutions) {
    for (int row = 0; row < size; ++row) ++counts[(row * size) + solution[row]];
  }
  return counts;
}

void checkCount(const Board& board, std::uint64_t expected) {
  CAPTURE(board.size);
  CHECK(count(board) == expected);
  CHECK(sumOfParcels(board) == expected);
  const std::vector<Solution> all = listed(board);
  CHECK(all.size() == expected);
  CHECK(heat(board) == heatOf(board.size, all));
}

}  // namespace

TEST_CASE("under each rule set, every call agrees with a naive solver") {
  Random random(11);
  for (const Rules rules : reference::AllRules) {
    int solvable = 0;
    for (std::uint32_t round = 0; round < 40; ++round) {
      CAPTURE(rules);
      CAPTURE(round);
      const Board board = reference::randomBoardUnder(rules, random);
      const std::vector<Solution> all = reference::solutionsUnder(board);
      CHECK(listed(board) == all);
      CHECK(count(board) == all.size());
      CHECK(sumOfParcels(board) == all.size());
      CHECK(heat(board) == heatOf(board.size, all));
      const auto [verdict, solution] = solve(board, {.seed = round});
      CHECK(verdict == (all.empty() ? Verdict::Impossible : Verdict::Solved));
      CHECK(std::ranges::count(all, solution) == int{!all.empty()});
      solvable += int{!all.empty()};
    }
    CHECK(solvable >= 10);
  }
}

TEST_CASE("counts under other rules are the published ones") {
  // OEIS A051906, A051223 and A002464.
  int size = 0;
  for (const int total : {1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524}) {
    checkCount({.size = ++size, .rules = Rules::Torus}, total);
  }
  size = 0;
  for (const int total : {1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876}) {
    checkCount({.size = ++size, .rules = Rules::Superqueens}, total);
  }
  size = 0;
  for (const int total : {1, 0, 0, 2, 14, 90, 646, 5242}) {
    checkCount(reference::withRowsAsRegions(++size), total);
  }
}

TEST_CASE("large boards under other rules are solved, or refuted by a theorem") {
  for (int size = 20; size <= MaxRulesSize; ++size) {
    CAPTURE(size);
    for (const Rules rules : {Rules::Torus, Rules::Superqueens}) {
      const Board board{.size = size, .rules = rules};
      const bool isSolvable = rules != Rules::Torus || size % 6 == 1 || size % 6 == 5;
      const auto [verdict, solution] = solve(board);
      REQUIRE(verdict == (isSolvable ? Verdict::Solved : Verdict::Impossible));
      if (!isSolvable) continue;
      const Board full{.size = size, .queens = boardOf(solution).queens, .rules = rules};
      CHECK(reference::solutionsUnder(full) == std::vector<Solution>{solution});
    }
  }
}

TEST_CASE("shards under other rules add up to the whole") {
  std::uint64_t sum = 0;
  for (std::uint32_t index = 0; index < 5; ++index) {
    const std::uint64_t part = sumOfParcels({.size = 13, .rules = Rules::Superqueens}, {index, 5});
    CHECK(part > 1876 / 10);
    sum += part;
  }
  CHECK(sum == 1876);
}

TEST_CASE("openings use just the symmetries that a board has") {
  const auto symmetriesOf = [](const Board& board) { return Openings(board).symmetries().size(); };
  CHECK(symmetriesOf({.size = 7, .rules = Rules::Torus}) == 14);
  CHECK(symmetriesOf({.size = 7, .blocked = {{0, 3}}, .rules = Rules::Torus}) == 2);
  CHECK(symmetriesOf({.size = 7, .blocked = {{0, 2}}, .rules = Rules::Torus}) == 1);
  CHECK(symmetriesOf({.size = 10, .rules = Rules::Superqueens}) == 2);
  Board regions = reference::withRowsAsRegions(7);
  CHECK(symmetriesOf(regions) == 2);
  regions.regions[0] = 3;
  CHECK(symmetriesOf(regions) == 1);
}
