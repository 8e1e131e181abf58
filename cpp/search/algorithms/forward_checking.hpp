#pragma once

#include "search/look_ahead.hpp"

namespace nqueens {

/// Takes the rows in order, and rules out only what the queens attack.
struct ForwardChecking {
  static constexpr const char* name() { return "forward-checking"; }

  static int nextRow(const Domains& domains) { return domains.position().firstEmptyRow(); }

  /// Rules out some more squares and returns the row that is the reason, if it can.
  static std::optional<int> deduce(Domains&) { return std::nullopt; }
};

template <>
struct Registered<Algorithm::ForwardChecking> {
  using Search = LookAhead<ForwardChecking>;
};

}  // namespace nqueens
