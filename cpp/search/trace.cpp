#include "search/trace.hpp"

#include <algorithm>

#include "checks/checks.hpp"

namespace nqueens {
namespace {

AnySearch start(const Board& board, StepsOptions options, Orientation orientation) {
  const AlgorithmInfo& algorithm = algorithms()[static_cast<int>(options.algorithm)];
  assert(!algorithm.isLocal || options.until == Until::First);
  for (Square& queen : options.start) queen = orientation.show(queen);
  // The given queens come in reading order, so that the order of a list does not change the steps.
  Board ordered = board;
  ordered.queens = WideSet(board.queens).list();
  return algorithm.start(orientation.show(std::move(ordered)), options);
}

}  // namespace

Trace::Trace(const Board& board, const StepsOptions& options)
    : at_{.givens = WideSet(board.queens),
          .blocked = WideSet(board.blocked),
          .orientation = {board.size, options.order},
          .until = options.until,
          .search = start(board, options, {board.size, options.order})} {
  std::visit(
      [&]<class Search>(const Search& search) {
        at_.outcome = search.outcome();
        if constexpr (KeepsPopulation<Search>) room_.resize(search.roomNeeded());
      },
      at_.search);
}

std::uint64_t Trace::checks() const {
  return std::visit([](const auto& search) { return search.checks(); }, at_.search);
}

std::vector<Square> Trace::queens() const {
  std::vector<Square> queens = at_.givens.list();
  const auto placed =
      std::visit([](const auto& search) { return search.placedQueens(); }, at_.search);
  for (const Square queen : placed) queens.push_back(at_.orientation.turnBack(queen));
  return queens;
}

template <class Search>
inline Action Trace::act(Search& search) {
  Action action;
  if constexpr (KeepsPopulation<Search>) {
    action = search.step(room_);
  } else {
    action = search.step();
  }
  ++at_.index;
  ++at_.counts[static_cast<int>(action.type)];
  const bool isSatisfied = action.type == StepType::Solved && at_.until == Until::First;
  at_.outcome = isSatisfied ? Outcome::Solved : search.outcome();
  return action;
}

/// Leaves at least one step before `index`.
inline void Trace::skipConflicts(auto& search, std::uint64_t index) {
  const int most = static_cast<int>(std::min<std::uint64_t>((index - at_.index - 1) / 2, MaskBits));
  const int skipped = search.skipConflicts(most);
  at_.index += 2 * skipped;
  at_.counts[static_cast<int>(StepType::Try)] += skipped;
  at_.counts[static_cast<int>(StepType::Conflict)] += skipped;
}

void Trace::turnBack(Step& step) const {
  if (step.attack)
    step.attack = {at_.orientation.turnBack(step.attack->by),
                   at_.orientation.turnBack(step.attack->line)};
  for (Square& square : step.squares) square = at_.orientation.turnBack(square);
  if (step.conflictSet) {
    for (Square& queen : *step.conflictSet) queen = at_.orientation.turnBack(queen);
  }
  if (step.type == StepType::Move || step.type == StepType::Mutate)
    step.from = at_.orientation.turnBack(step.from);
  step.square = at_.orientation.turnBack(step.square);
}

Step Trace::next() {
  assert(at_.outcome == Outcome::Running);
  Step step;
  std::visit(
      [&](auto& search) {
        const Action action = act(search);
        step.type = action.type;
        step.square = action.square;
        search.explain(step);
      },
      at_.search);
  if (step.type == StepType::Restart || step.type == StepType::Child) {
    step.squares = queens();
  } else if (step.type == StepType::Solved) {
    step.solution.resize(at_.orientation.size());
    for (const Square queen : queens()) step.solution[queen.row] = queen.col;
  } else {
    turnBack(step);
  }
  return step;
}

void Trace::runTo(std::uint64_t index, std::uint64_t solutions) {
  std::visit(
      [&](auto& search) {
        while (at_.index < index && countOf(StepType::Solved) < solutions &&
               at_.outcome == Outcome::Running) {
          if constexpr (requires { search.skipConflicts(0); }) skipConflicts(search, index);
          act(search);
        }
      },
      at_.search);
}

void forEachStep(const Board& board, const StepsOptions& options,
                 const std::function<bool(const Step&)>& visit) {
  if constexpr (ChecksInput) Check("forEachStep").steps(board, options, visit != nullptr);
  Trace trace(board, options);
  while (trace.outcome() == Outcome::Running) {
    if (!visit(trace.next())) return;
  }
}

}  // namespace nqueens
