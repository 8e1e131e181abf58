#include "solve/job.hpp"

#include <algorithm>
#include <utility>

#include "board/candidates.hpp"
#include "board/geometry.hpp"
#include "checks/checks.hpp"
#include "solve/decide.hpp"
#include "solve/eviction.hpp"
#include "solve/parts.hpp"
#include "solve/scatter.hpp"
#include "solve/sieve.hpp"

namespace nqueens {
namespace {

// Limits are amounts of work and not times, so that a seed always has the same outcome.

/// For each of the two searches that take turns with the exact one, above MaxCompleteSize.
constexpr int MostTurns = 50'000;
/// Small enough not to hold up a proof that a huge board is impossible.
constexpr std::int64_t FirstEvictionBudget = 10'000'000;
/// A board with fewer free squares to a line than this is sparse.
constexpr int RoomyLine = 16;

}  // namespace

SolveJob::SolveJob(Board board, SolveOptions options)
    : board_(std::move(board)), random_(options.seed), work_(run()) {
  assert(isWellFormed(board_));
}

Work SolveJob::completeClassic() {
  Remainder remainder(board_.size);
  co_yield remainder.read(board_);
  if (remainder.isImpossible()) {
    result_.verdict = Verdict::Impossible;
    co_return;
  }
  // A short local search settles the roomy boards, on which backtracking can be unlucky.
  const std::int64_t lines = std::ssize(remainder.emptyRows());
  Eviction eviction(remainder, random_);
  for (std::int64_t left = std::min(20 * lines * lines, FirstEvictionBudget); left >= 0;
       left -= Pause::Interval) {
    if (!eviction.advance(result_)) co_return;
    co_yield Pause{};
  }

  Vacancies vacancies(Rulebook(board_), lines);
  co_yield remainder.listFree(vacancies.squares);
  bool isPossible = true;
  co_yield sieve(vacancies, isPossible);
  if (!isPossible) {
    result_.verdict = Verdict::Impossible;
    co_return;
  }
  co_yield remainder.keepOnly(vacancies.squares);

  Decision decision;
  Work deciding = decideSieved(vacancies, random_, NoLimit, decision);
  Work parting = solveByParts(remainder, random_, result_);
  const bool isComplete = board_.size <= MaxCompleteSize;
  // On a small board that is sparse all over, the other two seldom beat the exact search.
  const int share = isComplete && vacancies.squares.count() < RoomyLine * lines ? 256 : 8;
  for (std::int64_t turn = 0; isComplete || turn < MostTurns; ++turn) {
    for (int left = share; left > 0 && deciding.advance(); --left) co_yield Pause{};
    if (decision.verdict != Verdict::GaveUp) break;
    if (eviction.advance(result_)) parting.advance();
    if (result_.verdict != Verdict::GaveUp) co_return;
    co_yield Pause{};
  }
  result_.verdict = decision.verdict;
  if (result_.verdict == Verdict::Solved) result_.solution = remainder.completedBy(decision.queens);
}

Work SolveJob::completeByRules() {
  Vacancies vacancies(Rulebook(board_), candidatesOf(board_));
  Decision decision;
  co_yield decide(vacancies, random_, NoLimit, decision);
  result_ = {decision.verdict, Solution(decision.queens.size())};
  for (const Square queen : decision.queens) result_.solution[queen.row] = queen.col;
}

Work SolveJob::run() {
  if (board_.size > MaxCompleteSize && isEmpty(board_)) {
    co_yield scatter(board_.size, random_, result_.solution);
    result_.verdict = Verdict::Solved;
  } else if (board_.rules == Rules::Classic) {
    co_yield completeClassic();
  } else {
    co_yield completeByRules();
  }
}

SolveResult solve(const Board& board, SolveOptions options) {
  if constexpr (ChecksInput) Check("solve").solve(board);
  SolveJob job(board, options);
  while (job.advance()) {
  }
  return std::move(job.result());
}

}  // namespace nqueens
