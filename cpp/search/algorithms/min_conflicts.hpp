#pragma once

#include <limits>

#include "search/local_search.hpp"

namespace nqueens {

/// Picks an attacked queen, and moves her to one of the least attacked squares of her row.
class MinConflicts {
 public:
  static constexpr const char* name() { return "min-conflicts"; }
  static StepsOptions usual(int) { return {}; }

  MinConflicts(const StepsOptions&, int size) : triesLeft_(TriesForEachRow * size) {}

  [[nodiscard]] std::uint64_t counts() const { return counts_; }
  static std::optional<double> temperature() { return std::nullopt; }
  [[nodiscard]] bool isStuck(const Arrangement&) const { return triesLeft_ == 0; }

  Square propose(const Arrangement& board, Random& random) {
    --triesLeft_;
    WideMask attacked = 0;
    for (const Square queen : board.queens()) {
      if (board.attackersOf(queen) > 0) attacked |= wideBit(queen.row);
    }
    return board.queenOf(randomMember(attacked, random));
  }

  /// Where the queen goes, which may be where she is.
  Square decide(const Arrangement& board, Square queen, Random& random) {
    int fewest = std::numeric_limits<int>::max();
    WideMask best = 0;
    for (WideMask cols = board.allowedColumns(queen.row); cols != 0; cols &= cols - 1) {
      const int col = std::countr_zero(cols);
      const int attackers = board.attackersOf({queen.row, col});
      ++counts_;
      if (attackers < fewest) best = 0;
      fewest = std::min(fewest, attackers);
      if (attackers == fewest) best |= wideBit(col);
    }
    const Square to{queen.row, randomMember(best, random)};
    // After a move, the attacked queens have to be found again.
    if (to != queen) counts_ += board.queens().size();
    return to;
  }

 private:
  static constexpr int TriesForEachRow = 10;

  int triesLeft_;
  std::uint64_t counts_ = 0;
};

template <>
struct Registered<Algorithm::MinConflicts> {
  using Search = LocalSearch<MinConflicts>;
};

}  // namespace nqueens
