#pragma once

#include <algorithm>
#include <optional>

#include "nqueens/board.hpp"

namespace nqueens {

/// The line that two different squares share.
constexpr std::optional<Line> lineBetween(Square a, Square b) {
  if (a.row == b.row) return Line::Row;
  if (a.col == b.col) return Line::Column;
  if (a.row + a.col == b.row + b.col || a.row - a.col == b.row - b.col) return Line::Diagonal;
  return std::nullopt;
}

inline bool isWellFormed(const Board& board) {
  const auto isOnBoard = [&](Square square) {
    return std::min(square.row, square.col) >= 0 && std::max(square.row, square.col) < board.size;
  };
  return board.size >= 1 && std::ranges::all_of(board.queens, isOnBoard) &&
         std::ranges::all_of(board.blocked, isOnBoard);
}

inline bool isEmpty(const Board& board) { return board.queens.empty() && board.blocked.empty(); }

}  // namespace nqueens
