#include <algorithm>
#include <utility>

#include "checks/checks.hpp"
#include "nqueens/board.hpp"

namespace nqueens {

std::optional<Solution> construct(int size) {
  if constexpr (ChecksInput) Check("construct").between("the size", size, 1, MaxPositionSize);
  if (size == 2 || size == 3) return std::nullopt;

  // The rank of each file: two staircases of knight's moves, even ranks first.
  std::vector<int> ranks;
  ranks.reserve(size);
  for (int rank = 2; rank <= size; rank += 2) ranks.push_back(rank);
  for (int rank = 1; rank <= size; rank += 2) ranks.push_back(rank);

  // For two remainders, the staircases would share diagonals.
  const auto odds = ranks.begin() + (size / 2);
  if (size % 6 == 2) {
    std::swap(odds[0], odds[1]);                   // 3, 1,
    std::rotate(odds + 2, odds + 3, ranks.end());  // 7, 9, ..., 5
  } else if (size % 6 == 3) {
    std::rotate(ranks.begin(), ranks.begin() + 1, odds);  // 4, 6, ..., 2
    std::rotate(odds, odds + 2, ranks.end());             // 5, 7, ..., 1, 3
  }

  Solution solution(size);
  for (int file = 0; file < size; ++file) solution[size - ranks[file]] = file;
  return solution;
}

}  // namespace nqueens
