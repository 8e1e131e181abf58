#include "count/opening_search.hpp"

#include <algorithm>

#include "search/enumerator.hpp"

namespace nqueens {
namespace {

constexpr ParcelId MostBatches = 512;

/// Under other rules, the exact search tries far fewer queens than the enumerator would.
constexpr double nanosecondsPerTry(Rules rules) { return rules == Rules::Classic ? 18 : 5; }

}  // namespace

OpeningSearch::OpeningSearch(const Board& board, bool isHeat)
    : size_(board.size),
      openings_(board),
      census_(board),
      parcelCost_((1 + Enumerator::estimateTries(Rulebook(board), candidatesOf(board))) *
                  nanosecondsPerTry(board.rules) / std::ssize(openings_.symmetries()) /
                  (1 + openings_.count())) {
  if (isHeat) squareSums_.resize(size_ * size_);
}

std::vector<ParcelRange> OpeningSearch::batches() const {
  const ParcelId parcels = openings_.count();
  const ParcelId length = (parcels / MostBatches) + 1;
  std::vector<ParcelRange> batches;
  for (ParcelId begin = 0; begin < parcels; begin += length) {
    batches.push_back({begin, std::min(begin + length, parcels)});
  }
  mix(batches, length);
  return batches;
}

Work OpeningSearch::count(ParcelId parcel, std::uint64_t& sum) {
  std::ranges::fill(squareSums_, 0);
  return census_.count(openings_.queensOf(parcel), openings_.weightOf(parcel), sum, squareSums_);
}

// Each solution stood for its images too, so its weight is shared out among their squares.
SquareSums OpeningSearch::heatFrom(SquareSums sums) const {
  SquareSums heat(sums.size());
  for (int square = 0; square < size_ * size_; ++square) {
    const int col = square % size_;
    for (const Openings::Shuffle& shuffle : openings_.symmetries()) {
      heat[square] += sums[square - col + shuffle[col]];
    }
    heat[square] /= openings_.symmetries().size();
  }
  return heat;
}

}  // namespace nqueens
