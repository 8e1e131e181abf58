#include "board/geometry.hpp"
#include "puzzle/reasoning.hpp"

namespace nqueens {
namespace {

using namespace puzzles;

std::optional<Square> attackerOf(Square square, const std::vector<Square>& queens) {
  for (const Square queen : queens) {
    if (queen != square && lineBetween(queen, square)) return queen;
  }
  return std::nullopt;
}

/// `queens` are the given ones and then the player's.
std::optional<Hint> findMistake(const Solution& solution, const std::vector<Square>& queens,
                                const std::vector<Square>& crosses) {
  std::optional<Hint> mistake;
  Mask filledRows = 0;
  for (const Square queen : queens) {
    filledRows |= bit(queen.row);
    if (solution[queen.row] == queen.col) continue;
    // A clash comes first, as the player can see why it is wrong.
    if (const auto attacker = attackerOf(queen, queens)) {
      return Hint{.rule = HintRule::Clash, .square = queen, .attacks = {{queen, *attacker}}};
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

Hint explain(const Grid& grid, Square square, const Refutation& chain) {
  Hint found{.rule = chain.length == 0 ? HintRule::EmptiesLine : HintRule::Chain,
             .square = square,
             .line = named(chain.emptyLine)};
  std::vector<Square> supposed{square};
  Grid after = grid;
  for (int link = 0; link < chain.length; ++link) {
    after.place(supposed.back());
    const int line = chain.forcedLines[link];
    supposed.push_back(after.firstFreeOn(line));
    found.forced.push_back({supposed.back(), named(line)});
  }
  for (Mask offsets = grid.freeOn(chain.emptyLine); offsets != 0;) {
    const Square lost = squareOn(chain.emptyLine, popLowest(offsets));
    if (const auto by = attackerOf(lost, supposed)) found.attacks.push_back({lost, *by});
  }
  return found;
}

/// Among equally short refutations, the cross on the tightest line is the nearest to placing a
/// queen.
std::optional<Hint> findCross(const Grid& grid, int longest) {
  std::optional<Hint> best;
  int leastRoom = MaskBits;
  for (const Square square : grid.freeSquares()) {
    const int room = std::min(std::popcount(grid.freeOn(square.row)),
                              std::popcount(grid.freeOn(FirstColumn + square.col)));
    if (room >= leastRoom) continue;
    if (const auto chain = refute(grid, square, longest)) {
      best = explain(grid, square, *chain);
      leastRoom = room;
    }
  }
  return best;
}

}  // namespace

std::optional<Hint> hint(const Puzzle& puzzle, const Marks& marks) {
  assert(isWellFormed({puzzle.board.size, marks.queens, marks.crosses}));
  Board position = puzzle.board;
  for (const Square queen : marks.queens) position.queens.push_back(queen);
  if (auto mistake = findMistake(puzzle.solution, position.queens, marks.crosses)) return mistake;

  Grid grid(position);
  if (grid.isSolved()) return std::nullopt;
  for (const Square cross : marks.crosses) grid.cross(cross);

  const int line = grid.tightestLine();
  if (std::has_single_bit(grid.freeOn(line))) {
    return Hint{
        .rule = HintRule::LastSquare, .square = grid.firstFreeOn(line), .line = named(line)};
  }
  for (int longest = 0; longest <= LongestChain; ++longest) {
    if (auto cross = findCross(grid, longest)) return cross;
  }
  const int row = grid.firstFreeOn(line).row;
  return Hint{.rule = HintRule::Reveal, .square = {row, puzzle.solution[row]}};
}

}  // namespace nqueens
