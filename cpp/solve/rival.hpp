#pragma once

#include "nqueens/solve.hpp"
#include "support/work.hpp"

namespace nqueens {

/// A search for a solution other than a known one, on a board of up to MaxCompleteSize. It finds
/// one that shares as many of the top rows as any does.
class RivalJob {
 public:
  /// `known` has a column for each row, and need not be a solution.
  RivalJob(Board board, Solution known, SolveOptions options)
      : work_(run(std::move(board), std::move(known), options)) {}
  RivalJob(RivalJob&&) = delete;

  /// Works for a millisecond or so. Returns false once the result is there.
  bool advance() { return work_.advance(); }

  [[nodiscard]] const SolveResult& result() const { return result_; }

 private:
  Work run(Board board, Solution known, SolveOptions options);

  SolveResult result_;
  Work work_;
};

}  // namespace nqueens
