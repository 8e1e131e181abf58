#ifdef __x86_64__

#include <immintrin.h>

#include "count/kernel.hpp"

// Only what is defined between the pragmas may use AVX2. A compiler flag would also reach the
// standard library's inline functions, whose one surviving copy has to run on every processor.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi")
#endif

#include "count/join.hpp"

namespace nqueens {
namespace {

struct Vector {
  __m256i bits;

  static Vector zero() { return {_mm256_setzero_si256()}; }

  static Vector load(const Block& from) {
    return {_mm256_load_si256(reinterpret_cast<const __m256i*>(&from))};
  }

  void store(Block& to) const { _mm256_store_si256(reinterpret_cast<__m256i*>(&to), bits); }

  [[nodiscard]] unsigned nonzeroWords() const {
    return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(bits, zero().bits))) ^ 0xF;
  }

  Vector operator&(Vector other) const { return {_mm256_and_si256(bits, other.bits)}; }

  /// AVX2 cannot count bits, but a shuffle can look up each half of a byte.
  [[nodiscard]] Vector plusBitCounts(Vector other) const {
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    const __m256i low = _mm256_and_si256(other.bits, nibble);
    const __m256i high = _mm256_and_si256(_mm256_srli_epi16(other.bits, 4), nibble);
    return {_mm256_add_epi8(bits, _mm256_add_epi8(_mm256_shuffle_epi8(counts, low),
                                                  _mm256_shuffle_epi8(counts, high)))};
  }
};

constexpr Kernels Avx2Kernels = kernelsFor<Vector>();

}  // namespace
}  // namespace nqueens

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

namespace nqueens {

const Kernels& fastestKernels() {
  const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
  return hasAvx2 ? Avx2Kernels : portableKernels();
}

}  // namespace nqueens

#endif
