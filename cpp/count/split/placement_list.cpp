#include "count/split/placement_list.hpp"

#include <functional>
#include <numeric>

namespace nqueens {
namespace {

/// A band is sorted by this many diagonals of each direction.
constexpr int Window = 6;

/// Spreads a window over every second bit, with its middle diagonals highest.
constexpr auto Spread = [] {
  constexpr std::array<int, Window> Ranks{0, 2, 5, 4, 3, 1};
  std::array<std::uint16_t, bit(Window)> table{};
  for (Mask window = 0; window < table.size(); ++window) {
    for (Mask left = window; left != 0;) table[window] |= bit(2 * Ranks[popLowest(left)]);
  }
  return table;
}();

}  // namespace

/// A counting sort, whose key is the band and then as many diagonals as a band is long enough for.
class PlacementList::Order {
 public:
  Order(std::size_t length, std::size_t setCount, std::size_t bands, int middle)
      : bandsPerSet_((bands << 16) / std::max<std::size_t>(setCount, 1)),
        firstDiagonal_(std::max(0, middle - (Window / 2))),
        bits_(std::min<int>(2 * Window, std::bit_width(length / (2 * (bands + 1))))),
        places_((bands << bits_) + 1) {}

  void count(std::span<const Listed> some) {
    for (const Listed& listed : some) ++places_[keyOf(listed) + 1];
  }
  void endCounting() { std::partial_sum(places_.begin(), places_.end(), places_.begin()); }
  [[nodiscard]] std::uint32_t startOf(std::size_t band) const { return places_[band << bits_]; }
  std::size_t takePlace(const Listed& listed) { return places_[keyOf(listed)]++; }

 private:
  [[nodiscard]] std::size_t keyOf(const Listed& listed) const {
    const DiagonalSet window = listed.diagonals >> firstDiagonal_;
    const std::size_t diagonals =
        (2 * Spread[window % Spread.size()]) + Spread[(window >> FirstFalling) % Spread.size()];
    const std::size_t band = (listed.placement.columnSet * bandsPerSet_) >> 16;
    return ((band << (2 * Window)) + diagonals) >> ((2 * Window) - bits_);
  }

  /// A fraction of 1 << 16.
  std::size_t bandsPerSet_;
  int firstDiagonal_;
  int bits_;
  std::vector<std::uint32_t> places_;
};

Work PlacementList::assign(std::span<const Listed> unsorted, std::size_t setCount, Bands bands,
                           std::vector<DiagonalSet>& sorted) {
  const std::size_t length = unsorted.size();
  Order order(length, setCount, bands == Bands::Sets ? setCount : partsFor(length, tileOf(length)),
              queens.middle);
  for (std::size_t first = 0; first < length; first += Pause::Interval) {
    if (first > 0) co_yield Pause{};
    order.count(partOf(unsorted, first, Pause::Interval));
  }
  order.endCounting();
  starts.assign(setCount + 1, length);
  for (std::size_t set = 0; bands == Bands::Sets && set < setCount; ++set) {
    starts[set] = order.startOf(set);
  }
  resizeExactly(sorted, length);
  resizeExactly(numbers, (length * (queens.couples + 1)) + Widest);
  for (std::size_t first = 0; first < length; first += Pause::Interval) {
    if (first > 0) co_yield Pause{};
    put(partOf(unsorted, first, Pause::Interval), order, sorted);
  }
}

Work PlacementList::makeGroups(std::span<const DiagonalSet> sorted) {
  shared.resize(partsFor(sorted.size(), SliceBits));
  for (std::size_t group = 0; group < shared.size(); ++group) {
    const std::span members = partOf(sorted, group * SliceBits, SliceBits);
    shared[group] = std::accumulate(members.begin(), members.end(), Gap, std::bit_and{});
  }
  return slice(sorted, groups);
}

void PlacementList::put(std::span<const Listed> some, Order& order, std::span<DiagonalSet> sorted) {
  const std::size_t couples = queens.couples;
  // The safe sets of each couple come after those of the one before.
  std::array<int, MaxCouples + 1> firstSets{};
  for (std::size_t couple = 0; couple < couples; ++couple) {
    const auto& [first, second] = queens.rows[couple];
    firstSets[couple + 1] = firstSets[couple] + (first.columns * second.columns);
  }
  for (const Listed& listed : some) {
    const auto& [diagonals, placement] = listed;
    const std::size_t index = order.takePlace(listed);
    sorted[index] = diagonals;
    std::uint16_t* out = &numbers[index * (couples + 1)];
    for (std::size_t couple = 0; couple < couples; ++couple) {
      out[couple] = Scale * (firstSets[couple] + placement.couples[couple]);
    }
    out[couples] = placement.columnSet;
  }
}

}  // namespace nqueens
