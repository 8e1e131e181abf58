#pragma once

#include "nqueens/solve.hpp"
#include "support/random.hpp"
#include "support/work.hpp"

namespace nqueens {

/// A search for one solution that its owner advances a little at a time. It picks the method.
class SolveJob {
 public:
  SolveJob(Board board, SolveOptions options);
  SolveJob(SolveJob&&) = delete;

  /// Works for a millisecond or so. Returns false once the result is there.
  bool advance() { return work_.advance(); }

  [[nodiscard]] SolveResult& result() { return result_; }

 private:
  Work run();
  Work completeClassic();
  Work completeByRules();

  Board board_;
  Random random_;
  SolveResult result_;
  Work work_;
};

}  // namespace nqueens
