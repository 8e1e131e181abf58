#include "board/attacks.hpp"
#include "board/conflicts.hpp"
#include "convert.hpp"
#include "nqueens/symmetry.hpp"

namespace nqueens::bindings {
namespace {

/// Empty where there is no solution.
Int32Array constructed(int size) { return toInt32Array(construct(size).value_or(Solution{})); }

Int32Array image(const Int32Array& solution, int symmetry) {
  return toInt32Array(transformed(toVector<int>(solution), static_cast<Symmetry>(symmetry)));
}

Int32Array firstImage(const Int32Array& solution, int order) {
  return toInt32Array(canonical(toVector<int>(solution), static_cast<Order>(order)));
}

Int32Array sorted(const Int32Array& packed) {
  std::vector<Square> squares = toVector<Square>(packed);
  sortDistinct(squares);
  return toInt32Array(squares);
}

Int32Array previous(int size, const Int32Array& queens, int direction) {
  return toInt32Array(previousOnLine(size, toVector<Square>(queens), Directions[direction]));
}

bool isSolved(const PackedBoard& board) { return isSolution(toBoard(board)); }

/// Five numbers for each: its two squares, and its line.
Int32Array pack(const std::vector<Conflict>& pairs) {
  std::vector<int> packed;
  for (const auto& [a, b, line] : pairs) {
    for (const int number : {a.row, a.col, b.row, b.col, static_cast<int>(line)}) {
      packed.push_back(number);
    }
  }
  return toInt32Array(packed);
}

Int32Array allConflicts(const PackedBoard& board) { return pack(conflicts(toBoard(board))); }

Int32Array allAttacks(const PackedBoard& board) { return pack(firstAttacks(toBoard(board))); }

Int32Array attacksAt(const PackedBoard& board, int row, int col) {
  return pack(attacksOn(toBoard(board), {row, col}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(Board) {
  emscripten::function("construct(size)", constructed);
  emscripten::function("transformed(solution, symmetry)", image);
  emscripten::function("canonical(solution, order)", firstImage);
  emscripten::function("sortDistinct(squares)", sorted);
  emscripten::function("previousOnLine(size, queens, direction)", previous);
  emscripten::function("isSolution(board)", isSolved);
  emscripten::function("conflicts(board)", allConflicts);
  emscripten::function("firstAttacks(board)", allAttacks);
  emscripten::function("attacksOn(board, row, col)", attacksAt);
}

}  // namespace nqueens::bindings
