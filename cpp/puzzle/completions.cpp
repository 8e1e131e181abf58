#include "puzzle/completions.hpp"

#include "board/candidates.hpp"

namespace nqueens::puzzles {
namespace {

/// Branches on the tightest row or column, so that a line with no room is noticed at once.
struct Search {
  int most;
  Random& random;
  Solution current;
  std::vector<Solution> found{};

  void from(const Grid& grid) {
    if (grid.isSolved()) {
      found.push_back(current);
      return;
    }
    const int line = grid.tightestLine();
    for (Mask untried = grid.freeOn(line); untried != 0 && std::ssize(found) < most;) {
      const int offset = random.memberOf(untried);
      untried &= ~bit(offset);
      const Square square = squareOn(line, offset);
      Grid next = grid;
      next.place(square);
      current[square.row] = square.col;
      from(next);
    }
  }
};

}  // namespace

std::vector<Solution> completions(const Board& board, int most, Random& random) {
  Search search{.most = most, .random = random, .current = Solution(board.size)};
  const SquareSet candidates = candidatesOf(board);
  for (const Square queen : board.queens) {
    if (!contains(candidates[queen.row], queen.col)) return {};
    search.current[queen.row] = queen.col;
  }
  search.from(Grid(board));
  return std::move(search.found);
}

}  // namespace nqueens::puzzles

namespace nqueens {

std::optional<Puzzle> asPuzzle(const Board& board) {
  Random anyOrder(0);
  const std::vector<Solution> found = puzzles::completions(board, 2, anyOrder);
  if (found.size() != 1) return std::nullopt;
  return Puzzle{board, found.front()};
}

}  // namespace nqueens
