#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string_view>

#include "rules_reference.hpp"
#include "search/trace.hpp"

using namespace nqueens;

namespace {

constexpr std::uint64_t ForEver = std::numeric_limits<std::uint64_t>::max();

Generation generationOf(const Trace& trace) { return trace.generation().value_or(Generation{}); }

/// Keeps its own population from what the steps say, and holds the search's to it.
class Follower {
 public:
  Follower(Board board, const StepsOptions& options)
      : board_(std::move(board)), options_(options), trace_(board_, options) {}

  void follow(std::uint64_t most) {
    while (trace_.outcome() == Outcome::Running && trace_.index() < most) {
      const Step step = trace_.next();
      CAPTURE(trace_.index());
      REQUIRE(std::ranges::count(due_, step.type) == 1);
      take(step);
      compare(step);
    }
  }

 private:
  /// The place of each line's queen along her line.
  using Places = std::vector<int>;

  [[nodiscard]] bool isByRows() const { return options_.order == Order::Rows; }
  [[nodiscard]] Square squareOf(int line, int place) const {
    return isByRows() ? Square{line, place} : Square{place, line};
  }
  [[nodiscard]] std::vector<Square> queensOf(const Places& places) const {
    std::vector<Square> queens(board_.size);
    for (int line = 0; line < board_.size; ++line) queens[line] = squareOf(line, places[line]);
    return queens;
  }
  [[nodiscard]] int pairsOf(const Places& places) const {
    return reference::pairsAmong(board_, queensOf(places));
  }

  void take(const Step& step) {
    using enum StepType;
    switch (step.type) {
      case Restart: restart(); break;
      case Select:
        parents_ = step.parents;
        shown_ = members_.at(parents_[0]);
        due_ = {Crossover};
        break;
      case Crossover:
        REQUIRE((step.parents == parents_ && step.cut >= 1 && step.cut < board_.size));
        for (int line = step.cut; line < board_.size; ++line)
          shown_[line] = members_.at(parents_[1])[line];
        due_ = {Mutate, Child};
        break;
      case Mutate: mutate(step); break;
      case Child:
        children_.push_back(shown_);
        CHECK(std::ranges::is_permutation(step.squares, queensOf(shown_)));
        due_ = {children_.size() == members_.size() ? Generation : Select};
        break;
      case Generation:
        members_ = children_;
        CHECK(step.generation == std::ssize(fewest_));
        takeStock();
        break;
      default: CHECK(trace_.outcome() == Outcome::Solved);
    }
  }

  void restart() {
    const Places places = generationOf(trace_).places;
    members_.clear();
    for (auto first = places.begin(); first != places.end(); first += board_.size) {
      members_.emplace_back(first, first + board_.size);
    }
    REQUIRE(std::ssize(members_) == options_.population.value_or(40));
    fewest_.clear();
    means_.clear();
    takeStock();
  }

  void mutate(const Step& step) {
    const int line = isByRows() ? step.square.row : step.square.col;
    CHECK(step.from == squareOf(line, shown_[line]));
    CHECK(step.from != step.square);
    shown_[line] = isByRows() ? step.square.col : step.square.row;
    due_ = {StepType::Child};
  }

  void takeStock() {
    children_.clear();
    shown_ = members_[0];
    double total = 0;
    for (const Places& member : members_) {
      total += pairsOf(member);
      if (pairsOf(member) < pairsOf(shown_)) shown_ = member;
      // As a given queen attacks the rest of her line, this also keeps her in her place.
      for (const Square queen : queensOf(member)) REQUIRE(reference::isOpen(board_, queen));
    }
    fewest_.push_back(pairsOf(shown_));
    means_.push_back(total / members_.size());
    due_ = {fewest_.size() > 100 ? StepType::Restart : StepType::Select};
    if (fewest_.back() == 0) due_ = {StepType::Solved};
  }

  void compare(const Step& step) const {
    const Generation seen = generationOf(trace_);
    Places places;
    std::vector<int> conflicts;
    for (const auto* group : {&members_, &children_}) {
      for (const Places& individual : *group) {
        places.insert(places.end(), individual.begin(), individual.end());
        conflicts.push_back(pairsOf(individual));
      }
    }
    REQUIRE(seen.places == places);
    REQUIRE(seen.conflicts == conflicts);
    CHECK(seen.fewest == fewest_);
    CHECK(seen.means == means_);
    CHECK(std::ranges::is_permutation(trace_.queens(), queensOf(shown_)));
    CHECK(step.conflicts == pairsOf(shown_));
    CHECK(seen.breeding.has_value() ==
          (step.type >= StepType::Select && step.type <= StepType::Child));
    double total = 0;
    for (std::size_t place = 0; place < members_.size(); ++place)
      total += std::pow(0.5, conflicts[place]);
    for (std::size_t place = 0; place < members_.size(); ++place) {
      CHECK(std::abs(seen.chances.at(place) - (std::pow(0.5, conflicts[place]) / total)) < 1e-12);
    }
  }

  Board board_;
  StepsOptions options_;
  Trace trace_;
  std::vector<StepType> due_{StepType::Restart};
  std::vector<Places> members_;
  std::vector<Places> children_;
  Places shown_;
  std::array<int, 2> parents_{};
  std::vector<int> fewest_;
  std::vector<double> means_;
};

/// The textbook's selection on size 8, in proportion to the pairs at peace.
struct Proportional : Genetic {
  using Genetic::Genetic;

  static void begin(std::span<Individual> members, Standard) {
    double weight = 0;
    for (Individual& member : members) member.weightSoFar = weight += 28 - member.conflicts;
  }
};

}  // namespace

TEST_CASE("the genetic search scores the textbook's four individuals as 24, 23, 20 and 11") {
  const auto fitnessOf = [](std::string_view digits) {
    PopulationSearch<Genetic> search({.size = 8}, {.population = 2, .mutation = 0});
    std::vector<Individual> room(search.roomNeeded());
    search.step(room);
    // Two parents that are alike have a child like them.
    for (int line = 0; line < 8; ++line)
      room[0].columns[line] = room[1].columns[line] = digits[line] - '1';
    while (search.childCount() == 0) search.step(room);
    return 28 - room[2].conflicts;
  };
  CHECK(fitnessOf("24748552") == 24);
  CHECK(fitnessOf("32752411") == 23);
  CHECK(fitnessOf("24415124") == 20);
  CHECK(fitnessOf("32543213") == 11);
}

TEST_CASE("the genetic search solves size 8 for 19 seeds in 20, and most in one attempt") {
  int solved = 0;
  int atOnce = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Trace trace({.size = 8}, {.algorithm = Algorithm::Genetic, .seed = seed});
    trace.runTo(ForEver, ForEver);
    if (trace.outcome() != Outcome::Solved) continue;
    CHECK(reference::pairsAmong({.size = 8}, trace.queens()) == 0);
    ++solved;
    if (trace.countOf(StepType::Restart) == 1) ++atOnce;
  }
  CHECK(solved >= 190);
  CHECK(atOnce >= 140);
}

TEST_CASE("with weights in mere proportion to fitness, few attempts would solve size 8") {
  int solved = 0;
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    PopulationSearch<Proportional> search({.size = 8}, {.seed = seed, .attempts = 1});
    std::vector<Individual> room(search.roomNeeded());
    while (search.outcome() == Outcome::Running && search.step(room).type != StepType::Solved) {
    }
    if (search.history().back().fewest == 0) ++solved;
  }
  CHECK(solved < 12);
}

TEST_CASE("each step of the genetic search follows from the state before it, under any rules") {
  Random random(8);
  for (int round = 0; round < 48; ++round) {
    CAPTURE(round);
    const Board board = reference::randomBoardUnder(reference::AllRules[round % 4], random);
    Follower(board, {.algorithm = Algorithm::Genetic,
                     .order = round % 8 < 4 ? Order::Rows : Order::Columns,
                     .seed = random.next(),
                     .population = 2 + random.below(6),
                     .mutation = random.below(5) / 4.0})
        .follow(200);
  }
}

TEST_CASE("the genetic search keeps to its program at its limits") {
  for (const Order order : {Order::Rows, Order::Columns}) {
    StepsOptions options{.algorithm = Algorithm::Genetic, .order = order, .population = 2};
    // Far enough for a second attempt.
    for (const int size : {1, 2, 3}) Follower({.size = size}, options).follow(1000);
    Follower({.size = MaxLocalSearchSize, .queens = {{63, 63}}}, options).follow(40);
    // No queen has another square, so there is nothing to mutate.
    Follower({.size = 2, .blocked = {{0, 1}, {1, 0}}}, options).follow(40);
    options.population = MaxPopulation;
    Follower({.size = 10}, options).follow(10);
  }
}

TEST_CASE("a genetic attempt is 100 generations, and each individual is scored once") {
  Trace trace({.size = 3}, {.algorithm = Algorithm::Genetic, .attempts = 2, .population = 5});
  trace.runTo(ForEver, ForEver);
  CHECK(trace.outcome() == Outcome::GaveUp);
  CHECK(trace.countOf(StepType::Restart) == 2);
  CHECK(trace.countOf(StepType::Generation) == 200);
  CHECK(trace.checks() == 2 * 101 * 5 * 3);
}

TEST_CASE("parents are picked as often as their chances say, and every cut is as likely") {
  constexpr int Size = 12;
  constexpr int Population = 4;
  Trace trace({.size = Size}, {.algorithm = Algorithm::Genetic, .population = Population});
  // For each parent, by rank in fitness: how often it was picked, less how often it should be.
  std::array<std::array<double, Population>, 2> excess{};
  std::array<double, Size> cuts{};
  while (trace.countOf(StepType::Crossover) < 10'000) {
    const Step step = trace.next();
    if (step.type != StepType::Crossover) continue;
    ++cuts.at(step.cut);
    const std::vector<double> chances = generationOf(trace).chances;
    for (int place = 0; place < Population; ++place) {
      const auto rank =
          std::ranges::count_if(chances, [&](double it) { return it > chances[place]; });
      for (const int parent : {0, 1})
        excess[parent][rank] += (step.parents[parent] == place ? 1 : 0) - chances[place];
    }
  }
  for (const auto& ofParent : excess) {
    for (const double picks : ofParent) CHECK(std::abs(picks) < 150);
  }
  for (int cut = 1; cut < Size; ++cut) CHECK(std::abs(cuts[cut] - (10'000.0 / (Size - 1))) < 100);
}

TEST_CASE("children are mutated as often as the option says") {
  const auto shareMutated = [](std::optional<double> mutation) {
    Trace trace({.size = 3},
                {.algorithm = Algorithm::Genetic, .attempts = 2, .mutation = mutation});
    trace.runTo(ForEver, ForEver);
    return static_cast<double>(trace.countOf(StepType::Mutate)) / trace.countOf(StepType::Child);
  };
  CHECK(shareMutated(0) == 0);
  CHECK(shareMutated(1) == 1);
  CHECK(std::abs(shareMutated(0.25) - 0.25) < 0.02);
  CHECK(std::abs(shareMutated({}) - 0.8) < 0.02);
}

TEST_CASE("a genetic trace goes on from a copy of its parts as it would have") {
  const Trace start({.size = 9}, {.algorithm = Algorithm::Genetic, .population = 3});
  Trace stepped = start;
  for (int index = 1; index < 60; ++index) {
    stepped = Trace(stepped.fixed(), {stepped.room().begin(), stepped.room().end()});
    stepped.next();
    Trace skipped = start;
    skipped.runTo(index, ForEver);
    CHECK(generationOf(skipped).places == generationOf(stepped).places);
    CHECK(skipped.queens() == stepped.queens());
  }
  CHECK(Trace({.size = 9}, {.algorithm = Algorithm::Annealing}).room().empty());
}
