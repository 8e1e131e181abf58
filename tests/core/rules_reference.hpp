#pragma once

// The rule sets as their definitions state them. Nothing here calls the code under test.

#include "reference.hpp"

namespace nqueens::reference {

constexpr std::array<Rules, 4> AllRules{Rules::Classic, Rules::Torus, Rules::Superqueens,
                                        Rules::Regions};

bool attacksUnder(const Board& board, Square a, Square b);

/// The pairs of these queens that attack each other.
int pairsAmong(const Board& board, const std::vector<Square>& queens);

/// Whether a square is not blocked, and no given queen attacks it.
bool isOpen(const Board& board, Square square);

/// In lexicographic order.
std::vector<Solution> solutionsUnder(const Board& board);

/// Of a size at which these rules have solutions, with a few given queens and blocked squares.
Board randomBoardUnder(Rules rules, Random& random);

Board withRowsAsRegions(int size);

std::vector<Square> squaresWhere(int size, auto isWanted) {
  std::vector<Square> squares;
  for (int row = 0; row < size; ++row) {
    for (int col = 0; col < size; ++col) {
      if (isWanted(Square{row, col})) squares.push_back({row, col});
    }
  }
  return squares;
}

}  // namespace nqueens::reference
