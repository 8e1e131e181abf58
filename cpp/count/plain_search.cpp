#include "count/plain_search.hpp"

#include <algorithm>

#include "search/enumerator.hpp"

namespace nqueens {
namespace {

constexpr UnitId Base = MaskBits;
constexpr double NanosecondsPerTry = 20;

}  // namespace

PlainSearch::PlainSearch(const Board& board) : size_(board.size), candidates_(candidatesOf(board)) {
  for (int row = 0; row < size_ && choiceRows_.size() < Digits; ++row) {
    if (std::popcount(candidates_[row]) > 1) choiceRows_.push_back(row);
  }
  unitCost_ = (1 + Enumerator::estimateTries(size_, candidates_)) * NanosecondsPerTry;
  for (int digit = 0; digit < Digits; ++digit) unitCost_ /= std::popcount(choices(digit));
}

Mask PlainSearch::choices(int digit) const {
  return digit < std::ssize(choiceRows_) ? candidates_[choiceRows_[digit]] : bit(0);
}

std::vector<UnitRange> PlainSearch::batches() const {
  std::vector<UnitRange> batches;
  for (UnitId prefix = 0; prefix < Base * Base; ++prefix) {
    if (contains(choices(0), static_cast<int>(prefix / Base)) &&
        contains(choices(1), static_cast<int>(prefix % Base))) {
      batches.push_back({prefix * Base, (prefix + 1) * Base});
    }
  }
  std::ranges::sort(batches, {}, [](UnitRange batch) { return scatter(batch.begin / Base); });
  return batches;
}

std::vector<UnitId> PlainSearch::unitsIn(UnitRange range) const {
  std::vector<UnitId> units;
  for (UnitId unit = range.begin; unit < range.end; ++unit) {
    if (contains(choices(2), static_cast<int>(unit % Base))) units.push_back(unit);
  }
  return units;
}

Work PlainSearch::count(UnitId unit, std::uint64_t& sum) {
  const std::array<UnitId, Digits> cols{unit / Base / Base, unit / Base % Base, unit % Base};
  SquareSet candidates = candidates_;
  for (std::size_t digit = 0; digit < choiceRows_.size(); ++digit) {
    removeAttacked(candidates, size_, {choiceRows_[digit], static_cast<int>(cols[digit])});
  }
  Enumerator search(size_, candidates);
  std::uint64_t solutions = 0;
  while (true) {
    std::int64_t budget = Pause::Interval;
    while (search.findNext(budget)) ++solutions;
    if (search.isFinished()) break;
    co_yield Pause{};
  }
  sum += solutions;
}

}  // namespace nqueens
