#include "checks/checks.hpp"
#include "nqueens/solve.hpp"
#include "puzzle/reasoning.hpp"
#include "solve/rival.hpp"

namespace nqueens {
namespace {

using namespace puzzles;

struct Finding {
  Grade grade = Grade::None;
  /// If there is any.
  Solution solution{};
};

bool hasRival(const Board& board, const Solution& solution) {
  RivalJob job(board, solution, {});
  while (job.advance()) {
  }
  return job.result().verdict == Verdict::Solved;
}

/// Deductions lose no solution, so a board that they finish has only one, and needs no search.
Finding examine(const Board& board) {
  const Layout layout(board);
  Grid grid(layout, board);
  if (deduce(grid, Difficulty::Easy)) return {Grade::Easy, grid.solution()};
  if (deduce(grid, Difficulty::Medium)) return {Grade::Medium, grid.solution()};
  if (deduce(grid, Difficulty::Hard)) return {Grade::Hard, grid.solution()};
  if (grid.shortage().empty != 0) return {};

  Board rest = board;
  rest.queens = grid.queens();
  Cells usable = grid.freeCells();
  for (const Square queen : rest.queens) usable.add(layout.cellOf(queen));
  rest.blocked = layout.squaresOf(layout.allCells() - usable);
  const auto [verdict, solution] = solve(rest);
  if (verdict != Verdict::Solved) return {};
  return {hasRival(rest, solution) ? Grade::Several : Grade::Expert, solution};
}

}  // namespace

Grade grade(const Board& board) {
  if constexpr (ChecksInput) Check("grade").board(board, MaxHintSize);
  return examine(board).grade;
}

std::optional<Puzzle> asPuzzle(const Board& board) {
  if constexpr (ChecksInput) Check("asPuzzle").board(board, MaxHintSize);
  const auto [found, solution] = examine(board);
  if (found == Grade::None || found == Grade::Several) return std::nullopt;
  return Puzzle{board, solution};
}

}  // namespace nqueens
