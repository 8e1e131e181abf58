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
    alignas(Vector) std::array<std::uint64_t, 8> groups;
    store(groups.data());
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
           (static_cast<std::uint32_t>(_mm512_test_epi32_mask(high, high)) << 16);
  }
};

}  // namespace

constinit const Kernels Avx512Kernels = Loops<Vector>::kernels("AVX-512", 27);

}  // namespace nqueens

#ifndef NQUEENS_EMULATED_AVX512
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

#endif
