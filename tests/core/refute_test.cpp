// The methods that prove a board impossible, and the calls that lean on them.

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "count/census.hpp"
#include "nqueens/count.hpp"
#include "rules_reference.hpp"
#include "search/solution_list.hpp"
#include "solve/matching.hpp"
#include "solve/sieve.hpp"
#include "solve/weighing.hpp"

using namespace nqueens;
using reference::squaresWhere;

namespace {

using Pattern = bool (*)(int size, int row, int col);

/// `turn` is one of the eight turns and mirrors.
Board blockedBy(Pattern isBlocked, int size, int turn) {
  return {.size = size, .blocked = squaresWhere(size, [&](Square square) {
                          const int row = turn % 2 == 0 ? square.row : size - 1 - square.row;
                          const int col = turn % 4 < 2 ? square.col : size - 1 - square.col;
                          return turn < 4 ? isBlocked(size, row, col) : isBlocked(size, col, row);
                        })};
}

constexpr Pattern Quadrant = [](int size, int row, int col) {
  return 2 * std::max(row, col) < size;
};
constexpr Pattern TwoColumns = [](int size, int row, int col) {
  return row >= size - 3 && col != 0 && col != 10;
};
constexpr Pattern Band = [](int size, int row, int col) { return 2 * std::abs(row - col) >= size; };
constexpr Pattern Chequer = [](int, int row, int col) { return (row + col) % 2 == 1; };
// Only weights refute these two.
constexpr Pattern Corner = [](int size, int row, int col) { return 3 * (row - col) > size; };
constexpr Pattern WideChequer = [](int, int row, int col) { return (row / 2 + col / 2) % 2 == 1; };

Vacancies vacanciesOf(int size, const std::vector<Square>& squares) {
  Vacancies vacancies(Rulebook({.size = size}), size);
  for (const Square square : squares) addBit(vacancies.squares[square.row], square.col);
  return vacancies;
}

/// The solutions that a list gives within a number of tries, and whether it then has ended.
std::pair<std::vector<Solution>, bool> listWithin(const Board& board, std::int64_t tries,
                                                  std::size_t most) {
  SolutionList list(board, {});
  std::vector<Solution> found;
  for (auto next = list.next(tries); next && found.size() < most; next = list.next(tries)) {
    found.push_back(*next);
  }
  return {found, list.isFinished()};
}

}  // namespace

TEST_CASE("a bit matrix is transposed across the edges of its words") {
  Random random(21);
  for (const int size : {1, 5, 63, 64, 65, 130}) {
    const auto squares = squaresWhere(size, [&](Square) { return random.below(3) == 0; });
    BitMatrix matrix = vacanciesOf(size, squares).squares;
    matrix.transpose().finish();
    CHECK(matrix.count() == std::ssize(squares));
    CHECK(std::ranges::all_of(squares, [&](Square at) { return hasBit(matrix[at.col], at.row); }));
  }
}

TEST_CASE("matching keeps just the choices that some permutation uses") {
  constexpr int Holes = 6;
  // So that the holes lie in different words.
  constexpr int Gap = 37;
  Random random(22);
  int matchable = 0;
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const int pigeons = Holes - (round % 3);
    BitMatrix choices(pigeons, Holes * Gap);
    for (int choice = 0; choice < 2 * pigeons + round % 4; ++choice) {
      addBit(choices[choice % pigeons], Gap * random.below(Holes));
    }
    BitMatrix used(pigeons, Holes * Gap);
    std::array<int, Holes> order{};
    std::iota(order.begin(), order.end(), 0);
    do {
      int housed = 0;
      while (housed < pigeons && hasBit(choices[housed], Gap * order[housed])) ++housed;
      if (housed < pigeons) continue;
      for (int pigeon = 0; pigeon < pigeons; ++pigeon) addBit(used[pigeon], Gap * order[pigeon]);
    } while (std::ranges::next_permutation(order).found);

    bool isMatchable = false;
    keepMatchable(choices, isMatchable).finish();
    REQUIRE(isMatchable == (used.count() > 0));
    matchable += int{isMatchable};
    for (int pigeon = 0; pigeon < pigeons && isMatchable; ++pigeon) {
      CHECK(std::ranges::equal(choices[pigeon], used[pigeon]));
    }
  }
  CHECK(matchable > 100);
  CHECK(matchable < 290);
}

TEST_CASE("neither the sieve nor the weighing loses a solution, under any rules") {
  Random random(23);
  for (int round = 0; round < 200; ++round) {
    CAPTURE(round);
    // A solution is hidden among so few squares that it may be all but forced.
    Board board = reference::randomBoardUnder(reference::AllRules[round % 4], random);
    board.queens = board.blocked = {};
    const Solution hidden = solve(board, {.seed = random.next()}).solution;
    if (hidden.empty()) continue;
    board.blocked = squaresWhere(board.size, [&](Square square) {
      return hidden[square.row] != square.col && random.below(board.size) >= 3;
    });
    Vacancies vacancies(Rulebook(board), candidatesOf(board));
    bool isPossible = true;
    sieve(vacancies, isPossible).finish();
    weigh(vacancies, isPossible).finish();
    REQUIRE(isPossible);
    for (const Solution& solution : reference::solutionsUnder(board)) {
      for (int row = 0; row < board.size; ++row)
        CHECK(hasBit(vacancies.squares[row], solution[row]));
    }
  }
}

TEST_CASE("weighing in bundles never refutes a large board that has just one solution") {
  for (const int size : {65, 127, 200, 1000}) {
    for (const Solution& hidden :
         {construct(size).value_or(Solution{}), solve({.size = size}).solution}) {
      Vacancies vacancies = vacanciesOf(size, boardOf(hidden).queens);
      bool isPossible = true;
      sieve(vacancies, isPossible).finish();
      weigh(vacancies, isPossible).finish();
      CHECK(isPossible);
      CHECK(vacancies.squares.count() == size);
    }
  }
}

TEST_CASE("solve, count and the list refute patterned boards in every orientation") {
  for (const Pattern pattern : {Quadrant, TwoColumns, Band, Chequer, Corner, WideChequer}) {
    CHECK(reference::solutionsOf(blockedBy(pattern, 10, 0)).empty());
    for (int turn = 0; turn < 8; ++turn) {
      CAPTURE(turn);
      for (const int size : {30, 64, 130}) {
        CHECK(solve(blockedBy(pattern, size, turn)).verdict == Verdict::Impossible);
      }
      const auto [found, isFinished] = listWithin(blockedBy(pattern, 32, turn), 1'000'000, 1);
      CHECK((found.empty() && isFinished));
      bool isRefuted = false;
      refute(blockedBy(pattern, MaxCountSize, turn), isRefuted).finish();
      CHECK(isRefuted);
    }
  }
  CHECK(count(blockedBy(Band, MaxCountSize, 0)) == 0);
}

TEST_CASE("the list leaves a subtree in which the last rows have too few columns") {
  constexpr Pattern FourColumns = [](int size, int row, int col) {
    return row >= size - 3 && col != 0 && col != 2 && col != 4 && col != 10;
  };
  const Board board = blockedBy(FourColumns, 24, 0);
  const std::vector<Solution> found = listWithin(board, 100'000'000, 3).first;
  REQUIRE(found.size() == 3);
  CHECK(std::ranges::is_sorted(found));
  for (const Solution& solution : found) {
    CHECK(isSolution({.size = 24, .queens = boardOf(solution).queens, .blocked = board.blocked}));
  }
}

TEST_CASE("a lookout that asks all the time passes over no solution, under any rules") {
  Random random(24);
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoardUnder(reference::AllRules[round % 4], random);
    Enumerator search(Rulebook(board), candidatesOf(board));
    Lookout lookout(8);
    std::vector<Solution> found;
    for (std::int64_t tries = NoLimit; lookout.findNext(search, tries);) {
      found.push_back(search.solution());
    }
    CHECK(found == reference::solutionsUnder(board));
  }
}
