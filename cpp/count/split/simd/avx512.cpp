#ifdef __x86_64__

#include "count/split/kernel.hpp"

// The tests also build this file on an emulation of these instructions, for any processor.
#ifndef NQUEENS_EMULATED_AVX512
#include <immintrin.h>
// As in avx2.cpp.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512bw,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512bw,bmi,bmi2")
#endif
#endif

#include "count/split/simd/avx512.hpp"

namespace nqueens {
namespace {

/// For Skylake and Cascade Lake, which cannot count bits. A shuffle looks up each half of a byte.
struct CountByShuffle {
  static __m512i bitCounts(__m512i bits) {
    const __m512i counts = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const __m512i nibble = _mm512_set1_epi8(0x0F);
    const __m512i low = _mm512_and_si512(bits, nibble);
    const __m512i high = _mm512_and_si512(_mm512_srli_epi16(bits, 4), nibble);
    return _mm512_add_epi8(_mm512_shuffle_epi8(counts, low), _mm512_shuffle_epi8(counts, high));
  }
};

}  // namespace

constinit const Kernels Avx512Kernels = Loops<Avx512<CountByShuffle>>::kernels("AVX-512", 51);

}  // namespace nqueens

#ifndef NQUEENS_EMULATED_AVX512
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

#endif
