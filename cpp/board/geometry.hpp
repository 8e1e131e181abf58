#pragma once

#include <algorithm>

#include "nqueens/board.hpp"
#include "rules/rule_set.hpp"

namespace nqueens {

inline bool hasWellFormedRules(const Board& board) {
  if (board.rules != Rules::Classic && board.size > MaxRulesSize) return false;
  if (!ruleSetOf(board.rules).hasRegions) return board.regions.empty();
  std::ptrdiff_t numbered = 0;
  for (int region = 0; region < board.size; ++region) {
    const std::ptrdiff_t squares = std::ranges::count(board.regions, region);
    if (squares == 0) return false;
    numbered += squares;
  }
  return numbered == std::ssize(board.regions) && numbered == board.size * board.size;
}

inline bool isWellFormed(const Board& board) {
  const auto isOnBoard = [&](Square square) {
    return std::min(square.row, square.col) >= 0 && std::max(square.row, square.col) < board.size;
  };
  return board.size >= 1 && std::ranges::all_of(board.queens, isOnBoard) &&
         std::ranges::all_of(board.blocked, isOnBoard) && hasWellFormedRules(board);
}

/// Whether it is the classic board with nothing on it.
inline bool isEmpty(const Board& board) {
  return board.rules == Rules::Classic && board.queens.empty() && board.blocked.empty();
}

}  // namespace nqueens
