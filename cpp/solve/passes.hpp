#pragma once

// The exact search's passes over a state, which `LineTable` lays out.

#include <bit>
#include <cstdint>

#include "solve/lanes.hpp"

namespace nqueens {

/// For each lane, the mark of a group whose open line in that lane has so few free squares, or 0.
struct Shortage {
  Lanes none{};
  Lanes oneAtMost{};
};

/// One of the lines that have a mark, or -1.
inline int markedLine(Lanes marks) {
  const std::uint32_t lanes = lanesBelow(marks, 1) ^ 0xFFFF;
  if (lanes == 0) return -1;
  const int lane = std::countr_zero(lanes);
  return (LaneCount * (marks[lane] - 1)) + lane;
}

/// Writes what is left of one state into another, which may be the same.
inline Shortage intersect(const Lanes* from, const Lanes* left, Lanes* to, int groups, int planes) {
  const auto next = [&] { return *to++ = *from++ & *left++; };
  Shortage shortage;
  for (; groups > 0; --groups) {
    const Lanes marks = next();
    Lanes any = next();
    Lanes several = any & (any - 1);
    const auto add = [&](Lanes free) {
      several |= (free & (free - 1)) | lesser(any, free);
      any |= free;
    };
    // The hardest boards have just two planes, so these are kept out of the loop.
    add(next());
    for (int plane = 2; plane < planes; ++plane) add(next());
    shortage.none = greater(shortage.none, lesser(marks, any == 0));
    shortage.oneAtMost = greater(shortage.oneAtMost, lesser(marks, several == 0));
  }
  return shortage;
}

/// The free squares that are left on each line of a group, or 255 if it has a queen.
inline Lanes countFree(const Lanes* state, const Lanes* left, int planes) {
  const auto countAt = [&](int plane) { return popcounts(state[plane] & left[plane]); };
  Lanes counts = ((state[0] & left[0]) == 0) + countAt(1) + countAt(2);
  for (int plane = 3; plane <= planes; ++plane) counts += countAt(plane);
  return counts;
}

/// How short of squares the lines are left: 16 for each with one, 5 for two, and 2 for three.
inline int strainOf(const Lanes* state, const Lanes* left, int groups, int planes) {
  Pairs sums{};
  for (; groups > 0; --groups, state += planes + 1, left += planes + 1) {
    const Lanes counts = countFree(state, left, planes);
    const auto strains = Pairs(((counts < 2) & 11) + ((counts < 3) & 3) + ((counts < 4) & 2));
    sums += (strains & 0xFF) + (strains >> 8);
  }
  return sumOf(sums);
}

}  // namespace nqueens
