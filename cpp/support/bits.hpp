#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

namespace nqueens {

/// A set of small numbers, such as the columns of one row.
using Mask = std::uint32_t;

constexpr int MaskBits = 32;

/// A set of squares, as the columns of each row.
using SquareSet = std::array<Mask, MaskBits>;

constexpr Mask bit(int index) {
  assert(index >= 0 && index < MaskBits);
  return Mask{1} << index;
}

constexpr bool contains(Mask set, int index) { return (set & bit(index)) != 0; }

/// The set of 0 to count - 1.
constexpr Mask firstBits(int count) {
  assert(count >= 0 && count <= MaskBits);
  return static_cast<Mask>((std::uint64_t{1} << count) - 1);
}

/// Removes the lowest member and returns it.
constexpr int popLowest(Mask& set) {
  assert(set != 0);
  const int lowest = std::countr_zero(set);
  set &= set - 1;
  return lowest;
}

/// For boards too large for a Mask.
using WideMask = std::uint64_t;

constexpr int WideMaskBits = 64;

constexpr WideMask wideBit(int index) { return WideMask{1} << index; }

}  // namespace nqueens
