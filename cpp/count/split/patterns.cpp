#include "count/split/patterns.hpp"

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

constexpr bool couplesAreEnough() {
  for (int size = 1; size <= 2 * MaxHalf; ++size) {
    for (int lightOdd = 0; lightOdd <= size / 2; ++lightOdd) {
      const Split split(size, firstBits(lightOdd));
      const int most = std::max(split.queens(Light, Even), split.queens(Dark, Even));
      if (split.isPossible() && most > 2 * MaxCouples) return false;
    }
  }
  return true;
}

static_assert(couplesAreEnough());

}  // namespace

// The same bound for the majority alone, with the outermost columns that it could have. Lengths
// are doubled here, to keep them whole.
bool Split::fitsRows(HalfSet lightEvenRows, HalfSet lightOddRows) const {
  const Colour majority = opposite(minority());
  const int count = queens(majority);
  const auto squared = [&](int line) {
    return ((2 * line) + 1 - size_) * ((2 * line) + 1 - size_);
  };
  int sum = 0;
  for (int row = 0; row < size_; ++row) {
    const bool isLight = contains(row % 2 == 0 ? lightEvenRows : lightOddRows, row / 2);
    if (isLight == (majority == Light)) sum += squared(row);
  }
  for (int column = 0; column < count; ++column) sum += squared(column / 2);
  return 3 * sum >= 4 * spread(count);
}

Patterns::Patterns(int size, const SquareSet& candidates, Symmetries used)
    : size_(size), weights_(size, used) {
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
          weights_.columnRank(parity, set) != Weights::Weightless) {
        columnSets_[parity][queens].lightColumns.push_back(set);
      }
    }
    for (ColumnSets& sets : columnSets_[parity]) {
      heapSort(sets.lightColumns, std::less{},
               [&](HalfSet set) { return weights_.columnRank(parity, set); });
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
      std::ranges::upper_bound(sets, weights_.rowRank(Odd, oddRows), {},
                               [&](HalfSet set) { return weights_.columnRank(parity, set); });
  return end - sets.begin();
}

}  // namespace nqueens
