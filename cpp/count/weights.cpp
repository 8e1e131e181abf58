#include "count/weights.hpp"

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

/// A half turn swaps even and odd lines and reverses them; a mirror also swaps the colours.
Mask rankOnEvenBoard(Parity parity, HalfSet set, int length) {
  const HalfSet inwards = parity == Even ? set : reversed(set, length);
  return std::min(inwards, inwards ^ firstBits(length));
}

/// Lines keep their parity and squares their colour, so a mirror only reverses sets. Even lines
/// are never compared with odd ones: their rank just says whether the mirror image is counted.
Mask rankOnOddBoard(Parity parity, HalfSet set, int length) {
  if (parity == Odd) return std::min(set, reversed(set, length));
  return set <= reversed(set, length) ? 0 : Weights::Weightless;
}

}  // namespace

Weights::Weights(int size, bool isSymmetric) : size_(size) {
  if (isSymmetric) rule_ = size % 2 == 0 ? Rule::EvenSize : Rule::OddSize;
  for (const Parity parity : {Even, Odd}) {
    const int length = halfSize(size, parity);
    ranks_[parity].resize(bit(length));
    if (rule_ == Rule::None) continue;
    const auto rankOf = rule_ == Rule::EvenSize ? rankOnEvenBoard : rankOnOddBoard;
    for (HalfSet set = 0; set < bit(length); ++set) {
      ranks_[parity][set] = rankOf(parity, set, length);
    }
  }
}

int Weights::ofRows(HalfSet evenRows, HalfSet oddRows) const {
  if (rule_ == Rule::None) return 1;
  const int length = halfSize(size_, Odd);
  if (rule_ == Rule::OddSize) return swapWeight(oddRows, reversed(oddRows, length));

  const HalfSet darkRows = oddRows ^ firstBits(length);
  const int mirror = swapWeight(std::pair(std::popcount(oddRows), oddRows),
                                std::pair(std::popcount(darkRows), darkRows));
  return mirror * swapWeight(rank(Even, evenRows), rank(Odd, oddRows));
}

int Weights::ofColumns(HalfSet evenColumns, HalfSet oddColumns, HalfSet oddRows) const {
  if (rule_ == Rule::None) return 1;
  const Mask columnsRank = std::max(rank(Even, evenColumns), rank(Odd, oddColumns));
  const int transposition = swapWeight(columnsRank, rank(Odd, oddRows));
  if (rule_ == Rule::EvenSize) return transposition;
  return transposition * swapWeight(evenColumns, reversed(evenColumns, halfSize(size_, Even)));
}

}  // namespace nqueens
