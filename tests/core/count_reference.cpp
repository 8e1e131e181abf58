#include "count_reference.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace nqueens::reference {
namespace {

using Set = std::uint32_t;

/// ways[columns] counts the placements of one colour on the given rows.
struct ColourSearch {
  int size;
  std::vector<Set> open;
  std::vector<std::uint32_t> ways = std::vector<std::uint32_t>(std::size_t{1} << size);

  void extend(Set rows, Set columns, std::uint64_t sums, std::uint64_t differences) {
    if (rows == 0) {
      ++ways[columns];
      return;
    }
    const int row = std::countr_zero(rows);
    Set free = open[row] & ~(columns | (sums >> row) | (differences >> (size - row)));
    for (; free != 0; free &= free - 1) {
      const std::uint64_t queen = free & -free;
      extend(rows & (rows - 1), columns | queen, sums | (queen << row),
             differences | (queen << (size - row)));
    }
  }
};

std::vector<std::uint32_t> waysOf(const Board& board, int colour, Set rows) {
  ColourSearch search{.size = board.size, .open = std::vector<Set>(board.size)};
  for (int row = 0; row < board.size; ++row) {
    for (int col = (row + colour) % 2; col < board.size; col += 2) search.open[row] |= 1U << col;
  }
  for (const Square square : board.blocked) search.open[square.row] &= ~(1U << square.col);
  search.extend(rows, 0, 0, 0);
  return std::move(search.ways);
}

Set everyOther(Set lines, int first) {
  Set half = 0;
  for (int index = 0; index < 12; ++index) half |= ((lines >> ((2 * index) + first)) & 1) << index;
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

int weight(int size, Set rows, Set columns) {
  const int half = size / 2;
  const Set oddRows = everyOther(rows, 1);
  const Set evenColumns = everyOther(columns, 0);
  const Set oddColumns = everyOther(columns, 1);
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

std::uint64_t unitValue(const Board& board, std::uint32_t unit) {
  const int evenRowCount = (board.size + 1) / 2;
  Set rows = 0;
  for (int row = 0; row < board.size; ++row) {
    rows |= ((unit >> ((row / 2) + (row % 2 * evenRowCount))) & 1) << row;
  }
  const Set all = (1U << board.size) - 1;
  const std::vector<std::uint32_t> light = waysOf(board, 0, rows);
  const std::vector<std::uint32_t> dark = waysOf(board, 1, all ^ rows);
  std::uint64_t value = 0;
  for (Set columns = 0; columns <= all; ++columns) {
    const std::uint64_t solutions = std::uint64_t{light[columns]} * dark[all ^ columns];
    if (solutions == 0) continue;
    value += solutions * (board.blocked.empty() ? weight(board.size, rows, columns) : 1);
  }
  return value;
}

}  // namespace nqueens::reference
