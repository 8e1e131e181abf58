#pragma once

#include "nqueens/board.hpp"
#include "rules/rulebook.hpp"
#include "solve/bit_matrix.hpp"

namespace nqueens {

/// Rows, columns, regions and the two directions of diagonal.
constexpr int MostFamilies = 5;

/// Where the queens that a board still lacks may stand, under any rules and at any size.
struct Vacancies {
  /// No square yet.
  Vacancies(const Rulebook& rules, int queens)
      : rules(rules), queens(queens), squares(rules.size(), rules.size()) {}

  /// The rows from `firstRow` down, of a board up to MaxRulesSize.
  Vacancies(const Rulebook& rules, const SquareSet& free, int firstRow = 0)
      : Vacancies(rules, rules.size() - firstRow) {
    for (int row = firstRow; row < rules.size(); ++row) squares[row][0] = free[row];
  }

  /// In reading order.
  [[nodiscard]] std::vector<Square> list() const {
    std::vector<Square> list;
    for (int row = 0; row < squares.rows(); ++row) {
      for (int col = nextBit(squares[row]); col != NoBit; col = nextBit(squares[row], col + 1)) {
        list.push_back({row, col});
      }
    }
    return list;
  }

  Rulebook rules;
  /// How many are wanted. The squares lie in that many rows at most, and as many columns.
  int queens;
  BitMatrix squares;
};

}  // namespace nqueens
