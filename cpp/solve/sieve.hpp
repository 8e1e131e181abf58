#pragma once

#include "solve/vacancies.hpp"

namespace nqueens {

/// Removes squares that no solution can use, and says whether a solution is still possible.
///
/// Each row needs a column of its own, and a diagonal of its own in each direction, and so on for
/// every two families of lines. A square goes if some such matching cannot include it. That may
/// leave another matching short of lines, for a reason (too many pigeons for the holes) that
/// backtracking takes exponential time to see.
Work sieve(Vacancies& vacancies, bool& isPossible);

}  // namespace nqueens
