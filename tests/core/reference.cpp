#include "reference.hpp"

#include <algorithm>
#include <cstdlib>

namespace nqueens::reference {
namespace {

void extend(const Board& board, Solution& rows, std::vector<Solution>& found) {
  const int row = static_cast<int>(rows.size());
  if (row == board.size) {
    found.push_back(rows);
    return;
  }
  for (int col = 0; col < board.size; ++col) {
    const Square square{row, col};
    bool isAllowed = std::ranges::count(board.blocked, square) == 0;
    for (const Square given : board.queens) isAllowed = isAllowed && !attacks(given, square);
    for (int above = 0; above < row && isAllowed; ++above) {
      isAllowed = !attacks({above, rows[above]}, square);
    }
    if (!isAllowed) continue;
    rows.push_back(col);
    extend(board, rows, found);
    rows.pop_back();
  }
}

}  // namespace

bool attacks(Square a, Square b) {
  const int down = std::abs(a.row - b.row);
  const int across = std::abs(a.col - b.col);
  return a != b && (down == 0 || across == 0 || down == across);
}

bool completes(const Solution& solution, const Board& board) {
  if (std::ssize(solution) != board.size) return false;
  for (int row = 0; row < board.size; ++row) {
    for (int above = 0; above < row; ++above) {
      if (attacks({row, solution[row]}, {above, solution[above]})) return false;
    }
  }
  const auto isUsed = [&](Square square) { return solution[square.row] == square.col; };
  return std::ranges::all_of(board.queens, isUsed) && std::ranges::none_of(board.blocked, isUsed);
}

std::vector<Solution> solutionsOf(const Board& board) {
  std::vector<Solution> found;
  Solution rows;
  extend(board, rows, found);
  return found;
}

std::string digitsOf(const Solution& solution) {
  std::string digits(solution.size(), '?');
  for (std::size_t row = 0; row < solution.size(); ++row) {
    digits[solution[row]] = static_cast<char>('0' + solution.size() - row);
  }
  return digits;
}

Board randomBoard(Random& random, int largestSize) {
  Board board{.size = 1 + std::max(random.below(largestSize), random.below(largestSize))};
  const auto anySquare = [&] { return Square{random.below(board.size), random.below(board.size)}; };
  for (int left = random.below(4) - 1; left > 0; --left) board.queens.push_back(anySquare());
  for (int left = random.below(2 * board.size); left > 0; --left) {
    board.blocked.push_back(anySquare());
  }
  return board;
}

}  // namespace nqueens::reference
