#include "search/algorithms/backjumping.hpp"

namespace nqueens {

void Backjumping::explain(Step& step) const {
  if (step.type == StepType::Conflict) step.attack = position_.attackOn(step.square);
  if (step.type != StepType::DeadEnd && step.type != StepType::Remove) return;
  std::vector<Square>& queens = step.conflictSet.emplace();
  for (Mask places = returned_; places != 0;) {
    const int place = popLowest(places);
    // The one beyond the last has just been removed.
    queens.push_back(place < queenCount() ? position_.queens()[place] : square_);
  }
}

Action Backjumping::step() {
  switch (phase_) {
    case Phase::Begin: return begin();
    case Phase::Choose: return choose();
    case Phase::Check: return check();
    default: return undo();
  }
}

Action Backjumping::begin() {
  if (position_.isFull()) return leave(movable_, {StepType::Solved, {}});
  square_ = {position_.firstEmptyRow(), -1};
  return choose();
}

Action Backjumping::choose() {
  if (++square_.col == position_.size()) {
    return leave(blamed_[square_.row], {StepType::DeadEnd, {square_.row, WholeLine}});
  }
  phase_ = Phase::Check;
  return {StepType::Try, square_};
}

Action Backjumping::check() {
  const Action conflict{StepType::Conflict, square_};
  phase_ = Phase::Choose;
  if (contains(position_.blockedColumns(square_.row), square_.col)) return conflict;
  for (int place = 0; place < queenCount(); ++place) {
    ++checks_;
    if (!rules().attacks(position_.queens()[place], square_)) continue;
    blamed_[square_.row] |= bit(place) & movable_;
    return conflict;
  }
  position_.place(square_);
  phase_ = Phase::Begin;
  return {StepType::Place, square_};
}

Action Backjumping::undo() {
  assert(phase_ == Phase::Undo);
  blamed_[square_.row] = 0;
  square_ = position_.removeLatest();
  const Action remove{StepType::Remove, square_};
  if (!contains(returned_, queenCount())) return leave(returned_, remove);
  blamed_[square_.row] |= returned_ ^ bit(queenCount());
  phase_ = Phase::Choose;
  return remove;
}

Action Backjumping::leave(Mask blamed, Action last) {
  returned_ = blamed;
  phase_ = position_.hasOnlyGivens() ? Phase::Done : Phase::Undo;
  return last;
}

}  // namespace nqueens
