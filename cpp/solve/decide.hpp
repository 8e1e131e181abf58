#pragma once

#include <limits>

#include "nqueens/solve.hpp"
#include "solve/vacancies.hpp"
#include "support/random.hpp"

namespace nqueens {

struct Decision {
  Verdict verdict = Verdict::GaveUp;
  /// The queens that were lacking, if the verdict is Solved.
  std::vector<Square> queens{};
};

/// A budget is an amount of work and not a time, so that it always has the same outcome.
constexpr std::int64_t BudgetPerMillisecond = 500'000;
constexpr std::int64_t NoLimit = std::numeric_limits<std::int64_t>::max();

/// The methods that can prove a board impossible under any rules: the sieve, and then the exact
/// search and the weighing by turns. Solving, counting and listing all ask this one question.
///
/// It gives up when the budget is spent, or if there are too many squares for the exact search.
/// `vacancies` is left sieved.
Work decide(Vacancies& vacancies, Random& random, std::int64_t budget, Decision& decision);

/// The same, once the sieve has found that a solution is still possible.
Work decideSieved(const Vacancies& vacancies, Random& random, std::int64_t budget,
                  Decision& decision);

}  // namespace nqueens
