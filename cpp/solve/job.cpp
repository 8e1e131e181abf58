#include "solve/job.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "board/geometry.hpp"
#include "solve/eviction.hpp"
#include "solve/exact.hpp"
#include "solve/matching.hpp"
#include "solve/scatter.hpp"

namespace nqueens {
namespace {

// Limits are amounts of work and not times, so that a seed always has the same outcome. Each is
// worth a few seconds.
constexpr std::int64_t ExactBudget = 1'000'000'000;
constexpr std::int64_t EvictionBudget = 500'000'000;

}  // namespace

SolveJob::SolveJob(Board board, SolveOptions options)
    : board_(std::move(board)), random_(options.seed), work_(run()) {
  assert(isWellFormed(board_));
}

Work SolveJob::searchExactly(const Remainder& remainder) {
  std::vector<Square> squares;
  for (const int row : remainder.emptyRows()) {
    for (const int col : remainder.emptyCols()) {
      if (!remainder.isFree({row, col})) continue;
      // Shuffled as they come: this is how the seed varies the solution.
      squares.push_back({row, col});
      std::swap(squares.back(), squares[random_.below(std::ssize(squares))]);
    }
    if (squares.size() > LineTable::MostSquares) co_return;
    if (board_.size > MaxCompleteSize) co_yield Pause{};
  }
  if (!canMatchLines(board_.size, squares)) {
    result_.verdict = Verdict::Impossible;
    co_return;
  }

  LineTable table(board_.size, std::move(squares));
  if (!table.fits()) co_return;
  ExactSearch search(table);
  co_yield search.run(board_.size > MaxCompleteSize ? ExactBudget
                                                    : std::numeric_limits<std::int64_t>::max());
  result_.verdict = search.verdict();
  if (result_.verdict == Verdict::Solved) result_.solution = remainder.completedBy(search.queens());
}

Work SolveJob::run() {
  if (board_.size > MaxCompleteSize && isEmpty(board_)) {
    co_yield scatter(board_.size, random_, result_.solution);
    result_.verdict = Verdict::Solved;
    co_return;
  }

  Remainder remainder(board_.size);
  co_yield remainder.read(board_);
  if (remainder.isImpossible()) {
    result_.verdict = Verdict::Impossible;
    co_return;
  }
  // A short local search settles the roomy boards, on which backtracking can be unlucky.
  const std::int64_t lines = std::ssize(remainder.emptyRows());
  co_yield searchByEviction(remainder, random_, std::min(20 * lines * lines, EvictionBudget),
                            result_);
  if (result_.verdict == Verdict::GaveUp) co_yield searchExactly(remainder);
  if (result_.verdict == Verdict::GaveUp) {
    co_yield searchByEviction(remainder, random_, EvictionBudget, result_);
  }
}

SolveResult solve(const Board& board, SolveOptions options) {
  SolveJob job(board, options);
  while (job.advance()) {
  }
  return std::move(job.result());
}

}  // namespace nqueens
