#include "count/patterns.hpp"

#include <algorithm>
#include <utility>

#include "support/sort.hpp"

namespace nqueens {
namespace {

/// The lines of one half that have a candidate square of each colour.
struct Reach {
  std::array<HalfSet, 2> byColour{};

  [[nodiscard]] bool allows(HalfSet lightLines, int length) const {
    const HalfSet darkLines = lightLines ^ firstBits(length);
    return (lightLines & ~byColour[Light]) == 0 && (darkLines & ~byColour[Dark]) == 0;
  }
};

}  // namespace

// Measure from the centre. Each queen has (row + col)^2 + (row - col)^2 = 2 row^2 + 2 col^2, and
// over a solution the right side adds up to n (n^2 - 1) / 3. The m queens of a colour are on
// diagonals at least two apart, so their left sides add up to at least 2 m (m^2 - 1) / 3.
bool Split::isPossible() const {
  const auto spread = [](int m) { return m * ((m * m) - 1); };
  return 2 * (spread(queens(Light)) + spread(queens(Dark))) <= spread(size_);
}

Patterns::Patterns(int size, const SquareSet& candidates, bool isSymmetric)
    : size_(size), weights_(size, isSymmetric) {
  std::array<Reach, 2> rows{};
  std::array<Reach, 2> columns{};
  for (int row = 0; row < size; ++row) {
    for (Mask cols = candidates[row]; cols != 0;) {
      const int col = popLowest(cols);
      rows[row % 2].byColour[(row + col) % 2] |= bit(row / 2);
      columns[col % 2].byColour[(row + col) % 2] |= bit(col / 2);
    }
  }
  for (const Parity parity : {Even, Odd}) {
    const int length = halfSize(size, parity);
    for (HalfSet set = 0; set < bit(length); ++set) {
      const int queens = std::popcount(set);
      if (rows[parity].allows(set, length)) rowSets_[parity][queens].push_back(set);
      if (columns[parity].allows(set, length) &&
          weights_.rank(parity, set) != Weights::Weightless) {
        columnSets_[parity][queens].lightColumns.push_back(set);
      }
    }
    for (ColumnSets& sets : columnSets_[parity]) {
      heapSort(sets.lightColumns, std::less{},
               [&](HalfSet set) { return weights_.rank(parity, set); });
      sets.indexOf.assign(bit(length), ColumnSets::Unused);
      for (std::size_t index = 0; index < sets.lightColumns.size(); ++index) {
        sets.indexOf[sets.lightColumns[index]] = index;
      }
    }
  }
}

std::size_t Patterns::columnSetLimit(Parity parity, HalfSet oddRows) const {
  const std::vector<HalfSet>& sets = columnSets(parity, oddRows).lightColumns;
  const auto end =
      std::ranges::upper_bound(sets, weights_.rank(Odd, oddRows), {},
                               [&](HalfSet set) { return weights_.rank(parity, set); });
  return end - sets.begin();
}

}  // namespace nqueens
