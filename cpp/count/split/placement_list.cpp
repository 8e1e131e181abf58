#include "count/split/placement_list.hpp"

#include <numeric>

#include "support/spans.hpp"

namespace nqueens {

Work PlacementList::assign(std::span<const Listed> unsorted, std::size_t setCount,
                           std::vector<DiagonalSet>& sorted) {
  starts.assign(setCount + 1, 0);
  for (const Listed& listed : unsorted) ++starts[listed.placement.columnSet];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  resizeExactly(sorted, unsorted.size());
  resizeExactly(numbers, unsorted.size() * (queens.couples + 1));
  for (std::size_t first = 0; first < unsorted.size(); first += Pause::Interval) {
    if (first > 0) co_yield Pause{};
    put(partOf(unsorted, first, Pause::Interval), sorted);
  }
}

void PlacementList::put(std::span<const Listed> some, std::span<DiagonalSet> sorted) {
  const std::size_t couples = queens.couples;
  // The safe sets of each couple come after those of the one before.
  std::array<int, MaxCouples + 1> firstSets{};
  for (std::size_t couple = 0; couple < couples; ++couple) {
    const auto& [first, second] = queens.rows[couple];
    firstSets[couple + 1] = firstSets[couple] + (first.columns * second.columns);
  }
  for (const auto& [diagonals, placement] : some) {
    const std::size_t index = --starts[placement.columnSet];
    sorted[index] = diagonals;
    std::uint16_t* out = &numbers[index * (couples + 1)];
    for (std::size_t couple = 0; couple < couples; ++couple) {
      out[couple] = Scale * (firstSets[couple] + placement.couples[couple]);
    }
    out[couples] = placement.columnSet;
  }
}

}  // namespace nqueens
