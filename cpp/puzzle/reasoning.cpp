#include "puzzle/reasoning.hpp"

namespace nqueens::puzzles {
namespace {

/// Places forced queens until there are none, and says whether every line still has room.
bool placeForced(Grid& grid) {
  while (grid.emptyLines() == 0) {
    const Mask forced = grid.forcedLines();
    if (forced == 0) return true;
    grid.place(grid.firstFreeOn(std::countr_zero(forced)));
  }
  return false;
}

/// A forced queen stays forced, so a chain that uses her could as well begin with her. Once that
/// has failed, her lines are `tried`, and each set of queens is looked at in one order only.
bool extend(const Grid& grid, Refutation& chain, int longest, Mask tried) {
  if (const Mask empty = grid.emptyLines(); empty != 0) {
    chain.emptyLine = std::countr_zero(empty);
    return true;
  }
  if (chain.length == longest) return false;
  for (Mask lines = grid.forcedLines() & ~tried; lines != 0; lines &= ~tried) {
    const int line = std::countr_zero(lines);
    const Square square = grid.firstFreeOn(line);
    Grid next = grid;
    next.place(square);
    chain.forcedLines[chain.length++] = line;
    if (extend(next, chain, longest, tried)) return true;
    --chain.length;
    tried |= linesThrough(square);
  }
  return false;
}

bool crossRefuted(Grid& grid, int longest) {
  bool hasCrossed = false;
  for (const Square square : grid.freeSquares()) {
    if (!refute(grid, square, longest)) continue;
    grid.cross(square);
    hasCrossed = true;
  }
  return hasCrossed;
}

}  // namespace

std::optional<Refutation> refute(Grid grid, Square square, int longest) {
  assert(grid.isFree(square) && longest <= LongestChain);
  grid.place(square);
  Refutation chain;
  if (!extend(grid, chain, longest, 0)) return std::nullopt;
  return chain;
}

void deduce(Grid& grid, Difficulty difficulty) {
  while (placeForced(grid) && difficulty != Difficulty::Easy) {
    if (crossRefuted(grid, 0)) continue;
    if (difficulty == Difficulty::Medium || !crossRefuted(grid, LongestChain)) return;
  }
}

bool finishes(Difficulty difficulty, const Board& board) {
  Grid grid(board);
  deduce(grid, difficulty);
  return grid.isSolved();
}

}  // namespace nqueens::puzzles
