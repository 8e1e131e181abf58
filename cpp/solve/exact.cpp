#include "solve/exact.hpp"

#include <algorithm>

namespace nqueens {
namespace {

constexpr int None = -1;

}  // namespace

ExactSearch::ExactSearch(LineTable& table, Random& random)
    : table_(table),
      random_(random),
      states_(((table.lines() / 2) + 1) * table.vectors()),
      levels_((table.lines() / 2) + 1),
      counts_(table.groups()),
      weights_(table.groups() * LaneCount, 1),
      queens_(table.lines() / 2) {
  std::ranges::copy(table.start(), states_.begin());
}

std::vector<Square> ExactSearch::queens() const {
  std::vector<Square> squares(queens_.size());
  std::ranges::transform(queens_, squares.begin(), [&](int id) { return table_.square(id); });
  return squares;
}

int ExactSearch::firstFreeOn(Lanes* state, int line) const {
  const std::uint8_t* lane = bytesOf(state) + table_.byteOf(line);
  for (int plane = 0; plane < table_.planes(); ++plane) {
    lane += LaneCount;
    if (*lane != 0) return table_.idAt(line, (8 * plane) + std::countr_zero(*lane));
  }
  return None;
}

void ExactSearch::place(Lanes* state, int id) {
  const Lanes* left = table_.leftBy(id);
  const int vectors = table_.vectors();
  for (int index = 0; index < vectors; ++index) state[index] &= left[index];
  queens_[queenCount_++] = id;
  work_ += vectors;
}

bool ExactSearch::propagate(Lanes* state) {
  for (;;) {
    int forced = None;
    const Lanes* vector = state;
    for (int group = 0; group < table_.groups(); ++group) {
      Lanes counts = ~*vector++;
      for (int plane = 0; plane < table_.planes(); ++plane) counts += popcounts(*vector++);
      counts_[group] = counts;
      if (const Mask empty = lanesHolding(counts, 0); empty != 0) {
        ++weights_[(group * LaneCount) + std::countr_zero(empty)];
        ++deadEnds_;
        return false;
      }
      if (const Mask single = lanesHolding(counts, 1); single != 0) {
        forced = (group * LaneCount) + std::countr_zero(single);
      }
    }
    if (forced == None) return true;
    place(state, firstFreeOn(state, forced));
  }
}

int ExactSearch::chooseLine() {
  int best = 0;
  float bestScore = 0;
  for (int line = 0; line < table_.lines(); ++line) {
    const int count = bytesOf(counts_.data())[line];
    if (count == 0xFF || weights_[line] <= bestScore * count) continue;
    best = line;
    bestScore = weights_[line] / count;
  }
  return best;
}

int ExactSearch::chooseSquare(Lanes* state, int line) { return firstFreeOn(state, line); }

void ExactSearch::step() {
  Lanes* state = stateAt(depth_);
  if (!propagate(state)) {
    if (depth_ == 0) verdict_ = Verdict::Impossible;
    if (depth_ == 0) return;
    --depth_;
    queenCount_ = levels_[depth_].queenCount;
    table_.remove(stateAt(depth_), queens_[queenCount_]);
  } else if (queenCount_ == std::ssize(queens_)) {
    verdict_ = Verdict::Solved;
  } else {
    const int line = chooseLine();
    levels_[depth_] = {line, queenCount_};
    Lanes* next = stateAt(++depth_);
    std::copy_n(state, table_.vectors(), next);
    place(next, chooseSquare(state, line));
  }
}

Work ExactSearch::run(std::int64_t budget) {
  std::int64_t interval = 32;
  std::int64_t restartAt = interval;
  while (verdict_ == Verdict::GaveUp && work_ < budget) {
    for (int steps = 0; steps < 64 && verdict_ == Verdict::GaveUp; ++steps) step();
    if (verdict_ == Verdict::GaveUp && deadEnds_ >= restartAt && depth_ > 0) {
      depth_ = 0;
      queenCount_ = levels_[0].queenCount;
      interval *= 2;
      restartAt = deadEnds_ + interval;
    }
    co_yield Pause{};
  }
}

}  // namespace nqueens
