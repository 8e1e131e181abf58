#include "solve/learning.hpp"

#include <utility>

namespace nqueens {
namespace {

/// More lessons save few dead ends, and slow every step.
constexpr int RingSize = 2048;

constexpr bool isQueen(int claim) { return (claim & 1) == 0; }

}  // namespace

LearningSearch::LearningSearch(const Remainder& remainder, Random& random)
    : remainder_(remainder),
      random_(random),
      size_(remainder.size()),
      tallies_(2 * size_),
      clauses_((6 * size_) + RingSize),
      oldest_(6 * size_) {}

void LearningSearch::require(int line) {
  if (tallies_[line].weight > 0) return;
  restart();
  undoTo(0);
  const bool isRow = line < size_;
  for (const int crossing : isRow ? remainder_.emptyCols() : remainder_.emptyRows()) {
    const Square square = squareOn(line % size_, isRow, crossing);
    const bool isKnown = tallies_[isRow ? size_ + crossing : crossing].weight > 0;
    if (isKnown || !remainder_.isFree(square)) continue;
    const int queen = 2 * squareCount();
    spots_.push_back({.lines = linesThrough(square, size_), .favour = -random_.below(size_)});
    for (const int through : spots_.back().lines) clauses_[through].push_back(queen);
    tally(queen, 1);
  }
  holds_.resize(2 * spots_.size());
  watchers_.resize(2 * spots_.size());
  tallies_[line].weight = 1;
  required_.push_back(line);
  verdict_ = Verdict::GaveUp;
}

std::vector<Square> LearningSearch::queens() const {
  std::vector<Square> queens;
  for (const int claim : trail_) {
    const std::array<int, 4>& lines = spots_[claim >> 1].lines;
    if (isQueen(claim)) queens.push_back({lines[0], lines[1] - size_});
  }
  return queens;
}

void LearningSearch::tally(int queen, int change) {
  for (int family = 0; family < 2; ++family) {
    Tally& tally = tallies_[spots_[queen >> 1].lines[family]];
    tally.free += change;
    tally.last ^= queen;
  }
}

void LearningSearch::make(int claim, int reason) {
  if (holds(claim)) return;
  if (fails(claim)) {
    denied_ = claim;
    deniedReason_ = reason;
    return;
  }
  holds_[claim] = 1;
  trail_.push_back(claim);
  Spot& spot = spots_[claim >> 1];
  spot.depth = depth();
  spot.reason = reason;
  if (!isQueen(claim)) tally(claim ^ 1, -1);
}

void LearningSearch::undoTo(int length) {
  for (; std::ssize(trail_) > length; trail_.pop_back()) {
    holds_[trail_.back()] = 0;
    if (!isQueen(trail_.back())) tally(trail_.back() ^ 1, 1);
  }
  propagated_ = length;
}

void LearningSearch::jumpTo(int depth) {
  for (; this->depth() > depth; guessedAt_.pop_back()) undoTo(guessedAt_.back());
}

void LearningSearch::restart() {
  jumpTo(0);
  furthest_ = 0;
}

void LearningSearch::remember() {
  furthest_ = std::ssize(trail_);
  ++memories_;
  for (const int claim : trail_) {
    if (isQueen(claim)) spots_[claim >> 1].favour = memories_;
  }
}

void LearningSearch::checkLine(int line) {
  const Tally& tally = tallies_[line];
  if (tally.free > 1 || tally.weight == 0) return;
  make(tally.free == 1 ? tally.last : clauses_[line][0], line);
}

void LearningSearch::checkLessons(int failed) {
  std::vector<int>& watchers = watchers_[failed];
  for (int index = std::ssize(watchers) - 1; index >= 0 && denied_ == None; --index) {
    std::vector<int>& claims = clauses_[watchers[index]];
    const int other = claims[0] ^ claims[1] ^ failed;
    if (holds(other)) continue;
    claims[0] = other;
    claims[1] = failed;
    int place = 2;
    while (place < std::ssize(claims) && fails(claims[place])) ++place;
    work_ += place;
    if (place == std::ssize(claims)) {
      make(other, watchers[index]);
      continue;
    }
    std::swap(claims[1], claims[place]);
    watchers_[claims[1]].push_back(watchers[index]);
    watchers[index] = watchers.back();
    watchers.pop_back();
  }
}

void LearningSearch::propagate(int claim) {
  const std::array<int, 4>& lines = spots_[claim >> 1].lines;
  if (isQueen(claim)) {
    for (const int line : lines) {
      for (const int other : clauses_[line]) {
        if (other != claim && !fails(other)) make(other ^ 1, ~claim);
      }
    }
  } else {
    checkLine(lines[0]);
    checkLine(lines[1]);
  }
  checkLessons(claim ^ 1);
}

/// Takes a failed claim into the lesson.
void LearningSearch::blame(int claim) {
  Spot& spot = spots_[claim >> 1];
  if (spot.isBlamed || spot.depth == 0) return;
  if (spot.depth == depth()) {
    ++unexplained_;
  } else if (spot.reason < 0) {
    // One queen stands for all the squares that she attacks, which keeps lessons short.
    blameReason(spot.reason);
    return;
  } else {
    lesson_.push_back(claim);
  }
  spot.isBlamed = true;
}

void LearningSearch::blameReason(int reason) {
  if (reason < 0) {
    blame(~reason ^ 1);
    return;
  }
  if (reason < 2 * size_) ++tallies_[reason].weight;
  for (const int claim : clauses_[reason]) {
    if (fails(claim)) blame(claim);
  }
}

/// Takes the place of the oldest lesson. If that is the reason for a claim, the ring grows instead.
int LearningSearch::makeRoom() {
  if (++oldest_ == std::ssize(clauses_)) oldest_ = 6 * size_;
  const std::vector<int>& claims = clauses_[oldest_];
  if (claims.size() < 2) return oldest_;
  if (holds(claims[0]) && spots_[claims[0] >> 1].reason == oldest_) {
    clauses_.emplace_back();
    return std::ssize(clauses_) - 1;
  }
  for (int side = 0; side < 2; ++side) std::erase(watchers_[claims[side]], oldest_);
  return oldest_;
}

/// Explains the blamed claims since the last guess by their reasons, until only one is left.
void LearningSearch::learn() {
  ++deadEnds_;
  if (std::ssize(trail_) > furthest_) remember();
  lesson_.clear();
  blame(std::exchange(denied_, None));
  blameReason(deniedReason_);
  int place = std::ssize(trail_);
  while (unexplained_ > 0) {
    Spot& spot = spots_[trail_[--place] >> 1];
    if (std::exchange(spot.isBlamed, false) && --unexplained_ > 0) blameReason(spot.reason);
  }
  const int forced = trail_[place] ^ 1;
  lesson_.push_back(forced);
  std::swap(lesson_.front(), lesson_.back());
  int latest = 0;
  for (int index = 1; index < std::ssize(lesson_); ++index) {
    Spot& spot = spots_[lesson_[index] >> 1];
    spot.isBlamed = false;
    if (spot.depth <= latest) continue;
    latest = spot.depth;
    std::swap(lesson_[1], lesson_[index]);
  }
  jumpTo(latest);
  const int clause = makeRoom();
  for (int side = 0; side < 2 && latest > 0; ++side) watchers_[lesson_[side]].push_back(clause);
  clauses_[clause].swap(lesson_);
  make(forced, clause);
}

/// Takes the line that has the fewest free squares for its weight.
void LearningSearch::guess() {
  int best = None;
  float most = 0;
  for (const int line : required_) {
    const auto [free, last, weight] = tallies_[line];
    if ((free == 1 && holds(last)) || weight / free <= most) continue;
    best = line;
    most = weight / free;
  }
  work_ += std::ssize(required_);
  if (best == None) {
    verdict_ = Verdict::Solved;
    return;
  }
  int choice = None;
  for (const int queen : clauses_[best]) {
    if (fails(queen)) continue;
    if (choice == None || spots_[queen >> 1].favour > spots_[choice >> 1].favour) choice = queen;
  }
  // A line that is new may have had just one square all along.
  if (tallies_[best].free > 1) guessedAt_.push_back(std::ssize(trail_));
  make(choice, best);
}

bool LearningSearch::advance() {
  for (work_ = 0; work_ < int{Pause::Interval} && verdict_ == Verdict::GaveUp; work_ += 8) {
    if (denied_ != None && depth() == 0) {
      verdict_ = Verdict::Impossible;
    } else if (denied_ != None) {
      learn();
    } else if (propagated_ < std::ssize(trail_)) {
      propagate(trail_[propagated_++]);
    } else if (deadEnds_ > restartAt_) {
      restartAt_ = deadEnds_ + (deadEnds_ / 3) + 100;
      restart();
    } else {
      guess();
    }
  }
  return verdict_ == Verdict::GaveUp;
}

}  // namespace nqueens
