#pragma once

// The inner loops, written once for every Vector in simd/. See docs/internals/counting.md.
//
// A Vector has these operations:
//   load(from), store(to), a & b, a ^ b
//   a + b                        adds bytes, whose sums are below 256
//   bits.bitCounts()             replaces each byte by the number of bits in it
//   sum.addBytesTo(row, lanes)   adds each LaneGroup of bytes to the cells from row[*lanes++] on
//   Vector::nonzeroWords(words)  one bit for each of 32 words: whether it is other than 0
//   Vector::nonzeroBytes(bytes)  the same for 64 bytes
//
// Where its instructions allow a better way, it also has its own SafeSets or carryOf.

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
  static std::uint64_t nonzeroBytes(const std::uint8_t* bytes) { return Half::nonzeroBytes(bytes); }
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
/// neither of them attacks. A queen on one of the `shared` diagonals is never looked up.
template <class Vector>
[[gnu::noinline]] void findSafeSets(const Pairing& pairing, DiagonalSet shared) {
  const Slices& free = *pairing.group;
  const QueenRows& queens = pairing.list->queens;
  const SafeSets<Vector> safe{pairing.safe};
  const auto safeFrom = [&](QueenRow row, int col) {
    return Vector::load(&free[row.rising + col].words[pairing.firstWord]) &
           Vector::load(&free[row.falling + col].words[pairing.firstWord]);
  };
  int index = 0;
  for (const auto [first, second] : std::span(queens.rows).first(queens.couples)) {
    std::array<Vector, MaxHalf> seconds;
    for (int col = 0; col < second.columns; ++col) seconds[col] = safeFrom(second, col);
    Mask cols = firstBits(first.columns) & ~(shared >> first.rising) & ~(shared >> first.falling);
    while (cols != 0) {
      const int col = popLowest(cols);
      const Vector one = safeFrom(first, col);
      std::size_t next = index + (col * second.columns);
      for (int other = 0; other < second.columns; ++other) safe.put(next++, one & seconds[other]);
    }
    index += first.columns * second.columns;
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

/// Bits of which few are set, in up to `Length` slices. They are listed in two steps: first the
/// bytes that are not 0, and then their bits.
template <class Vector, std::size_t Length, std::size_t MostListed>
struct FewBits {
  static_assert(Length * SliceBits <= 1 << 16, "A place fits 16 bits");

  alignas(Slice) std::array<std::uint8_t, Length * sizeof(Slice)> bytes;
  std::array<std::uint16_t, (MostListed * sizeof(Slice)) + SetBitsSlack> nonzero;
  std::array<std::uint16_t, (MostListed * SliceBits) + SetBitsSlack> places;

  [[gnu::noinline]] std::span<std::uint16_t> listIn(std::span<const std::uint8_t> slices) {
    std::uint16_t* end = nonzero.data();
    for (const std::size_t slice : slices) {
      const std::size_t first = slice * sizeof(Slice);
      end = listBits(Vector::nonzeroBytes(&bytes[first]), first, end);
    }
    std::uint16_t* out = places.data();
    for (const std::size_t byte : std::span(nonzero.data(), end)) {
      out = listBitsOfByte(bytes[byte], 8 * byte, out);
    }
    return {places.data(), out};
  }
};

/// Sifts the list, tries what is left against the block, and adds up the cells of the pairs. Each
/// pass is short and goes over many placements, so that the processor has many loads under way.
template <class Vector>
class Prober {
 public:
  static std::uint64_t probe(const Pairing& pairing, const Probe& probe) {
    static constexpr std::array ByCouples{&Prober::findPairs<1>, &Prober::findPairs<2>,
                                          &Prober::findPairs<3>, &Prober::findPairs<4>,
                                          &Prober::findPairs<5>, &Prober::findPairs<MaxCouples>};
    const PlacementList& list = *pairing.list;
    const std::size_t couples = list.queens.couples;
    findSafeSets<Vector>(pairing, probe.shared);
    Prober prober;
    std::uint64_t sum = 0;
    for (std::size_t next = probe.begin; next < probe.end;) {
      const std::uint16_t* const numbers = &list.numbers[next * (couples + 1)];
      const std::span sifted = prober.sift(list, probe, next);
      for (std::size_t done = 0; done < sifted.size(); done += MostTried) {
        const std::span tried = partOf(sifted, done, MostTried);
        (prober.*ByCouples[couples - 1])({pairing.safe}, numbers, tried);
        sum += prober.sumOfCells(tried.size(), couples, probe);
      }
    }
    return sum;
  }

 private:
  using Wide = std::conditional_t<sizeof(Vector) == sizeof(Slice), Vector, Twice<Vector>>;
  static_assert(sizeof(Wide) == sizeof(Slice));
  static constexpr std::size_t Words = sizeof(Vector) / 4;
  static constexpr std::array<std::uint8_t, 8> HitSlices{0, 1, 2, 3, 4, 5, 6, 7};
  static constexpr std::size_t MostWords = HitSlices.size() * SliceBits;
  static constexpr std::size_t MostTried = MostWords / Words;
  static constexpr std::size_t MostGroups = 128;
  static constexpr std::size_t MostOpenGroups = 16;

  /// Lists some placements that leave every shared diagonal free, counted from `next`, and moves
  /// `next` on. A group is not opened if all of it uses one of them.
  [[gnu::noinline]] std::span<std::uint16_t> sift(const PlacementList& list, const Probe& probe,
                                                  std::size_t& next) {
    const std::size_t first = next / SliceBits;
    const std::size_t length = probe.end - next;
    const std::size_t groups = std::min(MostGroups, partsFor(length, SliceBits));
    std::array<std::uint8_t, MostOpenGroups> open;
    std::size_t count = 0;
    std::size_t passed = 0;
    for (; passed < groups && count < open.size(); ++passed) {
      open[count] = passed;
      count += (list.shared[first + passed] & probe.shared) == 0 ? 1 : 0;
    }
    next += passed * SliceBits;
    for (const std::size_t group : std::span(open).first(count)) {
      const Slices& free = list.groups[first + group];
      Wide all = Wide::load(&free[NoDiagonal]);
      for (DiagonalSet left = probe.shared; left != 0; left &= left - 1) {
        all = all & Wide::load(&free[std::countr_zero(left)]);
      }
      all.store(&sifted_.bytes[group * sizeof all]);
    }
    std::span places = sifted_.listIn(std::span(open).first(count));
    while (!places.empty() && places.back() >= length) places = places.first(places.size() - 1);
    return places;
  }

  template <int Couples>
  void findPairs(SafeSets<Vector> safe, const std::uint16_t* numbers,
                 std::span<const std::uint16_t> tried) {
    constexpr std::size_t Stride = Couples + 1;
    static_assert(std::bit_ceil(Stride) <= PlacementList::Widest);
    static_assert(std::endian::native == std::endian::little);
    std::uint16_t* copy = tried_.data();
#pragma GCC unroll 4
    for (const std::size_t place : tried) {
      std::memcpy(copy, numbers + (place * Stride), std::bit_ceil(Stride) * sizeof *copy);
      copy += Stride;
    }
    // The placements are tried 32 words at a time, and so a little past their end.
    std::fill_n(copy, 32 / Words * Stride, 0);
    const std::uint16_t* placement = tried_.data();
    std::uint8_t* hits = hits_.bytes.data();
    for (std::uint32_t* words = pairs_.data(); placement < copy; words += 32) {
      for (std::size_t word = 0; word < 32; word += Words, placement += Stride) {
        peacefulWith<Vector, Couples>(safe, placement).store(words + word);
      }
      const std::uint32_t nonzero = Vector::nonzeroWords(words);
      std::memcpy(hits, &nonzero, sizeof nonzero);
      hits += sizeof nonzero;
    }
    Wide{}.store(&hits_.bytes[tried.size() * Words / 8]);
  }

  /// Each round takes one pair from every word that still has one, which needs no branch.
  [[gnu::noinline]] std::uint64_t sumOfCells(std::size_t tried, std::size_t couples,
                                             const Probe& probe) {
    const auto [table, listOffsets, blockOffsets] = probe.cells;
    const std::uint16_t* const listSets = &tried_[couples];
    const std::uint16_t* const blockSets = probe.blockSets;
    std::span places = hits_.listIn(std::span(HitSlices).first(partsFor(tried * Words, SliceBits)));
    std::uint64_t sum = 0;
    while (!places.empty()) {
      std::uint32_t* cell = cells_.data();
      std::uint16_t* left = places.data();
      for (const std::size_t place : places) {
        const std::uint32_t word = pairs_[place];
        *cell++ = listOffsets[listSets[place / Words * (couples + 1)]] +
                  blockOffsets[blockSets[(32 * (place % Words)) + std::countr_zero(word)]];
        pairs_[place] = word & (word - 1);
        *left = place;
        left += pairs_[place] != 0 ? 1 : 0;
      }
      for (const std::uint32_t offset : std::span(cells_.data(), cell)) sum += table[offset];
      places = {places.data(), left};
    }
    return sum;
  }

  FewBits<Vector, MostGroups, MostOpenGroups> sifted_;
  /// Copies of the placements that are being tried.
  std::array<std::uint16_t, (MostTried + 4) * PlacementList::Widest> tried_;
  /// For each of them, a vector of the block's placements that are at peace with it.
  alignas(Slice) std::array<std::uint32_t, MostWords> pairs_;
  /// Which of those words are not 0. The last slice is only ever cleared.
  FewBits<Vector, HitSlices.size() + 1, HitSlices.size()> hits_;
  /// Where the cells of one round's pairs are.
  std::array<std::uint32_t, MostWords> cells_;
};

/// The loops for a Vector, which holds one block.
template <class Vector>
struct Loops {
  static void tally(const Pairing& pairing, const Tally& tally) {
    static constexpr std::array ByCouples{tallyList<Vector, 1>, tallyList<Vector, 2>,
                                          tallyList<Vector, 3>,
                                          tallyList<Vector, MaxTalliedCouples>};
    findSafeSets<Vector>(pairing, 0);
    ByCouples[pairing.list->queens.couples - 1](pairing, tally);
  }

  static void weigh(std::span<Cell> cells, const std::uint8_t* __restrict weights) {
    for (Cell& cell : cells) cell *= *weights++;
  }

  static constexpr Kernels kernels(const char* name, int tallyReach) noexcept {
    return {name, 8 * sizeof(Vector), tallyReach, tally, Prober<Vector>::probe, weigh};
  }
};

}  // namespace nqueens
