#pragma once

#include "search/local_search.hpp"

namespace nqueens {

/// Steepest descent: weighs every move, and makes one of the best if it removes some conflicts,
/// or if it adds none and there are sideways moves to spare.
class HillClimbing {
 public:
  static constexpr const char* name() { return "hill-climbing"; }
  static StepsOptions usual(int) { return {.sideways = 0}; }

  HillClimbing(const StepsOptions& options, int) : mostSideways_(options.sideways.value_or(0)) {}

  [[nodiscard]] std::uint64_t counts() const { return counts_; }
  static std::optional<double> temperature() { return std::nullopt; }

  /// Finding out is the work of a round, so the best moves are kept for `propose`.
  bool isStuck(const Arrangement& board) {
    weigh(board);
    return bestCount_ == 0;
  }

  /// Whether a move is among those that it chooses from next.
  [[nodiscard]] bool isBest(Square to) const {
    return bestCount_ > 0 && (best_[to.row] & wideBit(to.col)) != 0;
  }

  Square propose(const Arrangement&, Random& random) const {
    int skipped = random.below(bestCount_);
    int row = 0;
    for (; skipped >= std::popcount(best_[row]); ++row) skipped -= std::popcount(best_[row]);
    WideMask cols = best_[row];
    for (; skipped > 0; --skipped) cols &= cols - 1;
    return {row, std::countr_zero(cols)};
  }

  Square decide(const Arrangement&, Square proposal, Random&) {
    sideways_ = isLevel_ ? sideways_ + 1 : 0;
    bestCount_ = 0;
    return proposal;
  }

 private:
  void weigh(const Arrangement& board) {
    int greatestGain = sideways_ < mostSideways_ ? 0 : 1;
    bestCount_ = 0;
    for (const Square queen : board.queens()) {
      const int attackers = board.attackersOf(queen);
      for (WideMask cols = board.allowedColumns(queen.row); cols != 0; cols &= cols - 1) {
        const int col = std::countr_zero(cols);
        const int gain = attackers - board.attackersOf({queen.row, col});
        ++counts_;
        if (gain < greatestGain || col == queen.col) continue;
        if (gain > greatestGain || bestCount_ == 0) {
          best_ = {};
          bestCount_ = 0;
          greatestGain = gain;
        }
        best_[queen.row] |= wideBit(col);
        ++bestCount_;
      }
    }
    isLevel_ = greatestGain == 0;
  }

  int mostSideways_;
  /// In a row.
  int sideways_ = 0;
  /// Whether the best moves are sideways ones.
  bool isLevel_ = false;
  std::array<WideMask, MaxLocalSearchSize> best_{};
  int bestCount_ = 0;
  std::uint64_t counts_ = 0;
};

template <>
struct Registered<Algorithm::HillClimbing> {
  using Search = LocalSearch<HillClimbing>;
};

}  // namespace nqueens
