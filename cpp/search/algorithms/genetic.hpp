#pragma once

#include <cmath>

#include "search/population_search.hpp"

namespace nqueens {

/// Makes each child from two parents: selection by fitness, crossover at one point, and mutation.
class Genetic {
 public:
  static constexpr const char* name() { return "genetic"; }
  static StepsOptions usual(int) { return {.population = Population, .mutation = Mutation}; }

  explicit Genetic(const StepsOptions& options)
      : population_(options.population.value_or(Population)),
        mutation_(options.mutation.value_or(Mutation)) {}

  [[nodiscard]] int populationSize() const { return population_; }
  [[nodiscard]] std::uint64_t counts() const { return counts_; }
  [[nodiscard]] bool isDone(const Nursery& nursery) const {
    return nursery.childCount == population_;
  }

  /// Each pair at peace doubles a weight. In mere proportion to those pairs, 26 of 28 would hardly
  /// be preferred to 22, and few attempts would solve size 8.
  static void begin(std::span<Individual> members, Standard standard) {
    double weight = 0;
    for (Individual& member : members) {
      member.weightSoFar = weight += std::ldexp(1.0, standard.fewest - member.conflicts);
    }
  }

  Action step(const Nursery& nursery) {
    switch (next_) {
      case StepType::Select: return select(nursery);
      case StepType::Crossover: return cross(nursery);
      case StepType::Mutate: return mutate(nursery);
      default: return add(nursery);
    }
  }

 private:
  static constexpr int Population = 40;
  static constexpr double Mutation = 0.8;

  static int spin(std::span<const Individual> members, Random& random) {
    const double point = random.fraction() * members.back().weightSoFar;
    return std::ranges::upper_bound(members, point, {}, &Individual::weightSoFar) - members.begin();
  }

  Action select(const Nursery& nursery) {
    const auto& [members, children, childCount, breeding, board, random] = nursery;
    breeding = {.parents = {spin(members, random), spin(members, random)}};
    child_ = members[breeding.parents[0]].columns;
    board.arrange(child_);
    next_ = StepType::Crossover;
    return {StepType::Select, {}};
  }

  Action cross(const Nursery& nursery) {
    const auto& [members, children, childCount, breeding, board, random] = nursery;
    breeding.cut = 1 + random.below(board.size() - 1);
    const Columns& second = members[breeding.parents[1]].columns;
    std::copy(second.begin() + breeding.cut, second.end(), child_.begin() + breeding.cut);
    board.arrange(child_);
    const bool mutates = random.fraction() < mutation_ && board.movableRows() != 0;
    next_ = mutates ? StepType::Mutate : StepType::Child;
    return {StepType::Crossover, {}};
  }

  Action mutate(const Nursery& nursery) {
    const Square to = nursery.board.randomMove(nursery.random);
    nursery.breeding.from = nursery.board.queenOf(to.row);
    nursery.breeding.to = to;
    nursery.board.moveTo(to);
    child_[to.row] = to.col;
    next_ = StepType::Child;
    return {StepType::Mutate, to};
  }

  Action add(const Nursery& nursery) {
    nursery.children[nursery.childCount++] = {child_, nursery.board.conflicts()};
    ++counts_;
    next_ = StepType::Select;
    return {StepType::Child, {}};
  }

  int population_;
  double mutation_;
  StepType next_ = StepType::Select;
  Columns child_{};
  std::uint64_t counts_ = 0;
};

template <>
struct Registered<Algorithm::Genetic> {
  using Search = PopulationSearch<Genetic>;
};

}  // namespace nqueens
