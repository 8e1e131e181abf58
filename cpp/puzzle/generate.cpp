// A draft starts from a solution and a few of its queens. The grade's own solver plays it, and gets
// a blocked square whenever it is stuck. Clues that it turns out not to need are then taken away.

#include "board/conflicts.hpp"
#include "puzzle/completions.hpp"
#include "puzzle/reasoning.hpp"

namespace nqueens {
namespace {

using namespace puzzles;

/// The smallest board has so few puzzles that being choosy would make the same ones again and
/// again.
constexpr bool isCramped(int size) { return size == MinPuzzleSize; }

/// The puzzle is the sparsest of this many drafts that have the right grade.
constexpr int draftCount(int size) { return isCramped(size) ? 1 : 4; }

/// About a third of the queens, and fewer for stronger reasoning. On the smallest board one queen
/// settles the solution, so there is at most one, and a hard puzzle has none.
int givenCount(int size, Difficulty difficulty, Random& random) {
  if (isCramped(size)) return difficulty != Difficulty::Hard && random.below(3) == 0 ? 1 : 0;
  const int thirds = size - static_cast<int>(difficulty) - 1 + random.below(3);
  return std::max(thirds / 3, 1);
}

Square squareToBlock(const Grid& grid, int size, Random& random) {
  if (isCramped(size)) {
    const std::vector<Square> squares = grid.freeSquares();
    return squares[random.below(std::ssize(squares))];
  }
  // A block does most where there is least room.
  const int line = grid.tightestLine();
  return squareOn(line, random.memberOf(grid.freeOn(line)));
}

void blockUntilFinished(Puzzle& draft, Difficulty difficulty, Random& random) {
  Grid grid(draft.board);
  for (deduce(grid, difficulty); !grid.isSolved(); deduce(grid, difficulty)) {
    const Square square = squareToBlock(grid, draft.board.size, random);
    if (draft.solution[square.row] == square.col) continue;
    draft.board.blocked.push_back(square);
    grid.cross(square);
  }
}

/// One pass is enough: a clue that is needed now is still needed when others have gone.
void removeNeedless(std::vector<Square>& clues, const Board& board, Difficulty difficulty) {
  for (std::size_t untested = clues.size(); untested > 0; --untested) {
    const Square clue = clues.front();
    clues.erase(clues.begin());
    if (!finishes(difficulty, board)) clues.push_back(clue);
  }
}

Puzzle makeDraft(int size, Difficulty difficulty, int givens, Random& random) {
  Puzzle draft{.board = {.size = size}, .solution = completions({.size = size}, 1, random).front()};
  Board& board = draft.board;
  for (Mask rows = firstBits(size); std::ssize(board.queens) < givens;) {
    const int row = random.memberOf(rows);
    rows &= ~bit(row);
    board.queens.push_back({row, draft.solution[row]});
  }
  blockUntilFinished(draft, difficulty, random);
  removeNeedless(board.blocked, board, difficulty);
  removeNeedless(board.queens, board, difficulty);
  return draft;
}

bool needs(Difficulty difficulty, const Board& board) {
  return difficulty == Difficulty::Easy ||
         !finishes(difficulty == Difficulty::Hard ? Difficulty::Medium : Difficulty::Easy, board);
}

}  // namespace

Puzzle puzzle(PuzzleOptions options) {
  const auto [size, difficulty, seed] = options;
  assert(size >= MinPuzzleSize && size <= MaxPuzzleSize);
  // With the seed alone, the three grades of a size would share their solution.
  const std::uint64_t kind = 3 * size + static_cast<int>(difficulty);
  Random random((kind << 32) | seed);
  Puzzle best;
  // Drafts are independent, and about half or more are kept at every size and grade.
  for (int kept = 0; kept < draftCount(size);) {
    Puzzle draft = makeDraft(size, difficulty, givenCount(size, difficulty, random), random);
    const std::size_t blocks = draft.board.blocked.size();
    if (blocks == 0 || !needs(difficulty, draft.board)) continue;
    if (kept++ == 0 || blocks < best.board.blocked.size()) best = std::move(draft);
  }
  sortDistinct(best.board.queens);
  sortDistinct(best.board.blocked);
  return best;
}

}  // namespace nqueens
