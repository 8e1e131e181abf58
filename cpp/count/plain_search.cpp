#include "count/plain_search.hpp"

#include "search/enumerator.hpp"

namespace nqueens {
namespace {

constexpr ParcelId Base = MaskBits;
constexpr double NanosecondsPerTry = 20;

}  // namespace

PlainSearch::PlainSearch(const Board& board) : board_(board), candidates_(candidatesOf(board)) {
  for (int row = 0; row < board.size && choiceRows_.size() < Digits; ++row) {
    if (std::popcount(candidates_[row]) > 1) choiceRows_.push_back(row);
  }
  parcelCost_ = (1 + Enumerator::estimateTries(Rulebook(board), candidates_)) * NanosecondsPerTry;
  for (int digit = 0; digit < Digits; ++digit) parcelCost_ /= std::popcount(choices(digit));
}

Mask PlainSearch::choices(int digit) const {
  return digit < std::ssize(choiceRows_) ? candidates_[choiceRows_[digit]] : bit(0);
}

std::vector<ParcelRange> PlainSearch::batches() const {
  std::vector<ParcelRange> batches;
  for (ParcelId prefix = 0; prefix < Base * Base; ++prefix) {
    if (contains(choices(0), static_cast<int>(prefix / Base)) &&
        contains(choices(1), static_cast<int>(prefix % Base))) {
      batches.push_back({prefix * Base, (prefix + 1) * Base});
    }
  }
  mix(batches, Base);
  return batches;
}

std::vector<ParcelId> PlainSearch::parcelsIn(ParcelRange range) const {
  std::vector<ParcelId> parcels;
  for (ParcelId parcel = range.begin; parcel < range.end; ++parcel) {
    if (contains(choices(2), static_cast<int>(parcel % Base))) parcels.push_back(parcel);
  }
  return parcels;
}

Work PlainSearch::count(ParcelId parcel, std::uint64_t& sum) {
  const std::array<ParcelId, Digits> cols{parcel / Base / Base, parcel / Base % Base,
                                          parcel % Base};
  std::vector<Square> given(choiceRows_.size());
  for (std::size_t digit = 0; digit < given.size(); ++digit) {
    given[digit] = {choiceRows_[digit], static_cast<int>(cols[digit])};
  }
  if (!census_) census_.emplace(board_);
  return census_->count(given, 1, sum);
}

}  // namespace nqueens
