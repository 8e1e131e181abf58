#include "count_reference.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace nqueens::reference {
namespace {

using Set = std::uint32_t;

constexpr int Half = 14;

/// ways[even columns][odd columns] counts the placements of one colour on the given rows.
using Ways = std::vector<std::vector<std::uint32_t>>;

struct ColourSearch {
  int size;
  std::vector<Set> open;
  Ways ways = Ways(std::size_t{1} << ((size + 1) / 2));

  /// `halves` has the even columns in its low bits, and the odd ones above them.
  void extend(Set rows, Set columns, Set halves, std::uint64_t sums, std::uint64_t differences) {
    if (rows == 0) {
      std::vector<std::uint32_t>& line = ways[halves % (1U << Half)];
      line.resize(std::size_t{1} << (size / 2));
      ++line[halves >> Half];
      return;
    }
    const int row = std::countr_zero(rows);
    Set free = open[row] & ~(columns | (sums >> row) | (differences >> (size - row)));
    for (; free != 0; free &= free - 1) {
      const std::uint64_t queen = free & -free;
      const int col = std::countr_zero(free);
      extend(rows & (rows - 1), columns | queen, halves | (1U << ((col / 2) + (col % 2 * Half))),
             sums | (queen << row), differences | (queen << (size - row)));
    }
  }
};

Ways waysOf(const Board& board, int colour, Set rows) {
  ColourSearch search{.size = board.size, .open = std::vector<Set>(board.size)};
  for (int row = 0; row < board.size; ++row) {
    for (int col = (row + colour) % 2; col < board.size; col += 2) search.open[row] |= 1U << col;
  }
  for (const Square square : board.blocked) search.open[square.row] &= ~(1U << square.col);
  search.extend(rows, 0, 0, 0, 0);
  return std::move(search.ways);
}

Set everyOther(Set lines, int first) {
  Set half = 0;
  for (int index = 0; index < Half; ++index)
    half |= ((lines >> ((2 * index) + first)) & 1) << index;
  return half;
}

Set reverse(Set set, int length) {
  Set result = 0;
  for (int index = 0; index < length; ++index) result = (result << 1) | ((set >> index) & 1);
  return result;
}

template <class T>
int ascending(T a, T b) {
  return static_cast<int>(a < b) + static_cast<int>(a <= b);
}

int weight(int size, Set rows, Set evenColumns, Set oddColumns) {
  const int half = size / 2;
  const Set oddRows = everyOther(rows, 1);
  if (size % 2 == 1) {
    const auto rank = [&](Set set) { return std::min(set, reverse(set, half)); };
    return ascending(oddRows, reverse(oddRows, half)) *
           ascending(evenColumns, reverse(evenColumns, half + 1)) *
           ascending(rank(oddColumns), rank(oddRows));
  }
  const Set all = (1U << half) - 1;
  const auto rank = [&](Set set) { return std::min(set, all ^ set); };
  const auto sized = [](Set set) { return std::pair(std::popcount(set), set); };
  const Set top = rank(reverse(oddRows, half));
  return ascending(sized(oddRows), sized(all ^ oddRows)) *
         ascending(rank(everyOther(rows, 0)), top) *
         ascending(std::max(rank(evenColumns), rank(reverse(oddColumns, half))), top);
}

}  // namespace

std::uint64_t parcelValue(const Board& board, std::uint32_t parcel) {
  const int evenRowCount = (board.size + 1) / 2;
  Set rows = 0;
  for (int row = 0; row < board.size; ++row) {
    rows |= ((parcel >> ((row / 2) + (row % 2 * evenRowCount))) & 1) << row;
  }
  const Set all = (1U << board.size) - 1;
  const Ways light = waysOf(board, 0, rows);
  const Ways dark = waysOf(board, 1, all ^ rows);
  std::uint64_t value = 0;
  for (Set even = 0; even < light.size(); ++even) {
    // The columns that light leaves are counted from the other end.
    const std::vector<std::uint32_t>& rest = dark[light.size() - 1 - even];
    for (Set odd = 0; odd < std::min(light[even].size(), rest.size()); ++odd) {
      const std::uint64_t solutions = std::uint64_t{light[even][odd]} * rest[rest.size() - 1 - odd];
      if (solutions == 0) continue;
      value += solutions * (board.blocked.empty() ? weight(board.size, rows, even, odd) : 1);
    }
  }
  return value;
}

}  // namespace nqueens::reference
