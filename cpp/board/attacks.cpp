#include "board/attacks.hpp"

#include <algorithm>

#include "rules/rulebook.hpp"

namespace nqueens {

std::vector<Conflict> firstAttacks(const Board& board) {
  const Rulebook rules(board);
  std::vector<Conflict> found;
  for (int row = 0; row < board.size; ++row) {
    std::array<Square, WideMaskBits> attackers;
    WideMask attacked = 0;
    for (const Square queen : board.queens) {
      WideMask fresh = rules.wideAttackedIn(queen, row) & ~attacked;
      attacked |= fresh;
      for (; fresh != 0; fresh &= fresh - 1) attackers[std::countr_zero(fresh)] = queen;
    }
    for (int col = 0; col < board.size; ++col) {
      if ((attacked & wideBit(col)) == 0) continue;
      if (const auto line = rules.lineBetween(attackers[col], {row, col})) {
        found.push_back({attackers[col], {row, col}, *line});
      }
    }
  }
  return found;
}

std::vector<Conflict> attacksOn(const Board& board, Square square) {
  const Rulebook rules(board);
  std::vector<Conflict> found;
  for (const Square queen : board.queens) {
    const auto line = rules.lineBetween(queen, square);
    if (line && std::ranges::count(found, queen, &Conflict::a) == 0) {
      found.push_back({queen, square, *line});
    }
  }
  return found;
}

}  // namespace nqueens
