#include "solve/eviction.hpp"

namespace nqueens {

Eviction::LineSet::LineSet(int size, const std::vector<int>& lines) : places_(size) {
  for (const int line : lines) add(line);
}

void Eviction::LineSet::add(int line) {
  places_[line] = std::ssize(lines_);
  lines_.push_back(line);
}

void Eviction::LineSet::remove(int line) {
  places_[lines_.back()] = places_[line];
  lines_[places_[line]] = lines_.back();
  lines_.pop_back();
}

Eviction::Eviction(const Remainder& remainder, Random& random)
    : remainder_(remainder),
      random_(random),
      size_(remainder.size()),
      emptyRows_(size_, remainder.emptyRows()),
      emptyCols_(size_, remainder.emptyCols()),
      colOfRow_(size_),
      loads_(6 * size_),
      holders_(6 * size_),
      timesEmpty_(2 * size_),
      freeOn_(2 * size_) {}

/// The free square of a line with the fewest attackers, or the first with no more than `enough`.
Eviction::Choice Eviction::bestOn(int line, bool isRow, const std::vector<int>& crossings,
                                  int enough) {
  const int count = std::ssize(crossings);
  Choice best;
  int index = random_.below(count);
  int left = count;
  for (; left > 0 && best.attackers > enough; --left) {
    if (++index == count) index = 0;
    const Square square = squareOn(line, isRow, crossings[index]);
    if (!remainder_.isFree(square)) continue;
    const auto [row, col, rising, falling] = linesThrough(square, size_);
    const int attackers = loads_[row] + loads_[col] + loads_[rising] + loads_[falling];
    if (attackers < best.attackers) best = {square, attackers};
  }
  // Choosing a line and moving its queens is worth some squares too.
  work_ += count - left + 16;
  return best;
}

void Eviction::place(Square queen, int load) {
  for (const int through : linesThrough(queen, size_)) {
    loads_[through] = load;
    holders_[through] = queen.row;
  }
  colOfRow_[queen.row] = queen.col;
  emptyRows_.remove(queen.row);
  emptyCols_.remove(queen.col);
}

void Eviction::evict(int row) {
  for (const int through : linesThrough({row, colOfRow_[row]}, size_)) loads_[through] = 0;
  emptyRows_.add(row);
  emptyCols_.add(colOfRow_[row]);
}

/// The crossings of a line that are worth looking at.
const std::vector<int>& Eviction::crossingsOf(int line, bool isRow) {
  const std::vector<int>& all = isRow ? remainder_.emptyCols() : remainder_.emptyRows();
  std::vector<int>& free = freeOn_[isRow ? line : size_ + line];
  if (free.empty()) {
    for (auto next = all.begin(); next != all.end() && std::ssize(free) < LongLine; ++next) {
      if (remainder_.isFree(squareOn(line, isRow, *next))) free.push_back(*next);
      ++work_;
    }
  }
  return std::ssize(free) < LongLine ? free : all;
}

void Eviction::fill(int line, bool isRow) {
  Choice choice = bestOn(line, isRow, (isRow ? emptyCols_ : emptyRows_).lines(), 0);
  if (choice.attackers > 0) {
    // Now and then any square will do, which breaks cycles.
    const int enough = random_.below(1000) == 0 ? 3 : 1;
    choice = bestOn(line, isRow, crossingsOf(line, isRow), enough);
  }
  if (choice.attackers == Pinned) return;
  for (const int through : linesThrough(choice.square, size_)) {
    if (loads_[through] != 0) evict(holders_[through]);
  }
  place(choice.square, 1);
}

bool Eviction::advance(SolveResult& result, std::int64_t patience) {
  for (work_ = 0; !emptyRows_.lines().empty();) {
    if (work_ >= int{Pause::Interval}) return true;
    // Rows and columns take turns, or a column with few free squares would wait for ever.
    const bool isRow = random_.below(2) == 0;
    const std::vector<int>& lines = (isRow ? emptyRows_ : emptyCols_).lines();
    const int line = lines[random_.below(std::ssize(lines))];
    if (++timesEmpty_[isRow ? line : size_ + line] == patience) return false;
    fill(line, isRow);
  }
  std::vector<Square> queens;
  for (const int row : remainder_.emptyRows()) queens.push_back({row, colOfRow_[row]});
  result = {Verdict::Solved, remainder_.completedBy(queens)};
  return false;
}

}  // namespace nqueens
