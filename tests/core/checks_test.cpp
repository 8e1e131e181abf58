#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "nqueens/count.hpp"
#include "nqueens/mark.hpp"
#include "nqueens/puzzle.hpp"
#include "nqueens/search.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/symmetry.hpp"
#include "rules_reference.hpp"

using namespace nqueens;

namespace {

/// The message of the std::invalid_argument that a call throws.
std::string refusalOf(const auto& call) {
  try {
    static_cast<void>(call());
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

#define REFUSAL(...) refusalOf([&] { return __VA_ARGS__; })

constexpr auto Once = [](const auto& /*unused*/) { return false; };

Board oneQueen(int size) { return {.size = size, .queens = {{0, 1}}}; }

Board nearlySolved(int size) {
  Board board = boardOf(construct(size).value_or(Solution{}));
  board.queens.pop_back();
  return board;
}

std::string refusalOfSteps(const StepsOptions& options, const Board& board = {.size = 4}) {
  const std::string message = REFUSAL(forEachStep(board, options, Once));
  return message.empty() ? message : message.substr(message.find(' ') + 1);
}

}  // namespace

TEST_CASE("a refusal names the function and the cause") {
  CHECK(REFUSAL(count({.size = -1})) ==
        "nqueens::count: the size must be from 1 to " + std::to_string(MaxCountSize) + ", not -1.");
  CHECK(REFUSAL(count({.size = 8, .queens = {{0, 0}, {1, 9}}})) ==
        "nqueens::count: queens[1] is at row 1 and column 9, which is not on a board of size 8.");
  CHECK(REFUSAL(isSolution(boardOf({1, 3, 0, 9}))) ==
        "nqueens::boardOf: solution[3] must be from 0 to 3, not 9.");
  CHECK(REFUSAL(puzzle({.size = 3})) == "nqueens::puzzle: the size must be from 6 to 14, not 3.");
  CHECK(REFUSAL(canonical({1, 3, 0, 3})) ==
        "nqueens::canonical: rows 1 and 3 both have a queen in column 3, and each needs one.");
  CHECK(REFUSAL(grade({.size = 2, .rules = Rules::Regions, .regions = {1, 1, 1, 1}})) ==
        "nqueens::grade: no square is in region 0.");
  CHECK(REFUSAL(solve({.size = 33, .rules = Rules::Torus})) ==
        "nqueens::solve: the size under these rules must be from 1 to 32, not 33.");
  CHECK(REFUSAL(hint({oneQueen(4), {2, 0, 3, 1}}, {})) ==
        "nqueens::hint: the puzzle's solution does not solve its board.");
  CHECK(REFUSAL(count({.size = 8}, {.threads = 0})) ==
        "nqueens::count: threads must be from 1 to 1024, not 0.");
}

TEST_CASE("a style or a motif that cannot be made is refused") {
  const auto refusalAt = [](int size, std::optional<Style> style, std::string_view motif) {
    return REFUSAL(puzzle({size, Difficulty::Easy, 0, Rules::Regions, style, motif}));
  };
  CHECK(refusalAt(14, Style::Rings, "") ==
        "nqueens::puzzle: the style cannot be made at size 14 and this difficulty. motifs() has "
        "the sizes that can.");
  CHECK(refusalAt(5, {}, "heart").starts_with("nqueens::puzzle: the motif \"heart\" cannot be"));
  CHECK(refusalAt(9, {}, "hart") == "nqueens::puzzle: the motif \"hart\" is not among motifs().");
  CHECK(refusalAt(9, Style::Rings, "heart") ==
        "nqueens::puzzle: the motif \"heart\" has another style.");
  CHECK(REFUSAL(puzzle({.style = Style::Rings})) ==
        "nqueens::puzzle: a style or a motif needs Rules::Regions.");
  CHECK(REFUSAL(motifFor({})) == "nqueens::motifFor: the Rules must be Regions.");
}

TEST_CASE("an option of a local search is refused by name where it does not apply") {
  using enum Algorithm;
  const auto checkTakers = [](const std::string& name, StepsOptions options,
                              const std::vector<Algorithm>& takers) {
    for (int number = 0; number <= static_cast<int>(Genetic); ++number) {
      CAPTURE(name);
      CAPTURE(number);
      options.algorithm = static_cast<Algorithm>(number);
      const std::string refusal = refusalOfSteps(options);
      if (std::ranges::count(takers, options.algorithm) > 0) {
        CHECK(refusal.empty());
      } else {
        CHECK(refusal.starts_with(name + " does not apply to the algorithm "));
      }
    }
  };
  checkTakers("start", {.start = {{0, 0}, {1, 0}, {2, 0}, {3, 0}}},
              {HillClimbing, MinConflicts, Annealing});
  checkTakers("attempts", {.attempts = 1}, {HillClimbing, MinConflicts, Annealing, Genetic});
  checkTakers("sideways", {.sideways = 0}, {HillClimbing});
  checkTakers("temperature", {.temperature = MaxStepsOption}, {Annealing});
  checkTakers("cooling", {.cooling = 0.5}, {Annealing});
  checkTakers("population", {.population = 2}, {Genetic});
  checkTakers("mutation", {.mutation = 0}, {Genetic});
}

TEST_CASE("an option of a local search is refused by name outside its range") {
  using enum Algorithm;
  CHECK(refusalOfSteps({.algorithm = Genetic, .attempts = 0}) ==
        "attempts must be from 1 to 1000000, not 0.");
  CHECK(refusalOfSteps({.algorithm = HillClimbing, .sideways = -1}) ==
        "sideways must be from 0 to 1000000, not -1.");
  CHECK(refusalOfSteps({.algorithm = Genetic, .population = 1}) ==
        "population must be from 2 to 1000, not 1.");
  CHECK(refusalOfSteps({.algorithm = Genetic, .mutation = 1.0000001}) ==
        "mutation must be from 0 to 1, not 1.0000001.");
  CHECK(refusalOfSteps({.algorithm = Annealing, .cooling = 1}) ==
        "cooling must be above 0 and below 1, not 1.");
  CHECK(refusalOfSteps({.algorithm = Annealing, .cooling = 0}).starts_with("cooling must"));
  CHECK(refusalOfSteps({.algorithm = Annealing, .temperature = 0}) ==
        "temperature must be above 0 and at most 1000000, not 0.");
  using Limits = std::numeric_limits<double>;
  for (const double bad : {-1e-9, Limits::infinity(), Limits::quiet_NaN()}) {
    CHECK(refusalOfSteps({.algorithm = Annealing, .temperature = bad})
              .starts_with("temperature must"));
    CHECK(refusalOfSteps({.algorithm = Annealing, .cooling = bad}).starts_with("cooling must"));
    CHECK(refusalOfSteps({.algorithm = Genetic, .mutation = bad}).starts_with("mutation must"));
  }
}

TEST_CASE("a start that does not suit its board is refused") {
  const Board board{.size = 3, .queens = {{0, 1}}, .blocked = {{2, 2}}};
  const auto refusalOfStart = [&](std::vector<Square> start, Order order = Order::Rows) {
    return refusalOfSteps(
        {.algorithm = Algorithm::Annealing, .order = order, .start = std::move(start)}, board);
  };
  CHECK(refusalOfStart({{1, 0}, {2, 0}}).empty());
  CHECK(refusalOfStart({{0, 1}, {1, 0}, {2, 0}}).empty());
  CHECK(refusalOfStart({{1, 0}}) == "start must have one queen in row 2, not 0.");
  CHECK(refusalOfStart({{1, 0}, {2, 0}}, Order::Columns) ==
        "start must have one queen in column 0, not 2.");
  CHECK(refusalOfStart({{0, 0}, {1, 0}, {2, 0}}) ==
        "start has a queen in row 0, beside a given one.");
  CHECK(refusalOfStart({{1, 0}, {2, 2}}) == "start has a queen on a blocked square, in row 2.");
  CHECK(refusalOfStart({{1, 0}, {2, 64}}).starts_with("start[1] is at row 2 and column 64"));
}

TEST_CASE("each function works at its limit, and refuses one more") {
  const auto checkLimit = [](int limit, const auto& call) {
    CAPTURE(limit);
    CHECK(REFUSAL(call(limit)).empty());
    const std::string bounds = std::to_string(limit) + ", not " + std::to_string(limit + 1);
    CHECK(REFUSAL(call(limit + 1)).find(bounds) != std::string::npos);
  };
  checkLimit(MaxCountSize, [](int size) { return count(nearlySolved(size)); });
  checkLimit(MaxRulesSize, [](int size) { return count({.size = size, .rules = Rules::Torus}); });
  checkLimit(MaxRulesSize, [](int size) { return heat(nearlySolved(size)); });
  checkLimit(MaxSearchSize, [](int size) { forEachSolution(nearlySolved(size), {}, Once); });
  checkLimit(MaxSearchSize, [](int size) { forEachStep({.size = size}, {}, Once); });
  checkLimit(MaxLocalSearchSize, [](int size) {
    forEachStep({.size = size}, {.algorithm = Algorithm::MinConflicts}, Once);
  });
  checkLimit(MaxPopulation, [](int population) {
    forEachStep({.size = 8}, {.algorithm = Algorithm::Genetic, .population = population}, Once);
  });
  checkLimit(MaxStepsOption, [](int attempts) {
    forEachStep({.size = 8}, {.algorithm = Algorithm::Annealing, .attempts = attempts}, Once);
  });
  checkLimit(MaxStepsOption, [](int sideways) {
    forEachStep({.size = 8}, {.algorithm = Algorithm::HillClimbing, .sideways = sideways}, Once);
  });
  checkLimit(MaxSolveSize, [](int size) { return solve(nearlySolved(size)); });
  checkLimit(MaxHintSize, [](int size) { return grade(nearlySolved(size)); });
  checkLimit(MaxHintSize, [](int size) { return asPuzzle(nearlySolved(size)); });
  checkLimit(MaxHintSize, [](int size) { return puzzleNearest(nearlySolved(size), {}); });
  checkLimit(MaxMarkSize, [](int size) { return mark(nearlySolved(size), {}); });
  checkLimit(MaxMarkedAnswers,
             [](int answers) { return mark({.size = 4}, std::vector<Solution>(answers)); });
  checkLimit(MaxPuzzleSize, [](int size) { return puzzle({.size = size}); });
  checkLimit(MaxPositionSize, [](int size) { return isSolution(oneQueen(size)); });
  checkLimit(MaxThreads, [](int threads) { return count({.size = 8}, {.threads = threads}); });

  // At the limit, these would take too long.
  CHECK_THROWS_AS(std::ignore = countUnique(MaxCountSize + 1), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = construct(MaxPositionSize + 1), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = solve({.size = MaxPositionSize + 1}), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = conflicts({.size = MaxPositionSize + 1}), std::invalid_argument);
  CHECK_THROWS_AS(std::ignore = boardOf(Solution(MaxPositionSize + 1)), std::invalid_argument);
}

TEST_CASE("an empty list of columns stays empty") {
  CHECK(boardOf({}).size == 0);
  CHECK(transformed({}, Symmetry::Rotate90).empty());
  CHECK(canonical({}).empty());
}

TEST_CASE("a visitor that is empty is refused, and what one throws reaches the caller") {
  CHECK_THROWS_AS(forEachSolution({.size = 4}, {}, nullptr), std::invalid_argument);
  CHECK_THROWS_AS(forEachStep({.size = 4}, {}, nullptr), std::invalid_argument);
  const auto fail = [](const auto& /*unused*/) -> bool { throw std::domain_error("visitor"); };
  CHECK_THROWS_AS(forEachSolution({.size = 4}, {}, fail), std::domain_error);
  CHECK_THROWS_AS(forEachStep({.size = 4}, {}, fail), std::domain_error);
}
