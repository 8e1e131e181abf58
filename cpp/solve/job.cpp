#include "solve/job.hpp"

#include <algorithm>
#include <utility>

#include "board/candidates.hpp"
#include "board/geometry.hpp"
#include "checks/checks.hpp"
#include "solve/decide.hpp"
#include "solve/eviction.hpp"
#include "solve/scatter.hpp"

namespace nqueens {
namespace {

// Limits are amounts of work and not times, so that a seed always has the same outcome. Each is
// worth a few seconds.
constexpr std::int64_t ExactBudget = 1'000'000'000;
constexpr std::int64_t EvictionBudget = 500'000'000;
/// Small enough not to hold up a proof that a huge board is impossible.
constexpr std::int64_t FirstEvictionBudget = 10'000'000;
/// With fewer free squares to a line than this, local search seldom beats the exact one.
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
  const std::int64_t roomyBudget = std::min(20 * lines * lines, EvictionBudget);
  co_yield searchByEviction(remainder, random_, std::min(roomyBudget, FirstEvictionBudget),
                            result_);
  if (result_.verdict != Verdict::GaveUp) co_return;

  Vacancies vacancies(Rulebook(board_), lines);
  co_yield remainder.listFree(vacancies.squares);
  Decision decision;
  const bool isComplete = board_.size <= MaxCompleteSize;
  Work deciding = decide(vacancies, random_, isComplete ? NoLimit : ExactBudget, decision);
  Work evicting = searchByEviction(remainder, random_, roomyBudget + EvictionBudget, result_);
  // With no limit on the exact search, the long local search can only run by turns with it.
  const bool takesTurns = isComplete && vacancies.squares.count() > RoomyLine * lines;
  for (int turn = 1; deciding.advance(); ++turn) {
    if (takesTurns && turn % 4 == 0) evicting.advance();
    if (result_.verdict == Verdict::Solved) co_return;
    co_yield Pause{};
  }
  result_.verdict = decision.verdict;
  if (result_.verdict == Verdict::Solved) result_.solution = remainder.completedBy(decision.queens);
  if (result_.verdict != Verdict::GaveUp) co_return;

  remainder.keepOnly(vacancies.squares);
  co_yield std::move(evicting);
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
