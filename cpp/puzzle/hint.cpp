#include <algorithm>

#include "board/attacks.hpp"
#include "checks/checks.hpp"
#include "nqueens/solve.hpp"
#include "puzzle/reasoning.hpp"

namespace nqueens {
namespace {

using namespace puzzles;

/// The position's queens are the given ones and then the player's.
std::optional<Hint> findMistake(const Solution& solution, const Board& position,
                                const std::vector<Square>& crosses) {
  std::optional<Hint> mistake;
  Mask filledRows = 0;
  for (const Square queen : position.queens) {
    filledRows |= bit(queen.row);
    if (solution[queen.row] == queen.col) continue;
    // A clash comes first, as the player can see why it is wrong.
    if (const std::vector<Conflict> attacks = attacksOn(position, queen); !attacks.empty()) {
      return Hint{.rule = HintRule::Clash, .square = queen, .attacks = {{queen, attacks[0].a}}};
    }
    if (!mistake) mistake = Hint{.rule = HintRule::WrongQueen, .square = queen};
  }
  if (mistake) return mistake;
  for (const Square cross : crosses) {
    if (solution[cross.row] == cross.col && !contains(filledRows, cross.row)) {
      return Hint{.rule = HintRule::WrongCross, .square = cross};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Puzzle> puzzleNearest(const Board& board, const Marks& marks) {
  if constexpr (ChecksInput) Check("puzzleNearest").marks(board, marks);
  Board kept = board;
  Solution solution = solve(kept).solution;
  if (solution.empty()) return std::nullopt;
  const auto keepIfPossible = [&](Square mark, bool isQueen) {
    std::vector<Square>& squares = isQueen ? kept.queens : kept.blocked;
    squares.push_back(mark);
    if ((solution[mark.row] == mark.col) == isQueen) return;
    if (SolveResult other = solve(kept); other.verdict == Verdict::Solved) {
      solution = std::move(other.solution);
    } else {
      squares.pop_back();
    }
  };
  for (const Square queen : marks.queens) keepIfPossible(queen, true);
  for (const Square cross : marks.crosses) keepIfPossible(cross, false);
  return Puzzle{board, solution};
}

std::optional<Hint> hint(const Puzzle& puzzle, const Marks& marks) {
  if constexpr (ChecksInput) Check("hint").hint(puzzle, marks);
  Board position = puzzle.board;
  for (const Square queen : marks.queens) position.queens.push_back(queen);
  if (auto mistake = findMistake(puzzle.solution, position, marks.crosses)) return mistake;

  const Layout layout(position);
  Grid grid(layout, position);
  if (grid.isSolved()) return std::nullopt;
  for (const Square cross : marks.crosses) grid.cross(layout.cellOf(cross));
  if (auto deduction = simplestDeduction(grid)) return deduction;
  const int row = layout.squareOf(grid.freeIn(grid.tightestUnit()).first()).row;
  return Hint{.rule = HintRule::Reveal, .square = {row, puzzle.solution[row]}};
}

}  // namespace nqueens
