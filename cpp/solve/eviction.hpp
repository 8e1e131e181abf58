#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "nqueens/solve.hpp"
#include "solve/remainder.hpp"
#include "support/random.hpp"

namespace nqueens {

/// Local search for a classic board with given queens or blocked squares. It puts a queen on an
/// empty line, where she is attacked least, and evicts her attackers. It can find, but never
/// disprove. Every empty line must have a free square.
class Eviction {
 public:
  /// A line with fewer free squares is searched from a list of them.
  static constexpr int LongLine = 128;

  Eviction(const Remainder& remainder, Random& random);

  /// Before the search begins, adds a queen who is never evicted.
  void pin(Square queen) { place(queen, Pinned); }

  /// Works until a pause is due. Returns false once it has put a solution in `result`, or has found
  /// one line empty `patience` times.
  bool advance(SolveResult& result, std::int64_t patience = Endless);

  /// Whether a row or column, as `linesThrough` numbers them, has often been empty for its number
  /// of free squares. A line that has used up a patience of LongLine has.
  [[nodiscard]] bool isTight(int line) const {
    return 8 * timesEmpty_[line] >= (freeOn_[line].empty() ? LongLine : std::ssize(freeOn_[line]));
  }

 private:
  static constexpr std::int64_t Endless = std::numeric_limits<std::int64_t>::max();
  /// A pinned queen counts as more attackers than a square can have.
  static constexpr int Pinned = 5;

  /// A set of lines that can be drawn from, added to and taken from in constant time.
  class LineSet {
   public:
    LineSet(int size, const std::vector<int>& lines);

    [[nodiscard]] const std::vector<int>& lines() const { return lines_; }
    void add(int line);
    void remove(int line);

   private:
    std::vector<int> lines_;
    std::vector<int> places_;
  };

  struct Choice {
    Square square{};
    int attackers = Pinned;
  };

  Choice bestOn(int line, bool isRow, const std::vector<int>& crossings, int enough);
  void place(Square queen, int load);
  void evict(int row);
  const std::vector<int>& crossingsOf(int line, bool isRow);
  void fill(int line, bool isRow);

  const Remainder& remainder_;
  Random& random_;
  int size_;
  int work_ = 0;
  LineSet emptyRows_;
  LineSet emptyCols_;
  std::vector<int> colOfRow_;
  /// For each line: how many attackers its queen counts as, or 0 if it has none, and her row.
  std::vector<int> loads_;
  std::vector<int> holders_;
  std::vector<std::int64_t> timesEmpty_;
  /// Once a row or column has had no safe square: where the first LongLine of its free squares are.
  std::vector<std::vector<int>> freeOn_;
};

}  // namespace nqueens
