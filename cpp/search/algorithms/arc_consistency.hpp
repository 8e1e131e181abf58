#pragma once

#include "search/algorithms/forward_checking.hpp"

namespace nqueens {

/// AC-3 with a queue of rows: a square goes if it attacks every free square of another row, and a
/// row that loses a square has to be looked at again.
class ArcConsistency {
 public:
  static constexpr const char* name() { return "arc-consistency"; }

  static int nextRow(const Domains& domains) { return ForwardChecking::nextRow(domains); }

  std::optional<int> deduce(Domains& domains) {
    waiting_ &= domains.position().emptyRows();
    while (waiting_ != 0) {
      const int row = popLowest(waiting_);
      const Mask narrowed = domains.narrow(row, domains.freeColumns(row));
      waiting_ |= narrowed;
      if (narrowed != 0) return row;
    }
    return std::nullopt;
  }

 private:
  Mask waiting_ = ~Mask{0};
};

template <>
struct Registered<Algorithm::ArcConsistency> {
  using Search = LookAhead<ArcConsistency>;
};

}  // namespace nqueens
