#include "solve/sieve.hpp"

#include "solve/matching.hpp"

namespace nqueens {
namespace {

/// Two or three rounds are usual. The limit keeps the work in proportion to the board.
constexpr int MostRounds = 12;

int rowsInUse(const BitMatrix& matrix) {
  int used = 0;
  for (int row = 0; row < matrix.rows(); ++row) used += int{nextBit(matrix[row]) != NoBit};
  return used;
}

/// Slides row r of a matrix up by `offset + slope * r` bits, into another.
Work shear(const BitMatrix& from, BitMatrix& to, int offset, int slope) {
  for (int row = 0; row < from.rows(); ++row) {
    for (int word = 0; word < to.words(); ++word) {
      to[row][word] = wordFrom(from[row], (WideMaskBits * word) - offset - (slope * row));
    }
    if (to.isPauseDue(row)) co_yield Pause{};
  }
}

/// A classic board may be huge, but shearing it lines its diagonals up a word at a time.
Work matchClassicLines(Vacancies& vacancies, bool& isPossible) {
  BitMatrix& squares = vacancies.squares;
  const int size = squares.rows();
  isPossible = rowsInUse(squares) == vacancies.queens;
  if (isPossible) co_yield keepMatchable(squares, isPossible);
  BitMatrix diagonals(size, 2 * size);
  for (int side = 0; side < 2 && isPossible; ++side) {
    for (int slope = -1; slope <= 1 && isPossible; slope += 2) {
      const int offset = slope < 0 ? size : 0;
      co_yield shear(squares, diagonals, offset, slope);
      co_yield keepMatchable(diagonals, isPossible);
      co_yield shear(diagonals, squares, -offset, -slope);
    }
    co_yield squares.transpose();
    isPossible = isPossible && rowsInUse(squares) == vacancies.queens;
  }
}

Work matchFamilies(Vacancies& vacancies, bool& isPossible) {
  const Rulebook& rules = vacancies.rules;
  for (int first = 0; first < rules.familyCount(); ++first) {
    for (int second = first + 1; second < rules.familyCount() && isPossible; ++second) {
      const std::vector<Square> squares = vacancies.list();
      BitMatrix crossings(2 * rules.size(), 2 * rules.size());
      for (const Square square : squares) {
        addBit(crossings[rules.lineOf(first, square)], rules.lineOf(second, square));
      }
      // Of a family with lines to spare, no one line needs a queen.
      const int spare = rowsInUse(crossings) - vacancies.queens;
      isPossible = spare >= 0;
      if (spare != 0) continue;
      co_yield keepMatchable(crossings, isPossible);
      for (const Square square : squares) {
        if (hasBit(crossings[rules.lineOf(first, square)], rules.lineOf(second, square))) continue;
        removeBit(vacancies.squares[square.row], square.col);
      }
    }
  }
}

}  // namespace

Work sieve(Vacancies& vacancies, bool& isPossible) {
  const auto match = vacancies.rules.isClassic() ? matchClassicLines : matchFamilies;
  isPossible = !vacancies.rules.isImpossible();
  std::int64_t left = vacancies.squares.count();
  for (int round = 0; round < MostRounds && isPossible; ++round) {
    co_yield match(vacancies, isPossible);
    const std::int64_t before = left;
    left = vacancies.squares.count();
    if (left == before) break;
  }
}

}  // namespace nqueens
