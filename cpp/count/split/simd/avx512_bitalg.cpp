#ifdef __x86_64__

#include "count/split/kernel.hpp"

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

#include "count/split/simd/avx512.hpp"

namespace nqueens {
namespace {

/// For Ice Lake, Zen 4 and later processors.
struct CountByInstruction {
  static __m512i bitCounts(__m512i bits) { return _mm512_popcnt_epi8(bits); }
};

}  // namespace

constinit const Kernels Avx512BitalgKernels =
    Loops<Avx512<CountByInstruction>>::kernels("AVX-512 with BITALG", 54);

}  // namespace nqueens

#ifndef NQUEENS_EMULATED_AVX512
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

#endif
