#include "count/census.hpp"

#include "board/candidates.hpp"
#include "solve/sieve.hpp"

namespace nqueens {

Census::Census(const Board& board) : size_(board.size) {
  Vacancies vacancies(Rulebook(board), candidatesOf(board));
  bool isPossible = true;
  sieve(vacancies, isPossible).finish();
  if (isPossible) search_.emplace(table_.emplace(vacancies.rules, vacancies.list()));
}

Work Census::count(std::vector<Square> given, std::uint64_t weight, std::uint64_t& sum,
                   std::span<std::uint64_t> heat) {
  if (!table_ || !search_) co_return;
  ExactSearch& search = *search_;
  const LineTable& table = *table_;
  search.assume(given);
  std::uint64_t solutions = 0;
  while (true) {
    for (const std::int64_t pauseAt = search.work() + Pause::Interval; search.findNext(pauseAt);) {
      ++solutions;
      if (heat.empty()) continue;
      for (const int id : search.queenIds()) {
        heat[(table.square(id).row * size_) + table.square(id).col] += weight;
      }
    }
    if (search.verdict() == Verdict::Impossible) break;
    co_yield Pause{};
  }
  sum += weight * solutions;
}

Work refute(const Board& board, bool& isRefuted) {
  Vacancies vacancies(Rulebook(board), candidatesOf(board));
  Random random(0);
  Decision decision;
  co_yield decide(vacancies, random, 1000 * BudgetPerMillisecond, decision);
  isRefuted = decision.verdict == Verdict::Impossible;
}

}  // namespace nqueens
