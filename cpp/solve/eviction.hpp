#pragma once

#include "nqueens/solve.hpp"
#include "solve/remainder.hpp"
#include "support/random.hpp"
#include "support/work.hpp"

namespace nqueens {

/// Local search for a large board with given queens or blocked squares. It puts a queen on an empty
/// line, where she is attacked least, and evicts her attackers. It can find, but never disprove: it
/// leaves `result` alone once it has looked at `budget` squares.
Work searchByEviction(const Remainder& remainder, Random& random, std::int64_t budget,
                      SolveResult& result);

}  // namespace nqueens
