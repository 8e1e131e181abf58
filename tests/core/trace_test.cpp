#include "search/trace.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>

#include "reference.hpp"

using namespace nqueens;

namespace {

constexpr std::uint64_t ForEver = std::numeric_limits<std::uint64_t>::max();

std::vector<std::uint64_t> countsOf(const Trace& trace) {
  std::vector<std::uint64_t> counts;
  for (const StepType type : {StepType::Try, StepType::Conflict, StepType::Place, StepType::DeadEnd,
                              StepType::Remove, StepType::Solved}) {
    counts.push_back(trace.countOf(type));
  }
  counts.push_back(trace.index());
  return counts;
}

}  // namespace

TEST_CASE("backtracking takes the documented numbers of steps") {
  for (const Order order : {Order::Rows, Order::Columns}) {
    const auto finished = [&](int size, Until until) {
      Trace trace({.size = size}, {.order = order, .until = until});
      trace.runTo(ForEver, ForEver);
      return countsOf(trace);
    };
    using Counts = std::vector<std::uint64_t>;
    CHECK(finished(4, Until::First) == Counts{26, 18, 8, 4, 4, 1, 61});
    CHECK(finished(8, Until::First) == Counts{876, 763, 113, 105, 105, 1, 1963});
    CHECK(finished(8, Until::All) == Counts{15720, 13664, 2056, 1965, 2056, 92, 35553});
  }
}

TEST_CASE("a trace finds the solutions of random boards in order") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoard(random, 8);
    const Order order = round % 2 == 0 ? Order::Rows : Order::Columns;
    std::vector<Solution> found;
    forEachStep(board, {.order = order, .until = Until::All}, [&](const Step& step) {
      if (step.type == StepType::Solved) found.push_back(step.solution);
      return true;
    });
    std::vector<Solution> expected = reference::solutionsOf(board);
    if (order == Order::Columns) std::ranges::sort(expected, {}, reference::digitsOf);
    CHECK(found == expected);
  }
}

TEST_CASE("running to a step gives the state that single steps give") {
  const Board board{.size = 6, .queens = {{2, 5}}, .blocked = {{0, 0}, {4, 1}}};
  const Trace start(board, {.until = Until::All});
  for (Trace stepped = start; stepped.outcome() == Outcome::Running;) {
    stepped.next();
    Trace skipped = start;
    skipped.runTo(stepped.index(), ForEver);
    CHECK(countsOf(skipped) == countsOf(stepped));
    CHECK(skipped.queens() == stepped.queens());
    CHECK(skipped.checks() == stepped.checks());
    CHECK(skipped.outcome() == stepped.outcome());
  }
}

TEST_CASE("a conflict blames the earliest queen that attacks") {
  Trace trace({.size = 7, .queens = {{5, 2}}}, {.order = Order::Columns, .until = Until::All});
  while (trace.outcome() == Outcome::Running) {
    const Step step = trace.next();
    if (step.type != StepType::Conflict) continue;
    const std::vector<Square> queens = trace.queens();
    const auto earliest = std::ranges::find_if(
        queens, [&](Square queen) { return reference::attacks(queen, step.square); });
    REQUIRE(earliest != queens.end());
    CHECK(step.attack.value_or(Attack{.by = step.square}).by == *earliest);
  }
}

TEST_CASE("given queens that clash end the search before its first step") {
  const Trace trace({.size = 4, .queens = {{0, 0}, {0, 3}}}, {});
  CHECK(trace.outcome() == Outcome::Exhausted);
  CHECK(trace.queens() == std::vector<Square>{{0, 0}, {0, 3}});
  CHECK(trace.freeSquares() == std::vector<Square>{{3, 1}, {3, 2}});
}
