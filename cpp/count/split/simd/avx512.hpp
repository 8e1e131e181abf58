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

  static std::uint32_t nonzeroWords(const std::uint32_t* words) {
    const __m512i low = load(words).bits;
    const __m512i high = load(words + 16).bits;
    return _mm512_test_epi32_mask(low, low) |
           (std::uint32_t{_mm512_test_epi32_mask(high, high)} << 16);
  }

  static std::uint64_t nonzeroBytes(const std::uint8_t* bytes) {
    return _mm512_test_epi8_mask(load(bytes).bits, load(bytes).bits);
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

}  // namespace nqueens
