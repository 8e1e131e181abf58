#pragma once

#include "count/census.hpp"

namespace nqueens {

/// Counts the solutions through each square, a little at a time.
class HeatJob {
 public:
  explicit HeatJob(Board board);
  HeatJob(HeatJob&&) = delete;

  /// Works for a few milliseconds at most. Returns false once the counts are there.
  bool advance() { return work_.advance(); }

  /// In reading order.
  [[nodiscard]] const std::vector<std::uint64_t>& counts() const { return counts_; }
  [[nodiscard]] std::uint64_t countAt(int row, int col) const {
    return counts_[(row * board_.size) + col];
  }

 private:
  Work run();

  Board board_;
  std::vector<std::uint64_t> counts_;
  Work work_;
};

}  // namespace nqueens
