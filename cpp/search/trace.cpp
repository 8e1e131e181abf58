#include "search/trace.hpp"

#include <algorithm>

#include "checks/checks.hpp"

namespace nqueens {
namespace {

AnySearch start(const Board& board, StepsOptions options) {
  const AlgorithmInfo& algorithm = algorithms()[static_cast<int>(options.algorithm)];
  assert(!algorithm.isLocal || options.until == Until::First);
  return algorithm.start(board, options.seed);
}

/// The given queens come in reading order, so that the order of a list does not change the steps.
Board withQueens(Board board, const WideSet& queens) {
  board.queens = queens.list();
  return board;
}

}  // namespace

Trace::Trace(const Board& board, StepsOptions options)
    : givens_(board.queens),
      blocked_(board.blocked),
      orientation_(board.size, options.order),
      until_(options.until),
      search_(start(orientation_.show(withQueens(board, givens_)), options)),
      outcome_(std::visit([](const auto& search) { return search.outcome(); }, search_)) {}

std::uint64_t Trace::checks() const {
  return std::visit([](const auto& search) { return search.checks(); }, search_);
}

std::vector<Square> Trace::queens() const {
  std::vector<Square> queens = givens_.list();
  const auto placed = std::visit([](const auto& search) { return search.placedQueens(); }, search_);
  for (const Square queen : placed) queens.push_back(orientation_.turnBack(queen));
  return queens;
}

std::vector<Square> Trace::freeSquares() const {
  const auto unattacked = [&](const Rulebook& rules) {
    const Board board = orientation_.show(Board{orientation_.size(), queens(), blocked_.list()});
    WideSet free = WideSet::candidates(board, rules);
    for (const Square queen : board.queens) free.remove(queen);
    return free.list();
  };
  std::vector<Square> free = std::visit(
      [&](const auto& search) {
        if constexpr (requires { search.freeSquares(); }) {
          return search.freeSquares();
        } else {
          return unattacked(search.rules());
        }
      },
      search_);
  if (!orientation_.isTurned()) return free;
  for (Square& square : free) square = orientation_.turnBack(square);
  return WideSet(free).list();
}

std::optional<Landscape> Trace::landscape() const {
  Landscape landscape;
  const Arrangement* board = nullptr;
  std::visit(
      [&]<class Search>(const Search& search) {
        if constexpr (Local<Search>) {
          board = &search.arrangement();
          landscape.temperature = search.temperature();
        }
      },
      search_);
  if (board == nullptr) return std::nullopt;
  landscape.conflicts = board->conflicts();
  for (int row = 0; row < orientation_.size(); ++row) {
    for (int col = 0; col < orientation_.size(); ++col) {
      landscape.attackers.push_back(board->attackersOf(orientation_.show(Square{row, col})));
    }
  }
  return landscape;
}

std::optional<Neighbourhood> Trace::neighbourhood() const {
  const auto* search = std::get_if<LocalSearch<HillClimbing>>(&search_);
  if (search == nullptr) return std::nullopt;
  const Arrangement& board = search->arrangement();
  Neighbourhood moves;
  if (board.queens().empty()) return moves;
  HillClimbing climber;
  climber.weigh(board);
  for (int row = 0; row < board.size(); ++row) {
    for (int col = 0; col < board.size(); ++col) {
      const Square to = orientation_.show(Square{row, col});
      if (!board.canMoveTo(to)) continue;
      moves.squares.push_back({row, col});
      moves.conflicts.push_back(board.conflicts() - board.attackersOf(board.queenOf(to.row)) +
                                board.attackersOf(to));
      if (climber.isBest(to)) moves.best.push_back({row, col});
    }
  }
  return moves;
}

std::span<const Mask> Trace::conflictSets() const {
  const auto* search = std::get_if<Backjumping>(&search_);
  return search == nullptr ? std::span<const Mask>() : search->conflictSets();
}

inline Action Trace::act(auto& search) {
  const Action action = search.step();
  ++index_;
  ++counts_[static_cast<int>(action.type)];
  const bool isSatisfied = action.type == StepType::Solved && until_ == Until::First;
  outcome_ = isSatisfied ? Outcome::Solved : search.outcome();
  return action;
}

/// Leaves at least one step before `index`.
inline void Trace::skipConflicts(auto& search, std::uint64_t index) {
  const int most = static_cast<int>(std::min<std::uint64_t>((index - index_ - 1) / 2, MaskBits));
  const int skipped = search.skipConflicts(most);
  index_ += 2 * skipped;
  counts_[static_cast<int>(StepType::Try)] += skipped;
  counts_[static_cast<int>(StepType::Conflict)] += skipped;
}

void Trace::turnBack(Step& step) const {
  if (step.attack)
    step.attack = {orientation_.turnBack(step.attack->by),
                   orientation_.turnBack(step.attack->line)};
  for (Square& square : step.squares) square = orientation_.turnBack(square);
  if (step.conflictSet) {
    for (Square& queen : *step.conflictSet) queen = orientation_.turnBack(queen);
  }
  if (step.type == StepType::Move) step.from = orientation_.turnBack(step.from);
  step.square = orientation_.turnBack(step.square);
}

Step Trace::next() {
  assert(outcome_ == Outcome::Running);
  Step step;
  std::visit(
      [&](auto& search) {
        const Action action = act(search);
        step.type = action.type;
        step.square = action.square;
        search.explain(step);
      },
      search_);
  if (step.type == StepType::Restart) {
    step.squares = queens();
  } else if (step.type == StepType::Solved) {
    step.solution.resize(orientation_.size());
    for (const Square queen : queens()) step.solution[queen.row] = queen.col;
  } else {
    turnBack(step);
  }
  return step;
}

void Trace::runTo(std::uint64_t index, std::uint64_t solutions) {
  std::visit(
      [&](auto& search) {
        while (index_ < index && countOf(StepType::Solved) < solutions &&
               outcome_ == Outcome::Running) {
          if constexpr (requires { search.skipConflicts(0); }) skipConflicts(search, index);
          act(search);
        }
      },
      search_);
}

void forEachStep(const Board& board, StepsOptions options,
                 const std::function<bool(const Step&)>& visit) {
  if constexpr (ChecksInput) Check("forEachStep").steps(board, options, visit != nullptr);
  Trace trace(board, options);
  while (trace.outcome() == Outcome::Running) {
    if (!visit(trace.next())) return;
  }
}

}  // namespace nqueens
