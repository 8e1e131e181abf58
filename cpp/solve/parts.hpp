#pragma once

#include "nqueens/solve.hpp"
#include "solve/remainder.hpp"
#include "support/random.hpp"
#include "support/work.hpp"

namespace nqueens {

/// Settles the tight part of a classic board exactly, and leaves the roomy part to local search.
///
/// The tight part is the rows and columns that local search keeps finding empty. If they cannot all
/// have a queen, there is no solution. If they can, local search tries again round those queens,
/// and the lines on which it then stumbles join the part. It ends with a verdict, unless the part
/// grows too large to keep in memory. Every empty line must have a free square.
Work solveByParts(const Remainder& remainder, Random& random, SolveResult& result);

}  // namespace nqueens
