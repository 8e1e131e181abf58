#pragma once

// The vector of avx512.cpp and avx512_bitalg.cpp, which differ only in how they count bits. Each
// includes this file once it has turned on its instructions.

#ifndef NQUEENS_EMULATED_AVX512
#include <immintrin.h>
#endif

#include "count/split/join.hpp"

namespace nqueens {

template <class Counting>
struct Avx512 {
  __m512i bits;

  static Avx512 load(const void* from) { return {_mm512_loadu_si512(from)}; }

  void store(void* to) const { _mm512_storeu_si512(to, bits); }

  /// Compilers make one vpternlog of two of these.
  Avx512 operator&(Avx512 other) const { return {_mm512_and_si512(bits, other.bits)}; }
  Avx512 operator+(Avx512 other) const { return {_mm512_add_epi8(bits, other.bits)}; }

  [[nodiscard]] Avx512 bitCounts() const { return {Counting::bitCounts(bits)}; }

  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    alignas(Avx512) std::array<std::uint64_t, 8> groups;
    store(groups.data());
    // Left to itself, GCC shuffles the groups out of the register and spills eight addresses.
    asm("" : "+m"(groups), "+r"(lanes), "+r"(row));
    for (const std::uint64_t& bytes : groups) {
      auto* cells = reinterpret_cast<__m256i*>(row + *lanes++);
      const __m256i counts =
          _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&bytes)));
      _mm256_storeu_si256(cells, _mm256_add_epi32(_mm256_loadu_si256(cells), counts));
    }
  }
};

/// vpternlog works out any function of three bits, from its truth table.
template <class Counting>
Avx512<Counting> carryOf(Avx512<Counting>& ones, Avx512<Counting> first, Avx512<Counting> second) {
  constexpr int Parity = 0b1001'0110;
  constexpr int BothOrOneWithoutSum = 0b1101'0100;
  ones.bits = _mm512_ternarylogic_epi32(ones.bits, first.bits, second.bits, Parity);
  return {_mm512_ternarylogic_epi32(first.bits, second.bits, ones.bits, BothOrOneWithoutSum)};
}

/// With vpcompress, the pairs can be listed without a branch that is hard to predict.
template <class Counting>
struct Prober<Avx512<Counting>> {
  using Vector = Avx512<Counting>;
  static constexpr std::size_t Words = 16;

  /// Words that hold pairs. A tag's upper half is the column set of the list's placement, and its
  /// lower half is the place in the block of the word's highest bit.
  struct Found {
    static constexpr std::size_t Most = 2048;

    alignas(Vector) std::array<std::uint32_t, Most + Words> words;
    alignas(Vector) std::array<std::uint32_t, Most + Words> tags;

    /// Puts the words that are not 0 after the first `count`, and returns the new count.
    std::size_t append(std::size_t count, __m512i someWords, __m512i theirTags) {
      const __mmask16 nonzero = _mm512_test_epi32_mask(someWords, someWords);
      _mm512_storeu_si512(&words[count], _mm512_maskz_compress_epi32(nonzero, someWords));
      _mm512_storeu_si512(&tags[count], _mm512_maskz_compress_epi32(nonzero, theirTags));
      return count + std::popcount(unsigned{nonzero});
    }
  };

  /// Each round takes one pair from every word that still has one.
  static std::uint64_t sumOfCells(Found& found, std::size_t count, Probe probe) {
    alignas(Vector) std::array<std::uint32_t, Found::Most> pairs;
    std::uint64_t sum = 0;
    while (count > 0) {
      Vector{}.store(&found.words[count]);
      std::size_t left = 0;
      for (std::size_t first = 0; first < count; first += Words) {
        const __m512i words = Vector::load(&found.words[first]).bits;
        const __m512i tags = Vector::load(&found.tags[first]).bits;
        const __m512i lowest = _mm512_and_si512(words, _mm512_sub_epi32(__m512i{}, words));
        Vector{_mm512_sub_epi32(tags, _mm512_lzcnt_epi32(lowest))}.store(&pairs[first]);
        left = found.append(left, _mm512_xor_si512(words, lowest), tags);
      }
      for (const std::uint32_t pair : std::span(pairs).first(count)) {
        sum += probe.table[probe.listOffsets[pair >> 16] +
                           probe.blockOffsets[probe.blockSets[pair & 0xFFFF]]];
      }
      count = left;
    }
    return sum;
  }

  template <int Couples>
  static std::uint64_t worthOfCouples(SafeSets<Vector> safe, const std::uint16_t* placements,
                                      std::span<std::uint16_t> tried, const Probe& probe) {
    constexpr std::size_t Stride = Couples + 1;
    // Most placements make no pair, and finding that out twice is cheaper than compressing.
    std::size_t kept = 0;
#pragma GCC unroll 4
    for (const std::size_t place : tried) {
      const __m512i words = peacefulWith<Vector, Couples>(safe, placements + (place * Stride)).bits;
      tried[kept] = place;
      kept += _mm512_test_epi32_mask(words, words) != 0 ? 1 : 0;
    }

    const __m512i highestPlaces = _mm512_setr_epi32(31, 63, 95, 127, 159, 191, 223, 255, 287, 319,
                                                    351, 383, 415, 447, 479, 511);
    Found found;
    std::uint64_t sum = 0;
    for (std::size_t next = 0; next < kept;) {
      std::size_t count = 0;
      for (; next < kept && count + Words <= Found::Most; ++next) {
        const std::uint16_t* placement = placements + (tried[next] * Stride);
        const __m512i set = _mm512_set1_epi32(placement[Couples] << 16);
        count = found.append(count, peacefulWith<Vector, Couples>(safe, placement).bits,
                             _mm512_or_si512(set, highestPlaces));
      }
      sum += sumOfCells(found, count, probe);
    }
    return sum;
  }

  /// Overwrites `tried`.
  static std::uint64_t worthOf(SafeSets<Vector> safe, const std::uint16_t* placements,
                               std::size_t couples, std::span<std::uint16_t> tried,
                               const Probe& probe) {
    static constexpr std::array ByCouples{worthOfCouples<1>, worthOfCouples<2>,
                                          worthOfCouples<3>, worthOfCouples<4>,
                                          worthOfCouples<5>, worthOfCouples<MaxCouples>};
    return ByCouples[couples - 1](safe, placements, tried, probe);
  }
};

}  // namespace nqueens
