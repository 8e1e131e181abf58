#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "count/books/ledger.hpp"
#include "nqueens/count.hpp"
#include "reference.hpp"

using namespace nqueens;

namespace {

constexpr std::array HeatMethods{Method::ColourSplit, Method::OpeningSearch};

SquareSums naiveHeat(const Board& board) {
  SquareSums counts(board.size * board.size);
  for (const Solution& solution : reference::solutionsOf(board)) {
    for (int row = 0; row < board.size; ++row) ++counts[(row * board.size) + solution[row]];
  }
  return counts;
}

/// Drops the first try at each batch after so many pauses, as a worker that dies does.
SquareSums heatBy(Method method, const Board& board, int pauses = 0) {
  CountJob job(board, {.method = method, .isHeat = true});
  Ledger ledger(job);
  while (const std::optional<ParcelRange> batch = ledger.takeBatch()) {
    job.start(*batch);
    for (int pause = 0; pause < pauses; ++pause) job.advance();
    const Receipt first = job.takeReceipt();
    REQUIRE(ledger.book(first));
    if (first.range.end == batch->end) continue;
    job.start({first.range.end, batch->end});
    while (job.advance()) {
    }
    REQUIRE(ledger.book(job.takeReceipt()));
  }
  CHECK(ledger.fraction() == 1);
  return ledger.heat();
}

/// Blocks the images of the blocked squares too. The bits of `symmetry` flip the rows, flip the
/// columns, and exchange the two.
void makeSymmetric(Board& board, int symmetry) {
  for (Square square : std::vector(board.blocked)) {
    for (int turn = 0; turn < 3; ++turn) {
      if ((symmetry & 1) != 0) square.row = board.size - 1 - square.row;
      if ((symmetry & 2) != 0) square.col = board.size - 1 - square.col;
      if ((symmetry & 4) != 0) std::swap(square.row, square.col);
      board.blocked.push_back(square);
    }
  }
}

}  // namespace

TEST_CASE("both ways to find the heat agree with a naive solver") {
  std::vector<Board> boards;
  for (int size = 1; size <= 9; ++size) boards.push_back({.size = size});
  Random random(27);
  while (boards.size() < 60) boards.push_back(reference::randomBoard(random, 8));
  for (const Board& board : boards) {
    CAPTURE(&board - boards.data());
    const SquareSums expected = naiveHeat(board);
    for (const Method method : HeatMethods) CHECK(heatBy(method, board) == expected);
  }
}

TEST_CASE("the heat is right under every group of symmetries") {
  Random random(28);
  int solvable = 0;
  for (int round = 0; round < 64; ++round) {
    CAPTURE(round);
    Board board{.size = 8 + random.below(2)};
    for (int block = 0; block < 2; ++block) {
      board.blocked.push_back({random.below(board.size), random.below(board.size)});
    }
    if (board.size == 9 && random.below(3) == 0) board.queens.push_back({4, 4});
    makeSymmetric(board, round % 8);
    makeSymmetric(board, round / 8);
    const SquareSums expected = naiveHeat(board);
    CHECK(heatBy(Method::ColourSplit, board) == expected);
    solvable += int{std::ranges::max(expected) > 0};
  }
  CHECK(solvable >= 48);
}

TEST_CASE("a parcel that is dropped half done leaves nothing in the heat") {
  const Board board{.size = 10, .blocked = {{2, 7}}};
  for (const Method method : HeatMethods) {
    for (const int pauses : {1, 2, 9}) CHECK(heatBy(method, board, pauses) == naiveHeat(board));
  }
}

TEST_CASE("the heat takes no count for an image, nor for the last square of a line") {
  const auto countsFor = [](const Board& board) {
    return CountJob(board, {.method = Method::ColourSplit, .isHeat = true}).batches().size();
  };
  // Of 36 squares that differ, the first row gives the total, and seven more rows one square each.
  CHECK(countsFor({.size = 16}) == 36 - 7);
  // A matrix whose lines have one sum is settled by that, and by all but its last row and column.
  CHECK(countsFor({.size = 12, .blocked = {{4, 6}}}) == 1 + (11 * 11) - 1);
}

TEST_CASE("the heat visits the solutions only where they are few, or the colour split cannot go") {
  const auto methodFor = [](const Board& board) {
    return CountJob(board, {.isHeat = true}).method();
  };
  CHECK(methodFor({.size = 16}) == Method::ColourSplit);
  CHECK(methodFor({.size = 20, .blocked = {{1, 4}}}) == Method::ColourSplit);
  CHECK(methodFor({.size = 16, .queens = {{0, 1}, {5, 9}, {11, 4}}}) == Method::OpeningSearch);
  CHECK(methodFor({.size = 16, .rules = Rules::Superqueens}) == Method::OpeningSearch);
  CHECK(methodFor({.size = MaxRulesSize}) == Method::OpeningSearch);
}

TEST_CASE("threads find the heat, by either method") {
  const Board given{.size = 10, .queens = {{2, 3}}};
  CHECK(heatOnThreads(given, {.threads = 3}) == naiveHeat(given));
  const Board refuted{.size = 20, .queens = {{0, 0}, {5, 5}}};
  CHECK(heatOnThreads(refuted, {.threads = 3}) == SquareSums(400));

  const Board empty{.size = 14};
  REQUIRE(CountJob(empty, {.isHeat = true}).method() == Method::ColourSplit);
  std::vector<double> fractions;
  const auto note = [&](const CountProgress& progress) { fractions.push_back(progress.fraction); };
  const SquareSums counts =
      heatOnThreads(empty, {.threads = 3, .onProgress = note}).value_or(SquareSums(14));
  CHECK(counts == heatBy(Method::OpeningSearch, empty));
  CHECK(std::accumulate(counts.begin(), counts.begin() + 14, 0ULL) == reference::Totals[14]);
  CHECK(std::ranges::is_sorted(fractions));
  CHECK(std::ranges::count(fractions, 1) == 1);
}

TEST_CASE("a stop ends the heat on threads with nothing") {
  std::stop_source source;
  const auto stop = [&](const CountProgress& /*unused*/) { source.request_stop(); };
  CHECK_FALSE(heatOnThreads({.size = 20}, {2, stop, source.get_token()}));
  CHECK_THROWS_AS(std::ignore = heatOnThreads({.size = 8}, {.threads = 0}), std::invalid_argument);
}
