// A draft starts from a solution and a few of its queens. The grade's own solver plays it, and gets
// a blocked square whenever it is stuck. Clues that it turns out not to need are then taken away.

#include "board/conflicts.hpp"
#include "puzzle/generators.hpp"
#include "puzzle/reasoning.hpp"

namespace nqueens::puzzles {
namespace {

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

Cell cellToBlock(const Grid& grid, Random& random) {
  if (isCramped(grid.layout().size())) return randomCell(grid.freeCells(), random);
  // A block does most where there is least room.
  return randomCell(grid.freeIn(grid.tightestUnit()), random);
}

void blockUntilFinished(Puzzle& draft, const Layout& layout, Difficulty difficulty,
                        Random& random) {
  for (Grid grid(layout, draft.board); !deduce(grid, difficulty);) {
    const Cell cell = cellToBlock(grid, random);
    const Square square = layout.squareOf(cell);
    if (draft.solution[square.row] == square.col) continue;
    draft.board.blocked.push_back(square);
    grid.cross(cell);
  }
}

/// One pass is enough: a clue that is needed now is still needed when others have gone.
void removeNeedless(Board& board, const Layout& layout, Difficulty difficulty) {
  for (std::vector<Square>* clues : {&board.blocked, &board.queens}) {
    for (std::size_t untested = clues->size(); untested > 0; --untested) {
      const Square clue = clues->front();
      clues->erase(clues->begin());
      if (!finishes(difficulty, {layout, board})) clues->push_back(clue);
    }
  }
}

Puzzle makeDraft(const Layout& layout, Difficulty difficulty, int givens, Random& random) {
  Puzzle draft{.board = {.size = layout.size()},
               .solution = randomSolution({layout, layout.allCells()}, random)};
  Board& board = draft.board;
  for (Mask rows = firstBits(board.size); std::ssize(board.queens) < givens;) {
    const int row = random.memberOf(rows);
    rows &= ~bit(row);
    board.queens.push_back({row, draft.solution[row]});
  }
  blockUntilFinished(draft, layout, difficulty, random);
  removeNeedless(board, layout, difficulty);
  return draft;
}

}  // namespace

Work makeClassicPuzzle(PuzzleOptions options, Puzzle& made) {
  const int size = options.size;
  const Difficulty difficulty = options.difficulty;
  Random random = randomFor(options);
  assert(size >= MinPuzzleSize && size <= MaxPuzzleSize);
  const Layout layout({.size = size});
  // Drafts are independent, and about half or more are kept at every size and grade.
  for (int kept = 0; kept < draftCount(size);) {
    co_yield Pause{};
    Puzzle draft = makeDraft(layout, difficulty, givenCount(size, difficulty, random), random);
    const std::size_t blocks = draft.board.blocked.size();
    if (Grid grid(layout, draft.board); blocks == 0 || !needs(difficulty, grid)) continue;
    if (kept++ == 0 || blocks < made.board.blocked.size()) made = std::move(draft);
  }
  sortDistinct(made.board.queens);
  sortDistinct(made.board.blocked);
}

}  // namespace nqueens::puzzles
