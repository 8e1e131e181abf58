#include "count/opening_search.hpp"

#include <algorithm>
#include <numeric>

#include "search/enumerator.hpp"

namespace nqueens {
namespace {

constexpr UnitId MostBatches = 512;
/// The exact search tries far fewer queens than the enumerator would.
constexpr double NanosecondsPerTry = 5;

}  // namespace

OpeningSearch::OpeningSearch(const Board& board)
    : openings_(board),
      census_(board),
      unitCost_((1 + Enumerator::estimateTries(Rulebook(board), candidatesOf(board))) *
                NanosecondsPerTry / std::ssize(openings_.symmetries()) / (1 + openings_.count())) {}

std::vector<UnitRange> OpeningSearch::batches() const {
  const UnitId units = openings_.count();
  const UnitId length = (units / MostBatches) + 1;
  std::vector<UnitRange> batches;
  for (UnitId begin = 0; begin < units; begin += length) {
    batches.push_back({begin, std::min(begin + length, units)});
  }
  mix(batches, length);
  return batches;
}

std::vector<UnitId> OpeningSearch::unitsIn(UnitRange range) const {
  std::vector<UnitId> units(range.end - range.begin);
  std::iota(units.begin(), units.end(), range.begin);
  return units;
}

Work OpeningSearch::count(UnitId unit, std::uint64_t& sum) {
  return census_.count(openings_.queensOf(unit), openings_.weightOf(unit), sum);
}

}  // namespace nqueens
