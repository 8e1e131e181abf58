#include "count/split/symmetries.hpp"

#include <utility>

namespace nqueens {

Symmetries symmetriesOf(int size, const SquareSet& squares) {
  const auto keeps = [&](bool transpose, bool reverseRows, bool reverseColumns) {
    for (int square = 0; square < size * size; ++square) {
      int row = square / size;
      int col = square % size;
      if (!contains(squares[row], col)) continue;
      if (transpose) std::swap(row, col);
      if (!contains(squares[reverseRows ? size - 1 - row : row],
                    reverseColumns ? size - 1 - col : col)) {
        return false;
      }
    }
    return true;
  };
  const bool turnsAQuarter = keeps(true, false, true);
  return {.mirrorsColumns = keeps(false, false, true),
          .reversesRows = keeps(false, true, false) || keeps(false, true, true),
          .swapsFalling = turnsAQuarter || keeps(true, false, false),
          .swapsRising = turnsAQuarter || keeps(true, true, true)};
}

}  // namespace nqueens
