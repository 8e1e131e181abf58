#pragma once

#include <limits>

#include "search/trace.hpp"

namespace nqueens {

/// A search that has been run to its end.
inline Trace finished(const Board& board, const StepsOptions& options) {
  constexpr std::uint64_t ForEver = std::numeric_limits<std::uint64_t>::max();
  Trace trace(board, options);
  trace.runTo(ForEver, ForEver);
  return trace;
}

}  // namespace nqueens
