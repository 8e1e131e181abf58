#include "solve/exact.hpp"

#include <algorithm>
#include <limits>

#include "solve/passes.hpp"

namespace nqueens {
namespace {

constexpr std::uint8_t Filled = 0xFF;
constexpr int GroupsPerWord = 4;
/// What a line gains when it is left with one free square. It gains 1 when it is left with none.
constexpr float ForcedWeight = 0.1F;

/// About 2 to the power of -strain / 8, and the same on every machine, which std::exp2 is not.
double treeSizeFor(int strain) {
  return std::bit_cast<double>(std::int64_t{std::max((8 * 1023) - strain, 8)} << 49);
}

}  // namespace

ExactSearch::ExactSearch(LineTable& table)
    : table_(table),
      words_((table.lines() + LinesPerWord - 1) / LinesPerWord),
      shallowest_(table.queens()),
      states_((table.queens() + 1) * table.vectors()),
      branchedAt_(table.queens()),
      counts_(GroupsPerWord * words_, ~Lanes{}),
      weights_(table.lines(), 1),
      queens_(table.queens()) {
  assume({});
}

std::vector<Square> ExactSearch::queens() const {
  std::vector<Square> squares(queens_.size());
  std::ranges::transform(queens_, squares.begin(), [&](int id) { return table_.square(id); });
  return squares;
}

inline std::uint64_t ExactSearch::linesBelow(int word, std::uint8_t limit) const {
  std::uint64_t lines = 0;
  for (int group = 0; group < GroupsPerWord; ++group) {
    const std::uint64_t lanes = lanesBelow(counts_[(GroupsPerWord * word) + group], limit);
    lines |= lanes << (LaneCount * group);
  }
  return lines;
}

inline void ExactSearch::recount(const Lanes* state) {
  const int planes = table_.planes();
  for (int group = 0; group < table_.groups(); ++group, state += planes + 1) {
    counts_[group] = countFree(state, state, planes);
  }
}

inline const Lanes* ExactSearch::take(int id) {
  queens_[queenCount_++] = id;
  work_ += table_.vectors();
  return table_.leftBy(id);
}

bool ExactSearch::propagate(const Lanes* from, const Lanes* left) {
  Lanes* state = stateAt(depth_);
  const int groups = table_.groups();
  const int planes = table_.planes();
  for (;; from = state) {
    const Shortage shortage = intersect(from, left, state, groups, planes);
    if (const int empty = markedLine(shortage.none); empty != None) {
      ++weights_[empty];
      ++deadEnds_;
      return false;
    }
    const int forced = markedLine(shortage.oneAtMost);
    if (forced == None) return true;
    weights_[forced] += ForcedWeight;
    left = take(table_.firstFree(state, forced));
  }
}

inline int ExactSearch::chooseLine(std::uint8_t limit) const {
  const auto* counts = reinterpret_cast<const std::uint8_t*>(counts_.data());
  // A positive float's bits sort as it does, so the line can ride along in the lowest of them.
  constexpr int LineBits = 11;
  static_assert(LineTable::MostVectors / 2 * LaneCount <= 1 << LineBits);
  constexpr int LineMask = (1 << LineBits) - 1;
  int best = None;
  for (int word = 0; word < words_; ++word) {
    for (std::uint64_t lines = linesBelow(word, limit); lines != 0; lines &= lines - 1) {
      const int line = (LinesPerWord * word) + std::countr_zero(lines);
      const float score = weights_[line] / counts[line];
      best = std::max(best, (std::bit_cast<int>(score) & ~LineMask) | line);
    }
  }
  return best == None ? None : best & LineMask;
}

/// A square is likeliest to be right where the line that crosses it has few others.
inline int ExactSearch::chooseSquare(Lanes* state, int line) {
  int best = None;
  int fewest = Filled;
  table_.forEachFree(state, line, [&](int id) {
    const int count = bytesOf(counts_.data())[table_.crossingAt(id, line)];
    if (count < fewest) best = id;
    fewest = std::min(fewest, count);
  });
  return best;
}

/// Tries each square of the short lines, and gives the loosest square of the line that seems to
/// have the smallest tree.
inline int ExactSearch::lookAhead(Lanes* state, std::uint8_t limit) {
  int best = None;
  double least = std::numeric_limits<double>::max();
  for (int word = 0; word < words_; ++word) {
    for (std::uint64_t lines = linesBelow(word, limit); lines != 0; lines &= lines - 1) {
      const int line = (LinesPerWord * word) + std::countr_zero(lines);
      // A line that is seldom left short has little to do with what makes the board hard.
      if (64 * weights_[line] * table_.lines() < deadEnds_) continue;
      double sum = 0;
      double largest = 0;
      int loosest = None;
      table_.forEachFree(state, line, [&](int id) {
        if (sum >= least) return;
        const double size =
            treeSizeFor(strainOf(state, table_.leftBy(id), table_.groups(), table_.planes()));
        work_ += table_.vectors();
        sum += size;
        if (size > largest) loosest = id;
        largest = std::max(largest, size);
      });
      if (sum < least) best = loosest;
      least = std::min(least, sum);
    }
  }
  return best;
}

inline int ExactSearch::choose(Lanes* state) {
  recount(state);
  // Looking ahead costs as much as several steps, which pays only high in a large tree.
  const int height = usualQueens_ - queenCount_;
  if (height > 2) {
    const int id = lookAhead(state, height > 7 ? 4 : 3);
    if (id != None) return id;
  }
  // Longer lines seldom win, and there are many of them.
  int line = None;
  for (int limit = 3; line == None; limit = limit == 3 ? 4 : Filled) line = chooseLine(limit);
  return chooseSquare(state, line);
}

/// The search goes on without the square of the queen that was tried one level up.
inline void ExactSearch::takeBack() {
  if (depth_ == 0) {
    verdict_ = Verdict::Impossible;
    return;
  }
  queenCount_ = branchedAt_[--depth_];
  shallowest_ = std::min(shallowest_, depth_);
  table_.remove(stateAt(depth_), queens_[queenCount_]);
}

void ExactSearch::descend(std::int64_t budget) {
  Lanes* state = stateAt(depth_);
  for (const Lanes* left = state; propagate(state, left);) {
    if (queenCount_ == std::ssize(queens_)) {
      verdict_ = Verdict::Solved;
      return;
    }
    if (work_ >= budget) return;
    state = stateAt(depth_);
    branchedAt_[depth_++] = queenCount_;
    left = take(choose(state));
  }
  takeBack();
}

void ExactSearch::assume(std::span<const Square> given) {
  verdict_ = Verdict::GaveUp;
  depth_ = queenCount_ = 0;
  Lanes* state = stateAt(0);
  std::ranges::copy(table_.start(), state);
  for (const Square queen : given) {
    const int id = table_.idOf(queen);
    if (id == LineTable::Absent || !table_.isFree(state, id)) {
      verdict_ = Verdict::Impossible;
      return;
    }
    const Lanes* left = take(id);
    for (int index = 0; index < table_.vectors(); ++index) state[index] &= left[index];
  }
}

bool ExactSearch::findNext(std::int64_t budget) {
  if (verdict_ == Verdict::Solved) {
    verdict_ = Verdict::GaveUp;
    takeBack();
  }
  while (verdict_ == Verdict::GaveUp && work_ < budget) descend(budget);
  return verdict_ == Verdict::Solved;
}

Work ExactSearch::run(std::int64_t budget) {
  // A restart loses the work so far, so the intervals grow fast: most goes into the last run.
  constexpr int Growth = 6;
  std::int64_t restartAt = 32;
  std::int64_t queensSeen = 0;
  for (std::int64_t turn = 1; verdict_ == Verdict::GaveUp && work_ < budget; ++turn) {
    if (deadEnds_ >= restartAt && depth_ > 0) {
      restartAt *= Growth;
      // A run that has lately come back near the top has a fair share of its tree behind it.
      if (shallowest_ > table_.queens() / 4) {
        depth_ = 0;
        queenCount_ = branchedAt_[0];
      }
      shallowest_ = table_.queens();
    }
    if (!findNext(work_ + (Pause::Interval / 2))) co_yield Pause{};
    queensSeen += queenCount_;
    usualQueens_ = queensSeen / turn;
  }
}

}  // namespace nqueens
