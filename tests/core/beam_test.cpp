// A second policy for PopulationSearch, which shows that such a search needs only its own header.

#include <doctest/doctest.h>

#include <algorithm>

#include "rules_reference.hpp"
#include "search/algorithms.hpp"

using namespace nqueens;

namespace {

/// Local beam search: looks at every move of every member, and keeps the best different boards.
class Beam {
 public:
  static constexpr const char* name() { return "beam"; }
  static StepsOptions usual(int) { return {.population = Width}; }

  explicit Beam(const StepsOptions& options) : width_(options.population.value_or(Width)) {}

  [[nodiscard]] int populationSize() const { return width_; }
  [[nodiscard]] std::uint64_t counts() const { return counts_; }
  [[nodiscard]] bool isDone(const Nursery&) const { return next_ == width_; }
  void begin(std::span<Individual>, Standard) { next_ = 0; }

  Action step(const Nursery& nursery) {
    Arrangement& board = nursery.board;
    nursery.breeding = {.parents = {next_, next_}};
    const Individual& parent = nursery.members[next_++];
    board.arrange(parent.columns);
    for (const Square from : board.queens()) {
      for (Square to{from.row, 0}; to.col < board.size(); ++to.col) {
        if (!board.canMoveTo(to)) continue;
        Individual child = parent;
        child.columns[to.row] = to.col;
        child.conflicts += board.attackersOf(to) - board.attackersOf(from);
        offer(child, nursery);
      }
    }
    return {StepType::Select, {}};
  }

 private:
  static constexpr int Width = 8;

  void offer(const Individual& child, const Nursery& nursery) {
    ++counts_;
    const std::span kept = nursery.children.first(nursery.childCount);
    if (std::ranges::count(kept, child.columns, &Individual::columns) > 0) return;
    if (nursery.childCount < width_) {
      nursery.children[nursery.childCount++] = child;
    } else if (Individual& worst = *std::ranges::max_element(kept, {}, &Individual::conflicts);
               child.conflicts < worst.conflicts) {
      worst = child;
    }
  }

  int width_;
  int next_ = 0;
  std::uint64_t counts_ = 0;
};

using BeamSearch = PopulationSearch<Beam>;

static_assert(Traceable<BeamSearch> && Local<BeamSearch> && KeepsPopulation<BeamSearch>);

}  // namespace

TEST_CASE("a beam search is only a policy, and solves boards") {
  for (const Board& board :
       {Board{.size = 8}, Board{.size = 12, .queens = {{3, 4}}, .blocked = {{0, 0}}},
        Board{.size = 7, .rules = Rules::Torus}}) {
    BeamSearch search(board, {});
    std::vector<Individual> room(search.roomNeeded());
    while (search.step(room).type != StepType::Solved)
      REQUIRE(search.outcome() == Outcome::Running);
    std::vector<Square> queens = board.queens;
    for (const Square queen : search.placedQueens()) queens.push_back(queen);
    CHECK(std::ssize(queens) == board.size);
    CHECK(reference::pairsAmong(board, queens) == 0);
    CHECK(search.history().back().fewest == 0);
  }
}

TEST_CASE("a policy need not weigh its members, nor make as many children") {
  // There are only two boards here, and neither is a solution.
  const Board board{.size = 2, .blocked = {{0, 0}}};
  BeamSearch search(board, {.attempts = 1});
  std::vector<Individual> room(search.roomNeeded());
  while (search.outcome() == Outcome::Running) {
    REQUIRE(search.step(room).type != StepType::Solved);
    for (int place = 0; place < 8; ++place) {
      REQUIRE(room[place].columns[0] == 1);
      REQUIRE(room[place].weightSoFar == place + 1);
    }
  }
  CHECK(search.outcome() == Outcome::GaveUp);
}
