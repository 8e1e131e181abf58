#include "count/opening_search.hpp"

#include <algorithm>
#include <numeric>

#include "search/enumerator.hpp"

namespace nqueens {
namespace {

constexpr ParcelId MostBatches = 512;
/// The exact search tries far fewer queens than the enumerator would.
constexpr double NanosecondsPerTry = 5;

}  // namespace

OpeningSearch::OpeningSearch(const Board& board)
    : openings_(board),
      census_(board),
      parcelCost_((1 + Enumerator::estimateTries(Rulebook(board), candidatesOf(board))) *
                  NanosecondsPerTry / std::ssize(openings_.symmetries()) /
                  (1 + openings_.count())) {}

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

std::vector<ParcelId> OpeningSearch::parcelsIn(ParcelRange range) const {
  std::vector<ParcelId> parcels(range.end - range.begin);
  std::iota(parcels.begin(), parcels.end(), range.begin);
  return parcels;
}

Work OpeningSearch::count(ParcelId parcel, std::uint64_t& sum) {
  return census_.count(openings_.queensOf(parcel), openings_.weightOf(parcel), sum);
}

}  // namespace nqueens
