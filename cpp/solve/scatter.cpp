#include "solve/scatter.hpp"

#include <algorithm>
#include <utility>

#include "rules/classic_lines.hpp"
#include "solve/remainder.hpp"

namespace nqueens {
namespace {

/// The diagonals that hold a queen, a bit each, so that those of millions of queens fit the cache.
class Diagonals {
 public:
  explicit Diagonals(int size) : size_(size), words_((size / 8) + 1) {}

  [[nodiscard]] bool areSafe(Square square) const {
    return ((wordFrom(risingOf(square)) | wordFrom(fallingBit(square))) & 1) == 0;
  }

  void toggle(Square queen) {
    for (const unsigned index : {risingOf(queen), fallingBit(queen)}) {
      words_[index / MaskBits] ^= bit(index % MaskBits);
    }
  }

 private:
  [[nodiscard]] int fallingBit(Square square) const {
    return (2 * size_) + fallingOf(square, size_);
  }
  [[nodiscard]] Mask wordFrom(unsigned index) const {
    return words_[index / MaskBits] >> (index % MaskBits);
  }

  int size_;
  std::vector<Mask> words_;
};

/// Fills the rows from the top. Below the filled ones, `cols` holds the unused columns, shuffled.
class Filling {
 public:
  Filling(Solution& cols, Random& random)
      : cols_(cols), random_(random), size_(std::ssize(cols)), diagonals_(size_) {}

  bool fill(int row) { return takeUnused(row) || swapWithEarlier(row); }

 private:
  /// The unused columns are already in random order, so they are read in turn, which memory likes.
  bool takeUnused(int row) {
    constexpr int MostTries = 128;
    for (int tries = std::min(size_ - row, MostTries); tries > 0; --tries) {
      ++cursor_;
      if (cursor_ >= size_ || cursor_ < row) cursor_ = row;
      if (!diagonals_.areSafe({row, cols_[cursor_]})) continue;
      std::swap(cols_[row], cols_[cursor_]);
      diagonals_.toggle({row, cols_[row]});
      return true;
    }
    return false;
  }

  /// Takes the column of an earlier queen, who moves to an unused one.
  bool swapWithEarlier(int row) {
    constexpr int MostTries = 1 << 14;
    for (int tries = std::min(4 * row, MostTries); tries > 0; --tries) {
      const int earlier = random_.below(row);
      const int unused = row + random_.below(size_ - row);
      const Square newcomer{row, cols_[earlier]};
      const Square moved{earlier, cols_[unused]};
      if (!diagonals_.areSafe(newcomer) || !diagonals_.areSafe(moved)) continue;
      if (shareClassicLine(newcomer, moved)) continue;
      for (const Square queen : {Square{earlier, newcomer.col}, newcomer, moved}) {
        diagonals_.toggle(queen);
      }
      cols_[unused] = cols_[row];
      cols_[row] = newcomer.col;
      cols_[earlier] = moved.col;
      return true;
    }
    return false;
  }

  Solution& cols_;
  Random& random_;
  int size_;
  int cursor_ = 0;
  Diagonals diagonals_;
};

}  // namespace

Work scatter(int size, Random& random, Solution& solution) {
  assert(size >= 4);
  solution.reserve(size);
  for (int filled = 0; filled < size;) {
    solution.clear();
    for (int col = 0; col < size; ++col) {
      solution.push_back(col);
      std::swap(solution.back(), solution[random.below(col + 1)]);
      if (col % Pause::Interval == 0) co_yield Pause{};
    }
    Filling filling(solution, random);
    for (filled = 0; filled < size && filling.fill(filled); ++filled) {
      if (filled % (Pause::Interval / 4) == 0) co_yield Pause{};
    }
  }
}

}  // namespace nqueens
