#include "board/conflicts.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "board/geometry.hpp"

namespace nqueens {
namespace {

constexpr bool readsBefore(Square a, Square b) {
  return a.row != b.row ? a.row < b.row : a.col < b.col;
}

/// Numbers the parallel lines of a direction, from 0 to below twice the size.
constexpr int lineNumber(int size, Square square, Direction direction) {
  switch (direction) {
    case Direction::Across: return square.row;
    case Direction::Down: return square.col;
    case Direction::DownRight: return size + square.row - square.col;
    case Direction::DownLeft: return square.row + square.col;
  }
  return 0;
}

}  // namespace

Board boardOf(const Solution& solution) {
  Board board{.size = static_cast<int>(solution.size())};
  board.queens.reserve(solution.size());
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, solution[row]});
  return board;
}

void sortDistinct(std::vector<Square>& squares) {
  if (!std::ranges::is_sorted(squares, readsBefore)) std::ranges::sort(squares, readsBefore);
  squares.erase(std::ranges::unique(squares).begin(), squares.end());
}

std::vector<int> previousOnLine(int size, const std::vector<Square>& queens, Direction direction) {
  assert(std::ranges::is_sorted(queens, readsBefore));
  std::vector<int> latest(2 * static_cast<std::size_t>(size), NoQueen);
  std::vector<int> previous(queens.size());
  for (int queen = 0; queen < std::ssize(queens); ++queen) {
    previous[queen] = std::exchange(latest[lineNumber(size, queens[queen], direction)], queen);
  }
  return previous;
}

std::vector<Conflict> conflicts(const Board& board) {
  assert(isWellFormed(board));
  std::vector<Square> queens = board.queens;
  sortDistinct(queens);
  std::vector<Conflict> found;
  for (const Direction direction : Directions) {
    const std::vector<int> previous = previousOnLine(board.size, queens, direction);
    for (std::size_t queen = 0; queen < queens.size(); ++queen) {
      if (previous[queen] == NoQueen) continue;
      found.push_back({queens[previous[queen]], queens[queen], lineOf(direction)});
    }
  }
  return found;
}

bool isSolution(const Board& board) {
  assert(isWellFormed(board));
  std::vector<Square> queens = board.queens;
  sortDistinct(queens);
  if (std::ssize(queens) != board.size) return false;
  for (const Direction direction : Directions) {
    std::vector<bool> isTaken(2 * queens.size());
    for (const Square queen : queens) {
      const int line = lineNumber(board.size, queen, direction);
      if (isTaken[line]) return false;
      isTaken[line] = true;
    }
  }
  return std::ranges::none_of(board.blocked,
                              [&](Square square) { return queens[square.row] == square; });
}

}  // namespace nqueens
