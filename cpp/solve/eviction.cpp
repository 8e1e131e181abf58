#include "solve/eviction.hpp"

#include <array>
#include <limits>

namespace nqueens {
namespace {

constexpr int Nobody = -1;

/// A set of lines that can be drawn from, added to and taken from in constant time.
class LineSet {
 public:
  LineSet(int size, const std::vector<int>& lines) : places_(size) {
    for (const int line : lines) add(line);
  }

  [[nodiscard]] const std::vector<int>& lines() const { return lines_; }

  void add(int line) {
    places_[line] = std::ssize(lines_);
    lines_.push_back(line);
  }

  void remove(int line) {
    places_[lines_.back()] = places_[line];
    lines_[places_[line]] = lines_.back();
    lines_.pop_back();
  }

 private:
  std::vector<int> lines_;
  std::vector<int> places_;
};

/// Queens of whom none attacks another. Each is known by her row.
class Eviction {
 public:
  Eviction(const Remainder& remainder, Random& random)
      : remainder_(remainder),
        random_(random),
        size_(remainder.size()),
        emptyRows_(size_, remainder.emptyRows()),
        emptyCols_(size_, remainder.emptyCols()),
        colOfRow_(size_),
        holders_(6 * size_, Nobody) {}

  [[nodiscard]] bool isFull() const { return emptyRows_.lines().empty(); }
  [[nodiscard]] std::int64_t squaresSeen() const { return squaresSeen_; }

  [[nodiscard]] std::vector<Square> queens() const {
    std::vector<Square> queens;
    for (const int row : remainder_.emptyRows()) queens.push_back({row, colOfRow_[row]});
    return queens;
  }

  void step() {
    // Rows and columns take turns, or a column with few free squares would wait for ever.
    const bool isRow = random_.below(2) == 0;
    const std::vector<int>& lines = (isRow ? emptyRows_ : emptyCols_).lines();
    const int line = lines[random_.below(std::ssize(lines))];

    Choice choice = bestOn(line, isRow, (isRow ? emptyCols_ : emptyRows_).lines(), 0);
    if (choice.attackers > 0) {
      // Now and then any square will do, which breaks cycles.
      const int enough = random_.below(200) == 0 ? 3 : 1;
      choice = bestOn(line, isRow, isRow ? remainder_.emptyCols() : remainder_.emptyRows(), enough);
    }
    for (const int through : linesThrough(choice.square)) {
      if (holders_[through] != Nobody) evict(holders_[through]);
    }
    place(choice.square);
  }

 private:
  struct Choice {
    Square square{};
    int attackers = std::numeric_limits<int>::max();
  };

  [[nodiscard]] std::array<int, 4> linesThrough(Square square) const {
    return {square.row, size_ + square.col, (2 * size_) + risingOf(square),
            (4 * size_) + fallingOf(square, size_)};
  }

  /// The free square of a line with the fewest attackers, or the first with no more than `enough`.
  Choice bestOn(int line, bool isRow, const std::vector<int>& crossings, int enough) {
    const int count = std::ssize(crossings);
    Choice best;
    int index = random_.below(count);
    for (int left = count; left > 0 && best.attackers > enough; --left, ++squaresSeen_) {
      if (++index == count) index = 0;
      const Square square = isRow ? Square{line, crossings[index]} : Square{crossings[index], line};
      if (!remainder_.isFree(square)) continue;
      int attackers = 0;
      for (const int through : linesThrough(square)) attackers += int{holders_[through] != Nobody};
      if (attackers < best.attackers) best = {square, attackers};
    }
    return best;
  }

  void place(Square queen) {
    for (const int through : linesThrough(queen)) holders_[through] = queen.row;
    colOfRow_[queen.row] = queen.col;
    emptyRows_.remove(queen.row);
    emptyCols_.remove(queen.col);
  }

  void evict(int row) {
    for (const int through : linesThrough({row, colOfRow_[row]})) holders_[through] = Nobody;
    emptyRows_.add(row);
    emptyCols_.add(colOfRow_[row]);
  }

  const Remainder& remainder_;
  Random& random_;
  int size_;
  std::int64_t squaresSeen_ = 0;
  LineSet emptyRows_;
  LineSet emptyCols_;
  std::vector<int> colOfRow_;
  /// The queen on each row, column, rising diagonal and falling diagonal.
  std::vector<int> holders_;
};

}  // namespace

Work searchByEviction(const Remainder& remainder, Random& random, std::int64_t budget,
                      SolveResult& result) {
  Eviction search(remainder, random);
  for (std::int64_t pauseAt = 0; !search.isFull(); search.step()) {
    if (search.squaresSeen() < pauseAt) continue;
    if (search.squaresSeen() >= budget) co_return;
    pauseAt += Pause::Interval;
    co_yield Pause{};
  }
  result = {Verdict::Solved, remainder.completedBy(search.queens())};
}

}  // namespace nqueens
