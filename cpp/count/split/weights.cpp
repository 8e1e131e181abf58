#include "count/split/weights.hpp"

#include <algorithm>
#include <utility>

namespace nqueens {
namespace {

constexpr int PieceBits = (MaxHalf + 1) / 2;

constexpr auto Reversals = [] {
  std::array<std::uint8_t, bit(PieceBits)> table{};
  for (HalfSet set = 1; set < table.size(); ++set) {
    table[set] = (table[set / 2] / 2) | ((set % 2) << (PieceBits - 1));
  }
  return table;
}();

/// In two pieces, as a table of whole sets would be 8 kB to download.
HalfSet reversed(HalfSet set, int length) {
  const HalfSet whole =
      (Reversals[set % bit(PieceBits)] << PieceBits) | Reversals[set >> PieceBits];
  return whole >> ((2 * PieceBits) - length);
}

/// For a symmetry that swaps two things: the image in which they ascend is counted for both.
template <class T>
constexpr int swapWeight(const T& low, const T& high) {
  if (low == high) return 1;
  return low < high ? 2 : 0;
}

}  // namespace

Weights::Weights(int size, Symmetries used) : size_(size), used_(used) {
  const bool isOdd = size % 2 == 1;
  ranksColumns_[Even] = used.swapsRising && !isOdd;
  ranksColumns_[Odd] = used.swapsFalling || (used.swapsRising && isOdd);
  for (const Parity parity : {Even, Odd}) {
    const int length = halfSize(size, parity);
    const bool dropsMirrors = isOdd && parity == Even && used.mirrorsColumns;
    ranks_[parity].resize(bit(length));
    for (HalfSet set = 0; set < bit(length); ++set) {
      if (ranksColumns_[parity]) ranks_[parity][set] = rowRank(parity, set);
      if (dropsMirrors && set > reversed(set, length)) ranks_[parity][set] = Weightless;
    }
  }
}

// On an odd board, lines keep their parity and squares their colour, so a mirror only reverses
// sets. On an even one, a half turn swaps even and odd lines and reverses them, and a mirror also
// swaps the colours.
Mask Weights::rowRank(Parity parity, HalfSet set) const {
  const int length = halfSize(size_, parity);
  if (size_ % 2 == 1) return std::min(set, reversed(set, length));
  const HalfSet inwards = parity == Even ? set : reversed(set, length);
  return std::min(inwards, inwards ^ firstBits(length));
}

int Weights::ofRows(HalfSet evenRows, HalfSet oddRows) const {
  const int length = halfSize(size_, Odd);
  if (size_ % 2 == 1) {
    return used_.reversesRows ? swapWeight(oddRows, reversed(oddRows, length)) : 1;
  }
  const HalfSet darkRows = oddRows ^ firstBits(length);
  const int mirror = swapWeight(std::pair(std::popcount(oddRows), oddRows),
                                std::pair(std::popcount(darkRows), darkRows));
  const int reversal = swapWeight(rowRank(Even, evenRows), rowRank(Odd, oddRows));
  return (used_.mirrorsColumns ? mirror : 1) * (used_.reversesRows ? reversal : 1);
}

int Weights::ofColumns(HalfSet evenColumns, HalfSet oddColumns, HalfSet oddRows) const {
  int weight = 1;
  if (used_.swapsFalling || used_.swapsRising) {
    const Mask rank = std::max(columnRank(Even, evenColumns), columnRank(Odd, oddColumns));
    weight = swapWeight(rank, rowRank(Odd, oddRows));
  }
  if (size_ % 2 == 1 && used_.mirrorsColumns) {
    weight *= swapWeight(evenColumns, reversed(evenColumns, halfSize(size_, Even)));
  }
  return weight;
}

}  // namespace nqueens
