#include "solve/exact.hpp"

#include <algorithm>

namespace nqueens {
namespace {

constexpr std::uint8_t Filled = 0xFF;
constexpr int GroupsPerWord = 4;

/// With `Planes` known, the compiler unrolls the inner loop. 0 stands for any number.
template <int Planes>
Lanes countFree(const Lanes* state, int groups, int planes, Lanes* counts) {
  Lanes fewest = ~Lanes{};
  for (int group = 0; group < groups; ++group) {
    Lanes count = ~*state++;
    for (int left = Planes > 0 ? Planes : planes; left > 0; --left) count += popcounts(*state++);
    counts[group] = count;
    fewest = lesser(fewest, count);
  }
  return fewest;
}

}  // namespace

ExactSearch::ExactSearch(LineTable& table)
    : table_(table),
      words_((table.lines() + LinesPerWord - 1) / LinesPerWord),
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

inline int ExactSearch::recount(const Lanes* state) {
  // The hardest boards have between 9 and 16 free squares on their fullest line.
  const int planes = table_.planes();
  const Lanes fewest = planes == 2 ? countFree<2>(state, table_.groups(), planes, counts_.data())
                                   : countFree<0>(state, table_.groups(), planes, counts_.data());
  return int{lanesBelow(fewest, 1) == 0} + int{lanesBelow(fewest, 2) == 0};
}

inline void ExactSearch::place(const Lanes* from, Lanes* to, int id) {
  const Lanes* left = table_.leftBy(id);
  const int vectors = table_.vectors();
#pragma GCC unroll 4
  for (int index = 0; index < vectors; ++index) to[index] = from[index] & left[index];
  queens_[queenCount_++] = id;
  work_ += vectors;
}

inline bool ExactSearch::placeForced(Lanes* state, int fewest) {
  for (int word = 0; word < words_; ++word) {
    for (std::uint64_t lines = linesBelow(word, fewest + 1); lines != 0; lines &= lines - 1) {
      const int line = (LinesPerWord * word) + std::countr_zero(lines);
      // The queens of this same round may have filled the line, or taken its last square.
      if (!table_.isOpen(state, line)) continue;
      int only = None;
      table_.forEachFree(state, line, [&](int id) { only = id; });
      if (only == None) {
        ++weights_[line];
        ++deadEnds_;
        return false;
      }
      place(state, state, only);
    }
  }
  return true;
}

inline bool ExactSearch::propagate(Lanes* state) {
  for (int fewest = recount(state); fewest < 2; fewest = recount(state)) {
    if (!placeForced(state, fewest)) return false;
  }
  return true;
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

/// The search goes on without the square of the queen that was tried one level up.
inline void ExactSearch::takeBack() {
  if (depth_ == 0) {
    verdict_ = Verdict::Impossible;
    return;
  }
  queenCount_ = branchedAt_[--depth_];
  table_.remove(stateAt(depth_), queens_[queenCount_]);
}

void ExactSearch::step() {
  Lanes* state = stateAt(depth_);
  if (!propagate(state)) {
    takeBack();
  } else if (queenCount_ == std::ssize(queens_)) {
    verdict_ = Verdict::Solved;
  } else {
    // Lines with more than three free squares seldom win, and there are many of them.
    int line = chooseLine(4);
    if (line == None) line = chooseLine(Filled);
    branchedAt_[depth_] = queenCount_;
    place(state, stateAt(++depth_), chooseSquare(state, line));
  }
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
    place(state, state, id);
  }
}

bool ExactSearch::findNext(std::int64_t budget) {
  if (verdict_ == Verdict::Solved) {
    verdict_ = Verdict::GaveUp;
    takeBack();
  }
  while (verdict_ == Verdict::GaveUp && work_ < budget) step();
  return verdict_ == Verdict::Solved;
}

Work ExactSearch::run(std::int64_t budget) {
  // A restart loses the work so far, so the intervals grow fast: most goes into the last run.
  constexpr int Growth = 6;
  std::int64_t restartAt = 32;
  while (verdict_ == Verdict::GaveUp && work_ < budget) {
    if (deadEnds_ >= restartAt && depth_ > 0) {
      depth_ = 0;
      queenCount_ = branchedAt_[0];
      restartAt *= Growth;
    }
    if (!findNext(work_ + (Pause::Interval / 2))) co_yield Pause{};
  }
}

}  // namespace nqueens
