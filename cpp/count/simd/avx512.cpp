#ifdef __x86_64__

#include "count/kernel.hpp"

// The tests also build this file on an emulation of these instructions, for any processor.
#ifndef NQUEENS_EMULATED_AVX512
#include <immintrin.h>
// As in avx2.cpp.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512bw,avx512bitalg,bmi,bmi2"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512bw,avx512bitalg,bmi,bmi2")
#endif
#endif

#include "count/join.hpp"

namespace nqueens {
namespace {

struct Vector {
  __m512i bits;

  static Vector load(const void* from) { return {_mm512_loadu_si512(from)}; }

  void store(void* to) const { _mm512_storeu_si512(to, bits); }

  /// Compilers make one vpternlog of two of these, or of the next.
  Vector operator&(Vector other) const { return {_mm512_and_si512(bits, other.bits)}; }
  Vector operator^(Vector other) const { return {_mm512_xor_si512(bits, other.bits)}; }
  Vector operator+(Vector other) const { return {_mm512_add_epi8(bits, other.bits)}; }

  [[nodiscard]] Vector bitCounts() const { return {_mm512_popcnt_epi8(bits)}; }

  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    // With no mask, GCC 12 warns of a variable in its own header.
    constexpr std::uint16_t All = 0xFFFF;
    addTo(row + lanes[0], _mm512_maskz_shuffle_i32x4(All, bits, bits, 0x00));
    addTo(row + lanes[1], _mm512_maskz_shuffle_i32x4(All, bits, bits, 0x55));
    addTo(row + lanes[2], _mm512_maskz_shuffle_i32x4(All, bits, bits, 0xAA));
    addTo(row + lanes[3], _mm512_maskz_shuffle_i32x4(All, bits, bits, 0xFF));
  }

  static std::uint32_t nonzeroWords(const std::uint32_t* words) {
    const __m512i low = load(words).bits;
    const __m512i high = load(words + 16).bits;
    return _mm512_test_epi32_mask(low, low) |
           (static_cast<std::uint32_t>(_mm512_test_epi32_mask(high, high)) << 16);
  }

  /// Takes the same 16 bytes four times over. Word i picks byte i, and 0 for its other three.
  static void addTo(Cell* cells, __m512i bytes) {
    const __m512i picks =
        _mm512_or_si512(_mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0),
                        _mm512_set1_epi32(~0xFF));
    Vector{_mm512_add_epi32(load(cells).bits, _mm512_shuffle_epi8(bytes, picks))}.store(cells);
  }
};

}  // namespace

constinit const Kernels Avx512Kernels = Loops<Vector, Vector>::kernels("AVX-512", 27);

}  // namespace nqueens

#ifndef NQUEENS_EMULATED_AVX512
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

#endif
