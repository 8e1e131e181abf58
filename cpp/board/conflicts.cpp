#include "board/conflicts.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "checks/checks.hpp"
#include "rules/rulebook.hpp"

namespace nqueens {
namespace {

constexpr bool readsBefore(Square a, Square b) {
  return a.row != b.row ? a.row < b.row : a.col < b.col;
}

/// As quick as std::sort on millions of squares, in a tenth of the code.
void mergeSort(std::vector<Square>& squares) {
  const std::size_t size = squares.size();
  const auto at = [&](std::size_t index) { return squares.data() + std::min(index, size); };
  std::vector<Square> merged(size);
  for (std::size_t run = 1; run < size; run *= 2) {
    for (std::size_t first = 0; first < size; first += 2 * run) {
      std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run), &merged[first],
                 readsBefore);
    }
    squares.swap(merged);
  }
}

/// Under any rules, pair by pair. The queens must have been through sortDistinct.
std::vector<Conflict> conflictsAmong(const std::vector<Square>& queens, const Rulebook& rules) {
  std::vector<Conflict> found;
  for (auto b = queens.begin(); b != queens.end(); ++b) {
    for (auto a = queens.begin(); a != b; ++a) {
      const auto line = rules.lineBetween(*a, *b);
      const auto isBetween = [&](Square other) {
        return rules.attacks(other, *a) && rules.lineBetween(other, *a) == line &&
               rules.lineBetween(other, *b) == line;
      };
      if (line && std::none_of(a + 1, b, isBetween)) found.push_back({*a, *b, *line});
    }
  }
  std::vector<Conflict> byLine;
  for (int line = 0; byLine.size() < found.size(); ++line) {
    for (const Conflict& conflict : found) {
      if (conflict.line == static_cast<Line>(line)) byLine.push_back(conflict);
    }
  }
  return byLine;
}

/// In linear time, as a classic board may have millions of queens.
bool hasClassicConflict(int size, const std::vector<Square>& queens) {
  for (const Direction direction : Directions) {
    std::vector<bool> isTaken(2 * static_cast<std::size_t>(size));
    for (const Square queen : queens) {
      const int line = lineNumber(size, queen, direction);
      if (isTaken[line]) return true;
      isTaken[line] = true;
    }
  }
  return false;
}

}  // namespace

Board boardOf(const Solution& solution) {
  if constexpr (ChecksInput) Check("boardOf").columns(solution);
  Board board{.size = static_cast<int>(solution.size())};
  board.queens.reserve(solution.size());
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, solution[row]});
  return board;
}

void sortDistinct(std::vector<Square>& squares) {
  if (!std::ranges::is_sorted(squares, readsBefore)) mergeSort(squares);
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
  if constexpr (ChecksInput) Check("conflicts").board(board, MaxPositionSize);
  std::vector<Square> queens = board.queens;
  sortDistinct(queens);
  if (board.rules != Rules::Classic) return conflictsAmong(queens, Rulebook(board));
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
  if constexpr (ChecksInput) Check("isSolution").board(board, MaxPositionSize);
  std::vector<Square> queens = board.queens;
  sortDistinct(queens);
  if (std::ssize(queens) != board.size) return false;
  if (board.rules == Rules::Classic ? hasClassicConflict(board.size, queens)
                                    : !conflictsAmong(queens, Rulebook(board)).empty()) {
    return false;
  }
  return std::ranges::none_of(board.blocked,
                              [&](Square square) { return queens[square.row] == square; });
}

}  // namespace nqueens
