#pragma once

#include <algorithm>
#include <limits>

#include "search/local_search.hpp"

namespace nqueens {

/// Proposes any move, and accepts one that adds `worse` conflicts with the chance e^(-worse / T).
class Annealing {
 public:
  static constexpr const char* name() { return "annealing"; }
  static StepsOptions usual(int size) {
    return {.temperature = Hot, .cooling = usualCooling(size)};
  }

  /// One that starts cold still has some way to fall.
  Annealing(const StepsOptions& options, int size)
      : temperature_(options.temperature.value_or(Hot)),
        cooling_(options.cooling.value_or(usualCooling(size))),
        cold_(std::clamp(temperature_ / 2, Coldest, Cold)) {}

  [[nodiscard]] std::uint64_t counts() const { return counts_; }
  [[nodiscard]] std::optional<double> temperature() const { return temperature_; }
  [[nodiscard]] bool isStuck(const Arrangement& board) const {
    return temperature_ <= cold_ || board.movableRows() == 0;
  }

  Square propose(const Arrangement& board, Random& random) {
    temperature_ *= cooling_;
    return board.randomMove(random);
  }

  /// Where the queen goes, which may be where she is.
  Square decide(const Arrangement& board, Square proposal, Random& random) {
    const Square queen = board.queenOf(proposal.row);
    const int worse = board.attackersOf(proposal) - board.attackersOf(queen);
    counts_ += 2;
    return worse <= 0 || random.fraction() < decay(worse / temperature_) ? proposal : queen;
  }

 private:
  static constexpr double Hot = 0.6;
  static constexpr double Cold = 0.1;
  /// Below this, rounding can undo the cooling, and an attempt would never end.
  static constexpr double Coldest = std::numeric_limits<double>::min();

  /// About 4% of the heat is lost in size² proposals, which is about one for each possible move.
  static double usualCooling(int size) { return 1 - 0.04 / (size * size); }

  /// e^-x, as (1 - x / 2^24)^(2^24). Libraries round std::exp differently; this is the same
  /// anywhere.
  static double decay(double x) {
    constexpr int Squarings = 24;
    double power = std::max(0.0, 1 - x / (1 << Squarings));
    for (int done = 0; done < Squarings; ++done) power *= power;
    return power;
  }

  double temperature_;
  double cooling_;
  double cold_;
  std::uint64_t counts_ = 0;
};

template <>
struct Registered<Algorithm::Annealing> {
  using Search = LocalSearch<Annealing>;
};

}  // namespace nqueens
