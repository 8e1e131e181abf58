// Every public function gets good and bad arguments. It must throw std::invalid_argument exactly
// when they are bad, and the sanitizers must find nothing.

#include <doctest/doctest.h>

#include <algorithm>
#include <climits>
#include <numeric>
#include <set>
#include <stdexcept>

#include "nqueens/count.hpp"
#include "nqueens/mark.hpp"
#include "nqueens/puzzle.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/symmetry.hpp"
#include "rules_reference.hpp"
#include "search/algorithms.hpp"

using namespace nqueens;

namespace {

constexpr int LargestSize = 7;

/// Makes the arguments of one call, and knows whether it has spoilt any.
class Arguments {
 public:
  explicit Arguments(std::uint64_t seed) : random_(seed) {}

  [[nodiscard]] bool areBad() const { return areBad_; }
  void spoilIf(bool isBad) { areBad_ |= isBad; }
  int below(int limit) { return random_.below(limit); }

  /// Usually from `least` to `most`, and otherwise below that or above `limit`.
  int number(int least, int most, int limit) {
    if (!spoils(12)) return least + below(most - least + 1);
    const std::array bad{least - 1, -1, -64, INT_MIN, limit + 1, limit + 65'536, INT_MAX};
    return bad[below(bad.size())];
  }

  template <class Enum>
  Enum member(int count) {
    if (!spoils(12)) return static_cast<Enum>(below(count));
    return static_cast<Enum>(below(2) == 0 ? count : count + below(256 - count));
  }

  std::vector<Square> squares(int size) {
    std::vector<Square> squares(below(3));
    for (Square& square : squares) square = {line(size), line(size)};
    return squares;
  }

  /// `limit` is the function's, for a classic board.
  Board board(int limit) {
    const int size = 1 + below(LargestSize);
    Board board{size, squares(size), squares(size), member<Rules>(reference::AllRules.size())};
    if ((board.rules == Rules::Regions) != spoils(20)) board.regions = regions(size);
    if (spoils(12)) {
      const int above = (board.rules == Rules::Classic ? limit : MaxRulesSize) + 1;
      const std::array bad{0, -1, INT_MIN, above, above + 65'536, INT_MAX};
      board.size = bad[below(bad.size())];
    }
    return board;
  }

  Solution columns() {
    Solution columns(below(20) == 0 ? 0 : 1 + below(LargestSize));
    for (int& col : columns) col = line(std::ssize(columns));
    return columns;
  }

  Solution permutation() {
    if (below(2) == 0) {
      const Solution any = columns();
      spoilIf(std::set(any.begin(), any.end()).size() < any.size());
      return any;
    }
    Solution columns(1 + below(40));
    std::iota(columns.begin(), columns.end(), 0);
    shuffle(columns);
    return columns;
  }

  Marks marks(const Board& board) {
    const int size = std::clamp(board.size, 1, LargestSize);
    return {squares(size), squares(size)};
  }

  /// A board with one of its solutions, if it has any, and now and then with something else.
  Puzzle puzzle() {
    Puzzle puzzle{board(MaxHintSize), {}};
    if (areBad_) return puzzle;
    const std::vector<Solution> all = reference::solutionsUnder(puzzle.board);
    puzzle.solution = all.empty() || below(8) == 0 ? columns() : all[below(std::ssize(all))];
    spoilIf(std::ranges::count(all, puzzle.solution) == 0);
    return puzzle;
  }

 private:
  bool spoils(int oneIn) {
    const bool isBad = below(oneIn) == 0;
    spoilIf(isBad);
    return isBad;
  }

  int line(int size) { return below(4) == 0 ? number(0, size - 1, size - 1) : below(size); }

  void shuffle(std::vector<int>& numbers) {
    for (int index = 1; index < std::ssize(numbers); ++index) {
      std::swap(numbers[index], numbers[below(index + 1)]);
    }
  }

  std::vector<int> regions(int size) {
    std::vector<int> regions(size * size);
    for (int index = 0; index < size * size; ++index) {
      regions[index] = index < size ? index : below(size);
    }
    regions[0] = number(0, 0, size - 1);
    shuffle(regions);
    if (spoils(12)) std::ranges::replace(regions, size - 1, size == 1 ? 1 : 0);
    if (spoils(12)) regions.push_back(0);
    return regions;
  }

  Random random_;
  bool areBad_ = false;
};

void fuzz(const std::string& name, int rounds, const std::function<void(Arguments&)>& call) {
  CAPTURE(name);
  int refusals = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    CAPTURE(seed);
    Arguments arguments(seed);
    std::string refusal;
    try {
      call(arguments);
    } catch (const std::invalid_argument& error) {
      refusal = error.what();
      ++refusals;
    }
    CAPTURE(refusal);
    REQUIRE(refusal.starts_with("nqueens::" + name + ": ") == arguments.areBad());
    REQUIRE(refusal.empty() != arguments.areBad());
  }
  CHECK(refusals > 0);
  CHECK(refusals < rounds * 9 / 10);
}

constexpr int Rounds = 600;

}  // namespace

TEST_CASE("fuzz: boards and symmetries") {
  fuzz("boardOf", Rounds, [](Arguments& make) { std::ignore = boardOf(make.columns()); });
  fuzz("conflicts", Rounds,
       [](Arguments& make) { std::ignore = conflicts(make.board(MaxPositionSize)); });
  fuzz("isSolution", Rounds,
       [](Arguments& make) { std::ignore = isSolution(make.board(MaxPositionSize)); });
  fuzz("construct", Rounds,
       [](Arguments& make) { std::ignore = construct(make.number(1, 99, MaxPositionSize)); });
  fuzz("transformed", Rounds, [](Arguments& make) {
    const Solution columns = make.permutation();
    std::ignore = transformed(columns, make.member<Symmetry>(8));
  });
  fuzz("canonical", Rounds, [](Arguments& make) {
    const Solution columns = make.permutation();
    std::ignore = canonical(columns, make.member<Order>(2));
  });
}

TEST_CASE("fuzz: searches") {
  fuzz("solve", Rounds, [](Arguments& make) { std::ignore = solve(make.board(MaxPositionSize)); });
  fuzz("forEachSolution", Rounds, [](Arguments& make) {
    const Board board = make.board(MaxSearchSize);
    const SolutionsOptions options{make.member<Order>(2), make.below(4) == 0};
    make.spoilIf(options.unique && (board.rules != Rules::Classic || !board.queens.empty() ||
                                    !board.blocked.empty()));
    forEachSolution(board, options, [](const Solution& /*unused*/) { return true; });
  });
  fuzz("forEachStep", 3 * Rounds, [](Arguments& make) {
    const StepsOptions options{make.member<Algorithm>(AlgorithmCount), make.member<Order>(2),
                               make.member<Until>(2)};
    const bool isLocal =
        !make.areBad() && algorithms()[static_cast<int>(options.algorithm)].isLocal;
    make.spoilIf(isLocal && options.until == Until::All);
    int steps = 0;
    forEachStep(make.board(isLocal ? MaxLocalSearchSize : MaxSearchSize), options,
                [&](const Step& /*unused*/) { return ++steps < 100; });
  });
}

TEST_CASE("fuzz: counts") {
  fuzz("count", Rounds, [](Arguments& make) { std::ignore = count(make.board(MaxCountSize)); });
  fuzz("count", Rounds, [](Arguments& make) {
    const Board board = make.board(MaxCountSize);
    std::ignore = count(board, {.threads = make.number(1, 3, MaxThreads)});
  });
  fuzz("countUnique", Rounds / 4,
       [](Arguments& make) { std::ignore = countUnique(make.number(1, 9, MaxCountSize)); });
  fuzz("countUnique", Rounds / 4, [](Arguments& make) {
    const int size = make.number(1, 12, MaxCountSize);
    std::ignore = countUnique(size, {.threads = make.number(1, 3, MaxThreads)});
  });
  fuzz("heat", Rounds / 2, [](Arguments& make) { std::ignore = heat(make.board(MaxRulesSize)); });
}

TEST_CASE("fuzz: puzzles") {
  fuzz("puzzle", Rounds / 6, [](Arguments& make) {
    const auto rules = make.member<Rules>(reference::AllRules.size());
    make.spoilIf(rules != Rules::Classic && rules != Rules::Regions);
    const int least = rules == Rules::Regions ? MinRegionPuzzleSize : MinPuzzleSize;
    std::ignore =
        puzzle({make.number(least, LargestSize, MaxPuzzleSize), make.member<Difficulty>(3),
                static_cast<unsigned>(make.below(99)), rules});
  });
  fuzz("grade", Rounds, [](Arguments& make) { std::ignore = grade(make.board(MaxHintSize)); });
  fuzz("asPuzzle", Rounds,
       [](Arguments& make) { std::ignore = asPuzzle(make.board(MaxHintSize)); });
  fuzz("puzzleNearest", Rounds, [](Arguments& make) {
    const Board board = make.board(MaxHintSize);
    std::ignore = puzzleNearest(board, make.marks(board));
  });
  fuzz("hint", 5 * Rounds, [](Arguments& make) {
    const Puzzle puzzle = make.puzzle();
    std::ignore = hint(puzzle, make.marks(puzzle.board));
  });
  fuzz("mark", Rounds, [](Arguments& make) {
    // A wrong answer is marked, not refused.
    Arguments careless(make.below(INT_MAX));
    std::ignore = mark(make.board(MaxMarkSize), {careless.columns(), careless.columns()});
  });
}
