#include "search/enumerator.hpp"

#include <algorithm>
#include <cstring>

#include "rules/classic_lines.hpp"
#include "support/random.hpp"

namespace nqueens {

namespace {

/// Four rows in one SIMD register.
using Rows = Mask __attribute__((vector_size(16)));

Rows loadRows(const Mask* first) {
  Rows rows;
  std::memcpy(&rows, first, sizeof(rows));
  return rows;
}

/// Spared[col][MaskBits - distance] is what a classic queen leaves of the row that far below her.
/// It is followed by empty rows, which stand for her own row and the ones above it.
constexpr auto Spared = [] {
  std::array<std::array<Mask, MaskBits + 8>, MaskBits> table{};
  for (int col = 0; col < MaskBits; ++col) {
    for (int distance = 1; distance < MaskBits; ++distance) {
      table[col][MaskBits - distance] = ~attackedAt(col, distance);
    }
  }
  return table;
}();

}  // namespace

Enumerator::Enumerator(const Rulebook& rules, const SquareSet& candidates)
    : rules_(rules), size_(rules.size()) {
  assert(size_ >= 1 && size_ <= MaskBits);
  std::reverse_copy(candidates.begin(), candidates.begin() + size_, open_[0].begin());
  untried_[0] = openIn(0);
}

SquareSet Enumerator::openFrom(int row) const {
  SquareSet squares{};
  std::reverse_copy(open_[row].begin(), open_[row].begin() + (size_ - row), squares.begin() + row);
  return squares;
}

template <bool IsClassic>
inline bool Enumerator::leavesRoom(int row, int col) {
  const int rowsBelow = size_ - 1 - row;
  const Mask* spared = &Spared[col][MaskBits - rowsBelow];
  std::array<Mask, MaskBits + 8> underRules;
  if constexpr (!IsClassic) {
    for (int index = 0; index < rowsBelow; ++index) {
      underRules[index] = ~rules_.attackedIn({row, col}, size_ - 1 - index);
    }
    std::fill_n(&underRules[rowsBelow], 8, 0);
    spared = underRules.data();
  }
  Rows columns{};
  // Eight rows a round: near the bottom, where the time goes, one round is then always enough.
  for (int first = 0; first < rowsBelow; first += 8) {
    for (const int index : {first, first + 4}) {
      const Rows kept = loadRows(spared + index);
      const Rows left = loadRows(&open_[row][index]) & kept;
      std::memcpy(&open_[row + 1][index], &left, sizeof(left));
      // A row that is left with nothing sets every bit, which no count of columns can match.
      columns |= left | std::bit_cast<Rows>((left == 0) & (kept != 0));
    }
  }
  return std::popcount(columns[0] | columns[1] | columns[2] | columns[3]) == rowsBelow;
}

template <bool IsClassic>
bool Enumerator::search(std::int64_t& budget) {
  int row = row_;
  std::int64_t triesLeft = budget;
  bool isFound = false;
  while (row >= 0 && triesLeft > 0 && !isFound) {
    if (untried_[row] == 0) {
      --row;
      continue;
    }
    --triesLeft;
    const int col = cols_[row] = popLowest(untried_[row]);
    if (row == size_ - 1) {
      isFound = true;
    } else if (leavesRoom<IsClassic>(row, col)) {
      ++row;
      untried_[row] = openIn(row);
    }
  }
  row_ = row;
  budget = triesLeft;
  return isFound;
}

bool Enumerator::findNext(std::int64_t& budget) {
  return rules_.isClassic() ? search<true>(budget) : search<false>(budget);
}

// Knuth's estimate: walk down at random, and suppose that every sibling is like the one taken.
double Enumerator::estimateTries(const Rulebook& rules, const SquareSet& candidates) {
  constexpr int Walks = 500;
  Enumerator search(rules, candidates);
  Random random(0);
  double tries = 0;
  for (int walk = 0; walk < Walks; ++walk) {
    double width = 1;
    for (int row = 0; search.openIn(row) != 0; ++row) {
      const Mask open = search.openIn(row);
      width *= std::popcount(open);
      tries += width;
      if (row == rules.size() - 1 || !search.leavesRoom<false>(row, random.memberOf(open))) break;
    }
  }
  return tries / Walks;
}

}  // namespace nqueens
