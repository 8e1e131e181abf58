#pragma once

#include "solve/bit_matrix.hpp"

namespace nqueens {

/// Each row of `choices` that has any is a pigeon, and its bits are the holes that it may use. Says
/// whether every pigeon can have a hole to itself. If so, it removes each choice that is part of no
/// such matching (Régin, 1994). Each pass over the matrix takes a word at a time.
Work keepMatchable(BitMatrix& choices, bool& isMatchable);

}  // namespace nqueens
