#include "search/lookout.hpp"

#include <algorithm>

#include "solve/decide.hpp"

namespace nqueens {

bool Lookout::findNext(Enumerator& search, std::int64_t& budget) {
  while (budget > 0 && !search.isFinished()) {
    if (triesLeft_ == 0) {
      ask(search);
      budget -= patience_;
      continue;
    }
    const std::int64_t allowed = std::min(budget, triesLeft_);
    std::int64_t unused = allowed;
    const bool isFound = search.findNext(unused);
    budget -= allowed - unused;
    triesLeft_ = isFound ? patience_ : triesLeft_ - (allowed - unused);
    if (isFound) return true;
  }
  return false;
}

void Lookout::ask(Enumerator& search) {
  const std::span<const int> placed = search.placed();
  const int shared = std::ranges::mismatch(placed, cols_).in1 - placed.begin();
  const int row = std::min(cleared_, shared + 1);
  triesLeft_ = patience_;
  if (row > std::ssize(placed)) return;

  Vacancies vacancies(search.rules(), search.openFrom(row), row);
  Random random(0);
  Decision decision;
  // Nothing can interrupt a question. That about the whole board is asked once, and is worth most.
  decide(vacancies, random, (row == 0 ? 32 : 4) * BudgetPerMillisecond, decision).finish();

  std::ranges::copy(placed, cols_.begin());
  for (const Square queen : decision.queens) cols_[queen.row] = queen.col;
  cleared_ = decision.verdict == Verdict::Solved ? MaskBits : row + 1;
  if (decision.verdict != Verdict::Impossible) return;
  search.abandon(row);
  // One hopeless subtree is usually followed by more.
  triesLeft_ = patience_ / 8;
}

}  // namespace nqueens
