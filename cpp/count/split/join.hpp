#pragma once

// The inner loops, written once for every Vector in simd/. docs/counting.md explains them.
//
// A Vector has these operations:
//   load(from), store(to), a & b, a ^ b
//   a + b                        adds bytes, whose sums are below 256
//   bits.bitCounts()             replaces each byte by the number of bits in it
//   sum.addBytesTo(row, lanes)   adds each LaneGroup of bytes to the cells from row[*lanes++] on
//   Vector::nonzeroWords(words)  one bit for each of 32 words: whether it is other than 0
//
// Where its instructions allow a better way, it also has its own SafeSets, carryOf or Prober.

#include "count/split/kernel.hpp"

namespace nqueens {

/// Two vectors as one.
template <class Half>
struct Twice {
  Half low;
  Half high;

  static Twice load(const void* from) {
    return {Half::load(from), Half::load(static_cast<const Half*>(from) + 1)};
  }
  void store(void* to) const {
    low.store(to);
    high.store(static_cast<Half*>(to) + 1);
  }
  Twice operator&(const Twice& other) const { return {low & other.low, high & other.high}; }
  Twice operator^(const Twice& other) const { return {low ^ other.low, high ^ other.high}; }
  Twice operator+(const Twice& other) const { return {low + other.low, high + other.high}; }
  [[nodiscard]] Twice bitCounts() const { return {low.bitCounts(), high.bitCounts()}; }
  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    low.addBytesTo(row, lanes);
    high.addBytesTo(row, lanes + (sizeof(Half) / LaneGroup));
  }
  static std::uint32_t nonzeroWords(const std::uint32_t* words) {
    return Half::nonzeroWords(words);
  }
};

/// The room for a block's safe sets, which are made and used within one call of a kernel.
template <class Vector>
struct SafeSets {
  Slice* room;

  void put(std::size_t index, const Vector& set) const {
    set.store(reinterpret_cast<Vector*>(room) + index);
  }
  /// Takes a number from a PlacementList.
  [[nodiscard]] Vector get(std::size_t number) const {
    return Vector::load(reinterpret_cast<const std::byte*>(room) +
                        (number * (sizeof(Vector) / PlacementList::Scale)));
  }
  /// Says that a vector should be worked out before more sets are loaded: see simd/wasm.cpp.
  void settle(const Vector& /*unused*/) const {}
};

/// For every couple of queens that the list might hold, finds the placements of the block that
/// neither of them attacks.
template <class Vector>
[[gnu::noinline]] void findSafeSets(const Pairing& pairing) {
  const Slices& free = *pairing.group;
  const QueenRows& queens = pairing.list->queens;
  const SafeSets<Vector> safe{pairing.safe};
  std::size_t index = 0;
  for (const auto [first, second] : std::span(queens.rows).first(queens.couples)) {
    std::array<Vector, MaxHalf> seconds;
    for (int col = 0; col < second.columns; ++col) {
      seconds[col] = Vector::load(&free[second.rising + col].words[pairing.firstWord]) &
                     Vector::load(&free[second.falling + col].words[pairing.firstWord]);
    }
    for (int col = 0; col < first.columns; ++col) {
      const Vector one = Vector::load(&free[first.rising + col].words[pairing.firstWord]) &
                         Vector::load(&free[first.falling + col].words[pairing.firstWord]);
      for (int other = 0; other < second.columns; ++other) safe.put(index++, one & seconds[other]);
    }
  }
}

/// The placements of the block that are at peace with one placement of the list.
template <class Vector, int Couples>
[[gnu::always_inline]] inline Vector peacefulWith(SafeSets<Vector> safe,
                                                  const std::uint16_t* placement) {
  Vector peaceful = safe.get(placement[0]);
  for (int couple = 1; couple < Couples; ++couple) {
    peaceful = peaceful & safe.get(placement[couple]);
  }
  return peaceful;
}

/// A full adder for every bit. It leaves the sums in `ones`.
template <class Vector>
[[gnu::always_inline]] inline Vector carryOf(Vector& ones, Vector first, Vector second) {
  const Vector differing = first ^ second;
  const Vector carry = (first & second) + (differing & ones);
  ones = ones ^ differing;
  return carry;
}

template <class Vector, int Couples>
void tallyList(const Pairing& pairing, const Tally& tally) {
  constexpr std::size_t Stride = Couples + 1;
  // A byte gains up to 8 from each placement.
  constexpr std::size_t MostAtOnce = 255 / 8;
  const SafeSets<Vector> safe{pairing.safe};
  const std::uint16_t* placement = pairing.list->numbers.data();
  const std::uint32_t* start = pairing.list->starts.data();
  std::array<std::uint16_t, sizeof(Vector) / LaneGroup> lanes;
  std::copy_n(tally.lanes, lanes.size(), lanes.begin());
  Cell* const table = tally.table;
  for (const std::uint32_t row : tally.rows) {
    for (std::size_t left = start[1] - start[0]; left > 0;) {
      const std::size_t count = std::min(left, MostAtOnce);
      const std::uint16_t* const end = placement + (count * Stride);
      // Counting bits is the dear step, so a full adder first makes one vector of every two.
      Vector ones{};
      Vector twos{};
      if (count % 2 == 1) {
        ones = peacefulWith<Vector, Couples>(safe, placement);
        placement += Stride;
      }
      for (; placement != end; placement += 2 * Stride) {
        const Vector first = peacefulWith<Vector, Couples>(safe, placement);
        safe.settle(first);
        const Vector second = peacefulWith<Vector, Couples>(safe, placement + Stride);
        twos = twos + carryOf(ones, first, second).bitCounts();
      }
      (twos + twos + ones.bitCounts()).addBytesTo(table + row, lanes.data());
      left -= count;
    }
    ++start;
  }
}

/// The pairs that some placements of the list make with a block: a vector's words for each.
struct Pairs {
  static constexpr std::size_t Words = 2048;

  alignas(Slice) std::array<std::uint32_t, Words> words;
  std::array<std::uint64_t, Words / 64> nonzero;
};

/// Reads `tried` in whole steps, and so a little past its end.
template <class Vector, int Couples>
void findPairs(SafeSets<Vector> safe, const std::uint16_t* placements,
               std::span<const std::uint16_t> tried, Pairs& pairs) {
  constexpr std::size_t Words = sizeof(Vector) / 4;
  constexpr std::size_t Step = 32 / Words;
  static_assert(std::endian::native == std::endian::little);
  auto* nonzero = reinterpret_cast<std::byte*>(pairs.nonzero.data());
  std::uint32_t* words = pairs.words.data();
  const std::uint16_t* const end = tried.data() + tried.size();
  for (const std::uint16_t* next = tried.data(); next < end; next += Step, words += 32) {
    for (std::size_t step = 0; step < Step; ++step) {
      peacefulWith<Vector, Couples>(safe, placements + (std::size_t{next[step]} * (Couples + 1)))
          .store(words + (step * Words));
    }
    const std::uint32_t bits = Vector::nonzeroWords(words);
    std::memcpy(nonzero, &bits, sizeof bits);
    nonzero += sizeof bits;
  }
}

/// Clears the bits from `count` on, and returns the words that hold the others.
template <std::size_t Size>
[[gnu::always_inline]] inline std::span<const std::uint64_t> firstBitsOf(
    std::array<std::uint64_t, Size>& words, std::size_t count) {
  if (count % 64 != 0) words[count / 64] &= (std::uint64_t{1} << (count % 64)) - 1;
  return {words.data(), partsFor(count, 64)};
}

/// Adds up the cells of the pairs that the `tried` placements make with the block.
template <class Vector>
struct Prober {
  static constexpr std::size_t Words = sizeof(Vector) / 4;

  [[gnu::noinline]] static std::uint64_t sumOfCells(Pairs& pairs,
                                                    std::span<const std::uint16_t> tried,
                                                    const std::uint16_t* listSets,
                                                    std::size_t stride, Probe probe) {
    std::array<std::uint16_t, Pairs::Words + SetBitsSlack> places;
    std::uint64_t sum = 0;
    for (const std::size_t place :
         listFewBits(firstBitsOf(pairs.nonzero, tried.size() * Words), places.data())) {
      const Cell* cells = probe.table + probe.listOffsets[listSets[tried[place / Words] * stride]];
      const std::uint16_t* blockSets = probe.blockSets + (32 * (place % Words));
      std::uint32_t word = pairs.words[place];
      do {
        sum += cells[probe.blockOffsets[blockSets[std::countr_zero(word)]]];
        word &= word - 1;
      } while (word != 0);
    }
    return sum;
  }

  static std::uint64_t worthOf(SafeSets<Vector> safe, const std::uint16_t* placements,
                               std::size_t couples, std::span<const std::uint16_t> tried,
                               const Probe& probe) {
    static constexpr std::array ByCouples{findPairs<Vector, 1>, findPairs<Vector, 2>,
                                          findPairs<Vector, 3>, findPairs<Vector, 4>,
                                          findPairs<Vector, 5>, findPairs<Vector, MaxCouples>};
    Pairs pairs;
    std::uint64_t sum = 0;
    for (std::size_t done = 0; done < tried.size(); done += Pairs::Words / Words) {
      const std::span some = partOf(tried, done, Pairs::Words / Words);
      ByCouples[couples - 1](safe, placements, some, pairs);
      sum += sumOfCells(pairs, some, placements + couples, couples + 1, probe);
    }
    return sum;
  }
};

/// The loops for a Vector, which holds one block.
template <class Vector>
struct Loops {
  using Wide = std::conditional_t<sizeof(Vector) == sizeof(Slice), Vector, Twice<Vector>>;
  static_assert(sizeof(Wide) == sizeof(Slice));
  /// The list is sifted this many placements at a time.
  static constexpr std::size_t Sifted = 4096;

  static void tally(const Pairing& pairing, const Tally& tally) {
    static constexpr std::array ByCouples{tallyList<Vector, 1>, tallyList<Vector, 2>,
                                          tallyList<Vector, 3>,
                                          tallyList<Vector, MaxTalliedCouples>};
    findSafeSets<Vector>(pairing);
    ByCouples[pairing.list->queens.couples - 1](pairing, tally);
  }

  /// Lists the placements that leave every shared diagonal free, counted from `first`.
  [[gnu::noinline]] static std::span<std::uint16_t> sift(const PlacementList& list,
                                                         std::size_t first, std::size_t count,
                                                         DiagonalSet shared, std::uint16_t* out) {
    alignas(Slice) std::array<std::uint64_t, Sifted / 64> open;
    for (std::size_t done = 0; done < count; done += SliceBits) {
      const Slices& free = list.groups[(first + done) / SliceBits];
      Wide all = Wide::load(&free[NoDiagonal]);
      for (DiagonalSet left = shared; left != 0; left &= left - 1) {
        all = all & Wide::load(&free[std::countr_zero(left)]);
      }
      all.store(&open[done / 64]);
    }
    // Each shared diagonal rules out about half.
    const std::span words = firstBitsOf(open, count);
    const std::span sifted =
        std::popcount(shared) > 3 ? listFewBits(words, out) : listManyBits(words, out);
    std::fill_n(out + sifted.size(), SetBitsSlack, 0);
    return sifted;
  }

  static std::uint64_t probe(const Pairing& pairing, const Probe& probe) {
    const PlacementList& list = *pairing.list;
    const std::size_t couples = list.queens.couples;
    findSafeSets<Vector>(pairing);
    std::array<std::uint16_t, Sifted + SetBitsSlack> places;
    std::uint64_t sum = 0;
    for (std::size_t first = probe.begin; first < probe.end; first += Sifted) {
      const std::span sifted =
          sift(list, first, std::min(Sifted, probe.end - first), probe.shared, places.data());
      sum += Prober<Vector>::worthOf({pairing.safe}, &list.numbers[first * (couples + 1)], couples,
                                     sifted, probe);
    }
    return sum;
  }

  static void weigh(std::span<Cell> cells, const std::uint8_t* __restrict weights) {
    for (Cell& cell : cells) cell *= *weights++;
  }

  static constexpr Kernels kernels(const char* name, int tallyReach) noexcept {
    return {name, 8 * sizeof(Vector), tallyReach, tally, probe, weigh};
  }
};

}  // namespace nqueens
