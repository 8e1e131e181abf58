#pragma once

#include "search/algorithms/forward_checking.hpp"

namespace nqueens {

/// Takes the row with the fewest free squares, and of those the first.
struct MostConstrained : ForwardChecking {
  static constexpr const char* name() { return "most-constrained"; }

  static int nextRow(const Domains& domains) {
    const auto freedom = [&](int row) { return std::popcount(domains.freeColumns(row)); };
    Mask rows = domains.position().emptyRows();
    int tightest = popLowest(rows);
    while (rows != 0) {
      if (const int row = popLowest(rows); freedom(row) < freedom(tightest)) tightest = row;
    }
    return tightest;
  }
};

template <>
struct Registered<Algorithm::MostConstrained> {
  using Search = LookAhead<MostConstrained>;
};

}  // namespace nqueens
