#include "solve/bit_matrix.hpp"

#include <algorithm>
#include <array>

namespace nqueens {
namespace {

using Block = std::array<WideMask, WideMaskBits>;

/// Swaps the two off-diagonal quarters of the block, then of each quarter, and so on down.
void transposeBlock(Block& block) {
  WideMask low = ~WideMask{0};
  for (int half = WideMaskBits / 2; half > 0; half /= 2) {
    low ^= low << half;
    for (int row = 0; row < WideMaskBits; row = (row + half + 1) & ~half) {
      const WideMask difference = ((block[row] >> half) ^ block[row + half]) & low;
      block[row] ^= difference << half;
      block[row + half] ^= difference;
    }
  }
}

}  // namespace

int nextBit(ConstBitRow set, int from) {
  WideMask wanted = ~WideMask{0} << (from % WideMaskBits);
  for (int word = from / WideMaskBits; word < std::ssize(set); ++word, wanted = ~WideMask{0}) {
    const WideMask members = set[word] & wanted;
    if (members != 0) return (WideMaskBits * word) + std::countr_zero(members);
  }
  return NoBit;
}

int firstShared(ConstBitRow a, ConstBitRow b, int from) {
  for (int word = from / WideMaskBits; word < std::ssize(a); ++word) {
    const WideMask shared = a[word] & b[word];
    if (shared != 0) return (WideMaskBits * word) + std::countr_zero(shared);
  }
  return NoBit;
}

WideMask wordFrom(ConstBitRow set, int first) {
  const auto wordAt = [&](std::size_t word) { return word < set.size() ? set[word] : 0; };
  // Unlike division, these round a negative number down.
  const int word = first >> 6;
  const int shift = first & (WideMaskBits - 1);
  return (wordAt(word) >> shift) | (wordAt(word + 1) << 1 << (WideMaskBits - 1 - shift));
}

std::int64_t BitMatrix::count() const {
  std::int64_t count = 0;
  for (const WideMask word : bits_) count += std::popcount(word);
  return count;
}

Work BitMatrix::transpose() {
  const auto rowsIn = [&](int band) {
    return std::min(WideMaskBits, rows_ - (WideMaskBits * band));
  };
  const auto wordAt = [&](int band, int row, int word) -> WideMask& {
    return (*this)[(WideMaskBits * band) + row][word];
  };
  for (int down = 0; down < words_; ++down) {
    for (int across = down; across < words_; ++across) {
      Block upper{};
      Block lower{};
      for (int row = 0; row < rowsIn(down); ++row) upper[row] = wordAt(down, row, across);
      for (int row = 0; row < rowsIn(across); ++row) lower[row] = wordAt(across, row, down);
      transposeBlock(upper);
      transposeBlock(lower);
      for (int row = 0; row < rowsIn(down); ++row) wordAt(down, row, across) = lower[row];
      for (int row = 0; row < rowsIn(across); ++row) wordAt(across, row, down) = upper[row];
    }
    co_yield Pause{};
  }
}

}  // namespace nqueens
