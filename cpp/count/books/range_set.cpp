#include "count/books/range_set.hpp"

namespace nqueens {

void RangeSet::add(ParcelRange range) {
  if (const auto before = beginByEnd_.extract(range.begin)) range.begin = before.mapped();
  const auto after = beginByEnd_.upper_bound(range.end);
  if (after != beginByEnd_.end() && after->second == range.end) range.end = after->first;
  beginByEnd_[range.end] = range.begin;
}

std::vector<ParcelRange> RangeSet::missingFrom(ParcelRange range) const {
  std::vector<ParcelRange> missing;
  for (auto held = beginByEnd_.upper_bound(range.begin);
       held != beginByEnd_.end() && held->second < range.end; ++held) {
    if (range.begin < held->second) missing.push_back({range.begin, held->second});
    range.begin = held->first;
  }
  if (range.begin < range.end) missing.push_back(range);
  return missing;
}

std::vector<ParcelRange> RangeSet::ranges() const {
  std::vector<ParcelRange> ranges;
  ranges.reserve(beginByEnd_.size());
  for (const auto& [end, begin] : beginByEnd_) ranges.push_back({begin, end});
  return ranges;
}

}  // namespace nqueens
