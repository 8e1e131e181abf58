#include "nqueens/solve.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "nqueens/search.hpp"
#include "rules_reference.hpp"
#include "solve/exact.hpp"
#include "solve/rival.hpp"

using namespace nqueens;
using reference::completes;
using reference::squaresWhere;

TEST_CASE("solve agrees with a naive solver on random boards") {
  Random random(5);
  for (std::uint32_t round = 0; round < 500; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoard(random, 9);
    const auto [verdict, solution] = solve(board, {.seed = round});
    const bool isSolvable = !reference::solutionsOf(board).empty();
    CHECK(verdict == (isSolvable ? Verdict::Solved : Verdict::Impossible));
    CHECK(completes(solution, board) == isSolvable);
  }
}

TEST_CASE("solve agrees with the plain list of solutions where verdicts are evenly split") {
  Random random(6);
  int solvable = 0;
  for (std::uint32_t round = 0; round < 200; ++round) {
    CAPTURE(round);
    const int size = 12 + random.below(9);
    const Board board{.size = size, .blocked = squaresWhere(size, [&](Square) {
                                      return random.below(size) >= 6;
                                    })};
    bool isSolvable = false;
    forEachSolution(board, {}, [&](const Solution&) { return !(isSolvable = true); });
    const auto [verdict, solution] = solve(board, {.seed = round});
    CHECK(verdict == (isSolvable ? Verdict::Solved : Verdict::Impossible));
    CHECK(completes(solution, board) == isSolvable);
    solvable += int{isSolvable};
  }
  CHECK(solvable > 30);
  CHECK(solvable < 170);
}

TEST_CASE("the exact search alone finds a hidden solution, across restarts and planes") {
  Random random(7);
  for (const auto& [size, perRow] : {std::pair{40, 5}, {44, 6}, {48, 5}, {64, 20}, {30, 30}}) {
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
      const Solution hidden = solve({.size = size}, {.seed = seed}).solution;
      LineTable table(Rulebook({.size = size}), squaresWhere(size, [&](Square square) {
                        return hidden[square.row] == square.col || random.below(size) < perRow;
                      }));
      ExactSearch search(table);
      search.run(std::numeric_limits<std::int64_t>::max()).finish();
      REQUIRE(search.verdict() == Verdict::Solved);
      CHECK(isSolution({.size = size, .queens = search.queens()}));
    }
  }
}

TEST_CASE("the exact search is right where it looks ahead, as a search without that shows") {
  Random random(8);
  std::array<int, 2> longOnes{};
  for (int round = 0; round < 24; ++round) {
    CAPTURE(round);
    constexpr int Size = 42;
    const auto free = squaresWhere(Size, [&](Square) { return random.below(Size) < 7; });
    LineTable table(Rulebook({.size = Size}), free);
    if (table.lines() < 2 * Size) continue;
    ExactSearch search(table);
    search.run(std::numeric_limits<std::int64_t>::max()).finish();
    ExactSearch plain(table);
    const bool isSolvable = plain.findNext(std::numeric_limits<std::int64_t>::max());
    REQUIRE(search.verdict() == plain.verdict());
    if (isSolvable) CHECK(isSolution({.size = Size, .queens = search.queens()}));
    longOnes[int{isSolvable}] += int{search.work() > 4 * std::int64_t{Pause::Interval}};
  }
  CHECK(std::ranges::min(longOnes) > 0);
}

TEST_CASE("solve fills every empty board, and a seed varies how") {
  for (int size = 1; size <= 150; ++size) {
    CAPTURE(size);
    CHECK(completes(solve({.size = size}).solution, {.size = size}) == (size == 1 || size > 3));
  }
  for (const int size : {20, 65}) {
    std::set<Solution> found;
    for (std::uint32_t seed = 0; seed < 50; ++seed)
      found.insert(solve({.size = size}, {seed}).solution);
    CHECK(found.size() == 50);
  }
  CHECK(isSolution(boardOf(solve({.size = 100'000}).solution)));
}

TEST_CASE("solve completes a large board from any share of a solution") {
  const Board full = boardOf(solve({.size = 300}).solution);
  for (const int kept : {1, 150, 240, 270, 299, 300}) {
    CAPTURE(kept);
    const Board board{.size = 300, .queens = {full.queens.begin(), full.queens.begin() + kept}};
    CHECK(completes(solve(board, {.seed = 1}).solution, board));
  }
}

TEST_CASE("solve proves plain impossibilities on a large board") {
  const auto inLastColumn = [](Square square) { return square.col == 199; };
  for (const Board& board : {Board{.size = 200, .queens = {{0, 0}, {9, 9}}},
                             Board{.size = 200, .queens = {{3, 4}}, .blocked = {{3, 4}}},
                             Board{.size = 200, .blocked = squaresWhere(200, inLastColumn)}}) {
    CHECK(solve(board).verdict == Verdict::Impossible);
  }
}

TEST_CASE("solve sees at once that 21 rows cannot share 20 columns or diagonals") {
  const auto inCorner = [](Square square) { return square.row <= 20 && square.col >= 20; };
  const auto offBand = [](Square square) {
    return square.row <= 20 && (square.col < square.row || square.col >= square.row + 20);
  };
  CHECK(solve({.size = 64, .blocked = squaresWhere(64, inCorner)}).verdict == Verdict::Impossible);
  CHECK(solve({.size = 64, .blocked = squaresWhere(64, offBand)}).verdict == Verdict::Impossible);
}

TEST_CASE("a rival is another solution with as many top rows in common as any, if there is one") {
  Random random(9);
  std::array<int, 2> seen{};
  for (int round = 0; round < 200; ++round) {
    const Board board = reference::randomBoard(random, 7);
    std::vector<Solution> others = reference::solutionsOf(board);
    if (others.empty()) continue;
    const Solution known = others[random.below(std::ssize(others))];
    std::erase(others, known);
    RivalJob job(board, known, {});
    while (job.advance()) {
    }
    const auto& [verdict, rival] = job.result();
    ++seen[others.empty() ? 0 : 1];
    REQUIRE(verdict == (others.empty() ? Verdict::Impossible : Verdict::Solved));
    if (others.empty()) continue;
    const auto shared = [&](const Solution& other) {
      return std::ranges::mismatch(known, other).in1 - known.begin();
    };
    CHECK(std::ranges::count(others, rival) == 1);
    CHECK(shared(rival) == shared(std::ranges::max(others, {}, shared)));
  }
  CHECK(std::ranges::min(seen) > 10);
}
