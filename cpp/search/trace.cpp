#include "search/trace.hpp"

#include <algorithm>

namespace nqueens {
namespace {

std::vector<Square> listOf(const SquareSet& squares) {
  std::vector<Square> list;
  for (int row = 0; row < MaskBits; ++row) {
    for (Mask cols = squares[row]; cols != 0;) list.push_back({row, popLowest(cols)});
  }
  return list;
}

}  // namespace

Trace::Trace(const Board& board, StepsOptions options)
    : startingCandidates_(candidatesOf(board)),
      view_(board.size, options.order),
      until_(options.until),
      search_(view_.show(board)) {
  for (const Square queen : board.queens) givens_[queen.row] |= bit(queen.col);
}

Outcome Trace::outcome() const {
  if (until_ == Until::First && countOf(StepType::Solved) > 0) return Outcome::Solved;
  return search_.isExhausted() ? Outcome::Exhausted : Outcome::Running;
}

std::vector<Square> Trace::queens() const {
  std::vector<Square> queens = listOf(givens_);
  for (const Square queen : search_.position().placedQueens()) {
    queens.push_back(view_.turnBack(queen));
  }
  return queens;
}

std::vector<Square> Trace::freeSquares() const {
  SquareSet free = startingCandidates_;
  for (const Square queen : queens()) {
    removeAttacked(free, search_.position().size(), queen);
    free[queen.row] = 0;
  }
  return listOf(free);
}

inline Action Trace::act() {
  const Action action = search_.step();
  ++index_;
  ++counts_[static_cast<int>(action.type)];
  return action;
}

Step Trace::next() {
  assert(outcome() == Outcome::Running);
  const auto [type, square] = act();
  const Position& position = search_.position();
  if (type == StepType::Solved) {
    return {.type = type, .solution = view_.turnBack(position.solution())};
  }
  Step step{.type = type, .square = view_.turnBack(square)};
  if (type == StepType::Conflict) {
    if (const auto attack = position.attackOn(square)) {
      step.attack = {view_.turnBack(attack->by), view_.turnBack(attack->line)};
    }
  }
  return step;
}

void Trace::runTo(std::uint64_t index, std::uint64_t solutions) {
  if (until_ == Until::First) solutions = std::min<std::uint64_t>(solutions, 1);
  while (index_ < index && countOf(StepType::Solved) < solutions && !search_.isExhausted()) {
    const int most = static_cast<int>(std::min<std::uint64_t>((index - index_ - 1) / 2, MaskBits));
    const int skipped = search_.skipConflicts(most);
    index_ += 2 * skipped;
    counts_[static_cast<int>(StepType::Try)] += skipped;
    counts_[static_cast<int>(StepType::Conflict)] += skipped;
    act();
  }
}

void forEachStep(const Board& board, StepsOptions options,
                 const std::function<bool(const Step&)>& visit) {
  Trace trace(board, options);
  while (trace.outcome() == Outcome::Running) {
    if (!visit(trace.next())) return;
  }
}

}  // namespace nqueens
