#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/bits.hpp"
#include "support/work.hpp"

namespace nqueens {

/// A set of numbers from 0, of any size, as words of 64.
using BitRow = std::span<WideMask>;
using ConstBitRow = std::span<const WideMask>;

constexpr int NoBit = -1;

inline void addBit(BitRow set, int index) {
  set[index / WideMaskBits] |= wideBit(index % WideMaskBits);
}

inline void removeBit(BitRow set, int index) {
  set[index / WideMaskBits] &= ~wideBit(index % WideMaskBits);
}

inline bool hasBit(ConstBitRow set, unsigned index) {
  return ((set[index / WideMaskBits] >> (index % WideMaskBits)) & 1) != 0;
}

/// The lowest member that is `from` or more, or NoBit.
[[nodiscard]] int nextBit(ConstBitRow set, int from = 0);

/// The lowest member of both sets, or NoBit. Words before the one that holds `from` are skipped.
[[nodiscard]] int firstShared(ConstBitRow a, ConstBitRow b, int from = 0);

/// The 64 bits from `first` on, which may lie partly or wholly outside the set.
[[nodiscard]] WideMask wordFrom(ConstBitRow set, int first);

/// Rows of bits, so that work on a board of size 10,000 takes 64 squares at a time.
class BitMatrix {
 public:
  BitMatrix(int rows, int cols)
      : rows_(rows), words_((cols + WideMaskBits - 1) / WideMaskBits), bits_(rows_ * words_) {}

  [[nodiscard]] int rows() const { return rows_; }
  /// The length of a row.
  [[nodiscard]] int words() const { return words_; }

  BitRow operator[](int row) { return {&bits_[row * words_], static_cast<std::size_t>(words_)}; }
  ConstBitRow operator[](int row) const {
    return {&bits_[row * words_], static_cast<std::size_t>(words_)};
  }

  [[nodiscard]] std::int64_t count() const;

  /// Whether a pass over the rows should pause after this one.
  [[nodiscard]] bool isPauseDue(int row) const {
    return (row + 1) * words_ % Pause::Interval < static_cast<std::size_t>(words_);
  }

  /// For a matrix with as many columns as rows.
  Work transpose();

 private:
  int rows_;
  int words_;
  std::vector<WideMask> bits_;
};

}  // namespace nqueens
