#include "rules_reference.hpp"

#include <algorithm>
#include <cstdlib>

namespace nqueens::reference {
namespace {

void extendUnder(const Board& board, Solution& rows, std::vector<Solution>& found) {
  const int row = static_cast<int>(rows.size());
  if (row == board.size) {
    found.push_back(rows);
    return;
  }
  for (int col = 0; col < board.size; ++col) {
    const Square square{row, col};
    bool isAllowed = true;
    for (int above = 0; above < row && isAllowed; ++above) {
      isAllowed = !attacksUnder(board, {above, rows[above]}, square);
    }
    for (const Square given : board.queens) {
      isAllowed = isAllowed && !attacksUnder(board, given, square);
    }
    if (!isAllowed || std::ranges::count(board.blocked, square) > 0) continue;
    rows.push_back(col);
    extendUnder(board, rows, found);
    rows.pop_back();
  }
}

/// Each square goes to the nearest of one centre in each row.
std::vector<int> randomRegions(int size, Random& random) {
  std::vector<int> centres(size);
  for (int& col : centres) col = random.below(size);
  std::vector<int> regions;
  for (int index = 0; index < size * size; ++index) {
    const auto distanceTo = [&](int row) {
      return std::abs((index / size) - row) + std::abs((index % size) - centres[row]);
    };
    int nearest = 0;
    for (int row = 1; row < size; ++row) {
      if (distanceTo(row) < distanceTo(nearest)) nearest = row;
    }
    regions.push_back(nearest);
  }
  return regions;
}

}  // namespace

bool attacksUnder(const Board& board, Square a, Square b) {
  const int down = std::abs(a.row - b.row);
  const int across = std::abs(a.col - b.col);
  if (down == 0 || across == 0) return a != b;
  const auto regionOf = [&](Square square) {
    return board.regions[(square.row * board.size) + square.col];
  };
  if (board.rules == Rules::Regions) return down + across == 2 || regionOf(a) == regionOf(b);
  if (board.rules == Rules::Torus && down + across == board.size) return true;
  if (board.rules == Rules::Superqueens && down + across == 3) return true;
  return down == across;
}

int pairsAmong(const Board& board, const std::vector<Square>& queens) {
  int pairs = 0;
  for (std::size_t one = 0; one < queens.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (attacksUnder(board, queens[one], queens[other])) ++pairs;
    }
  }
  return pairs;
}

bool isOpen(const Board& board, Square square) {
  const auto attacks = [&](Square given) { return attacksUnder(board, given, square); };
  return std::ranges::count(board.blocked, square) == 0 &&
         std::ranges::none_of(board.queens, attacks);
}

std::vector<Solution> solutionsUnder(const Board& board) {
  std::vector<Solution> found;
  Solution rows;
  extendUnder(board, rows, found);
  return found;
}

Board randomBoardUnder(Rules rules, Random& random) {
  Board board{.size = 4 + random.below(5), .rules = rules};
  if (rules == Rules::Torus) board.size = std::array{5, 7, 7, 11}[random.below(4)];
  if (rules == Rules::Superqueens) board.size = 10 + random.below(2);
  if (rules == Rules::Regions) board.regions = randomRegions(board.size, random);
  const auto anySquare = [&] { return Square{random.below(board.size), random.below(board.size)}; };
  if (random.below(3) == 0) board.queens.push_back(anySquare());
  for (int left = random.below(2 * board.size) - 2; left > 0; --left) {
    board.blocked.push_back(anySquare());
  }
  return board;
}

Board withRowsAsRegions(int size) {
  Board board{.size = size, .rules = Rules::Regions};
  for (int index = 0; index < size * size; ++index) board.regions.push_back(index / size);
  return board;
}

}  // namespace nqueens::reference
