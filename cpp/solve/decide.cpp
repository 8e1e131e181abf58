#include "solve/decide.hpp"

#include <utility>

#include "solve/exact.hpp"
#include "solve/sieve.hpp"
#include "solve/weighing.hpp"

namespace nqueens {
namespace {

/// This is how a seed varies the solution.
std::vector<Square> shuffled(std::vector<Square> squares, Random& random) {
  for (int index = 0; index < std::ssize(squares); ++index) {
    std::swap(squares[index], squares[random.below(index + 1)]);
  }
  return squares;
}

}  // namespace

Work decideSieved(const Vacancies& vacancies, Random& random, std::int64_t budget,
                  Decision& decision) {
  bool isPossible = true;
  Work weighing = weigh(vacancies, isPossible);
  const bool isSmall = vacancies.squares.count() <= LineTable::MostSquares;
  LineTable table(vacancies.rules,
                  isSmall ? shuffled(vacancies.list(), random) : std::vector<Square>{});
  if (isSmall && table.fits()) {
    ExactSearch search(table);
    for (Work work = search.run(budget); isPossible && work.advance();) {
      // Most boards are decided before the weighing would be worth setting up.
      if (search.work() > BudgetPerMillisecond / 4) weighing.advance();
      co_yield Pause{};
    }
    decision.verdict = search.verdict();
    if (decision.verdict == Verdict::Solved) decision.queens = search.queens();
  } else {
    co_yield std::move(weighing);
  }
  if (!isPossible) decision.verdict = Verdict::Impossible;
}

Work decide(Vacancies& vacancies, Random& random, std::int64_t budget, Decision& decision) {
  bool isPossible = true;
  co_yield sieve(vacancies, isPossible);
  if (isPossible) {
    co_yield decideSieved(vacancies, random, budget, decision);
  } else {
    decision.verdict = Verdict::Impossible;
  }
}

}  // namespace nqueens
