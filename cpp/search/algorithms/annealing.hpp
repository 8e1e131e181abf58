#pragma once

#include "search/local_search.hpp"

namespace nqueens {

/// Proposes any move, and accepts one that adds `worse` conflicts with the chance e^(-worse / T).
class Annealing {
 public:
  static constexpr const char* name() { return "annealing"; }

  [[nodiscard]] std::uint64_t counts() const { return counts_; }
  [[nodiscard]] std::optional<double> temperature() const { return temperature_; }
  [[nodiscard]] bool isStuck(const Arrangement& board) const {
    return temperature_ <= Cold || board.movableRows() == 0;
  }

  Square propose(const Arrangement& board, Random& random) {
    temperature_ *= 1 - Cooling / (board.size() * board.size());
    const int row = randomMember(board.movableRows(), random);
    return {row, randomMember(board.allowedColumns(row) ^ wideBit(board.queenOf(row).col), random)};
  }

  /// Where the queen goes, which may be where she is.
  Square decide(const Arrangement& board, Square proposal, Random& random) {
    constexpr double Draws = 0x1p32;
    const Square queen = board.queenOf(proposal.row);
    const int worse = board.attackersOf(proposal) - board.attackersOf(queen);
    counts_ += 2;
    return worse <= 0 || random.next() / Draws < decay(worse / temperature_) ? proposal : queen;
  }

 private:
  static constexpr double Hot = 0.6;
  static constexpr double Cold = 0.1;
  /// How much of the heat is lost in size² proposals, which is about one for each possible move.
  static constexpr double Cooling = 0.04;

  /// e^-x, as (1 - x / 2^24)^(2^24). Libraries round std::exp differently; this is the same
  /// anywhere.
  static double decay(double x) {
    constexpr int Squarings = 24;
    double power = 1 - x / (1 << Squarings);
    for (int done = 0; done < Squarings; ++done) power *= power;
    return power;
  }

  double temperature_ = Hot;
  std::uint64_t counts_ = 0;
};

template <>
struct Registered<Algorithm::Annealing> {
  using Search = LocalSearch<Annealing>;
};

}  // namespace nqueens
