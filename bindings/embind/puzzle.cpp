#include "nqueens/puzzle.hpp"

#include "convert.hpp"

namespace nqueens::bindings {
namespace {

void append(std::vector<int>& packed, int first, int second) {
  packed.push_back(first);
  packed.push_back(second);
}

void append(std::vector<int>& packed, Square square) { append(packed, square.row, square.col); }

void append(std::vector<int>& packed, RowOrColumn line) {
  append(packed, static_cast<int>(line.line), line.index);
}

/// The solution, the number of given queens, those queens, and the blocked squares.
Int32Array generated(int size, int difficulty, std::uint32_t seed) {
  auto [board, packed] = puzzle({size, static_cast<Difficulty>(difficulty), seed});
  packed.push_back(std::ssize(board.queens));
  for (const Square queen : board.queens) append(packed, queen);
  for (const Square square : board.blocked) append(packed, square);
  return toInt32Array(packed);
}

/// Empty unless the board has exactly one.
Int32Array onlySolution(const PackedBoard& board) {
  return toInt32Array(asPuzzle(toBoard(board)).value_or(Puzzle{}).solution);
}

/// Pairs: the rule and the number of forced queens, the square, the line, each forced queen's
/// square and line, and each attack's square and attacker. Empty when the puzzle is solved.
Int32Array nextHint(const PackedBoard& board, const Int32Array& solution, const Int32Array& queens,
                    const Int32Array& crosses) {
  std::vector<int> packed;
  if (const auto found = hint({toBoard(board), toVector<int>(solution)},
                              {toVector<Square>(queens), toVector<Square>(crosses)})) {
    append(packed, static_cast<int>(found->rule), std::ssize(found->forced));
    append(packed, found->square);
    append(packed, found->line);
    for (const auto& [square, line] : found->forced) {
      append(packed, square);
      append(packed, line);
    }
    for (const auto& [square, by] : found->attacks) {
      append(packed, square);
      append(packed, by);
    }
  }
  return toInt32Array(packed);
}

}  // namespace

EMSCRIPTEN_BINDINGS(Puzzle) {
  emscripten::function("puzzle(size, difficulty, seed)", generated);
  emscripten::function("onlySolution(board)", onlySolution);
  emscripten::function("hint(board, solution, queens, crosses)", nextHint);
}

}  // namespace nqueens::bindings
