#include "nqueens/mark.hpp"

#include <algorithm>
#include <cassert>

#include "checks/checks.hpp"
#include "nqueens/search.hpp"

namespace nqueens {
namespace {

/// A list of columns as one number, which sorts as the list does.
using Key = std::uint64_t;

constexpr int ColumnBits = 4;
static_assert(MaxMarkSize <= (1 << ColumnBits) && MaxMarkSize * ColumnBits < 64);

/// Gives a key that no solution has, for a list that does not fit the board.
Key keyOf(const Solution& columns, int size) {
  constexpr Key Misfit = ~Key{0};
  if (std::ssize(columns) != size) return Misfit;
  Key key = 0;
  for (const int col : columns) {
    if (col < 0 || col >= size) return Misfit;
    key = (key << ColumnBits) | static_cast<Key>(col);
  }
  return key;
}

Solution solutionOf(Key key, int size) {
  Solution solution(size);
  for (int row = size - 1; row >= 0; --row, key >>= ColumnBits) {
    solution[row] = static_cast<int>(key % (1 << ColumnBits));
  }
  return solution;
}

}  // namespace

std::optional<Marking> mark(const Board& board, const std::vector<Solution>& answers) {
  if constexpr (ChecksInput) {
    const Check check("mark");
    check.board(board, MaxMarkSize);
    check.between("the number of answers", std::ssize(answers), 0, MaxMarkedAnswers);
  }
  std::vector<Key> keys;
  forEachSolution(board, {}, [&](const Solution& solution) {
    keys.push_back(keyOf(solution, board.size));
    return std::ssize(keys) <= MaxMarkedSolutions;
  });
  if (std::ssize(keys) > MaxMarkedSolutions) return std::nullopt;
  assert(std::ranges::is_sorted(keys));

  Marking marking{.expected = static_cast<int>(keys.size())};
  std::vector<bool> isGiven(keys.size());
  for (int index = 0; index < std::ssize(answers); ++index) {
    const Key key = keyOf(answers[index], board.size);
    const auto place = std::ranges::lower_bound(keys, key) - keys.begin();
    if (place == marking.expected || keys[place] != key) {
      marking.invalid.push_back(index);
    } else if (isGiven[place]) {
      marking.repeated.push_back(index);
    } else {
      isGiven[place] = true;
    }
  }
  for (int place = 0; place < marking.expected; ++place) {
    if (!isGiven[place]) marking.missing.push_back(solutionOf(keys[place], board.size));
  }
  return marking;
}

}  // namespace nqueens
