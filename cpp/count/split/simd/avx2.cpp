#ifdef __x86_64__

#include <immintrin.h>

#include "count/split/kernel.hpp"

// Only what is defined between the pragmas may use AVX2. A compiler flag would also reach the
// standard library's inline functions, whose one surviving copy has to run on every processor.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2")
#endif

#include "count/split/join.hpp"

namespace nqueens {
namespace {

struct Vector {
  __m256i bits;

  static Vector load(const void* from) {
    return {_mm256_loadu_si256(static_cast<const __m256i*>(from))};
  }

  void store(void* to) const { _mm256_storeu_si256(static_cast<__m256i*>(to), bits); }

  Vector operator&(Vector other) const { return {_mm256_and_si256(bits, other.bits)}; }
  Vector operator^(Vector other) const { return {_mm256_xor_si256(bits, other.bits)}; }
  Vector operator+(Vector other) const { return {_mm256_add_epi8(bits, other.bits)}; }

  /// AVX2 cannot count bits, but a shuffle can look up each half of a byte.
  [[nodiscard]] Vector bitCounts() const {
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    const __m256i low = _mm256_and_si256(bits, nibble);
    const __m256i high = _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibble);
    return {_mm256_add_epi8(_mm256_shuffle_epi8(counts, low), _mm256_shuffle_epi8(counts, high))};
  }

  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    addTo(row, lanes, _mm256_castsi256_si128(bits));
    addTo(row, lanes + 2, _mm256_extracti128_si256(bits, 1));
  }

  /// Packing saturates, so a word that is not 0 becomes a byte that is not.
  static std::uint32_t nonzeroWords(const std::uint32_t* words) {
    const __m256i bytes =
        _mm256_packs_epi16(_mm256_packs_epi32(load(words).bits, load(words + 8).bits),
                           _mm256_packs_epi32(load(words + 16).bits, load(words + 24).bits));
    const __m256i inOrder =
        _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return nonzeroOf(inOrder);
  }

  static std::uint64_t nonzeroBytes(const std::uint8_t* bytes) {
    return nonzeroOf(load(bytes).bits) | (std::uint64_t{nonzeroOf(load(bytes + 32).bits)} << 32);
  }

  static std::uint32_t nonzeroOf(__m256i bytes) {
    return ~_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
  }

  static void addTo(Cell* row, const std::uint16_t* lanes, __m128i bytes) {
    const __m256i low = _mm256_cvtepu8_epi32(bytes);
    const __m256i high = _mm256_cvtepu8_epi32(_mm_unpackhi_epi64(bytes, bytes));
    Vector{_mm256_add_epi32(load(row + lanes[0]).bits, low)}.store(row + lanes[0]);
    Vector{_mm256_add_epi32(load(row + lanes[1]).bits, high)}.store(row + lanes[1]);
  }
};

}  // namespace

constinit const Kernels Avx2Kernels = Loops<Vector>::kernels("AVX2", 51);

}  // namespace nqueens

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
