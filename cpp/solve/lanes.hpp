#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace nqueens {

constexpr int LaneCount = 16;

/// Sixteen bytes that are worked on at once.
using Lanes = std::uint8_t __attribute__((vector_size(LaneCount)));

/// The same bytes, as eight numbers of 16 bits.
using Pairs = std::uint16_t __attribute__((vector_size(LaneCount)));

/// For a sum that fits 16 bits.
inline int sumOf(Pairs pairs) {
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(pairs);
  return static_cast<int>(((low + high) * 0x0001'0001'0001'0001) >> 48);
}

inline Lanes popcounts(Lanes bytes) {
#if defined(__wasm_simd128__)
  return Lanes(wasm_i8x16_popcnt(v128_t(bytes)));
#else
  bytes -= (bytes >> 1) & 0x55;
  bytes = (bytes & 0x33) + ((bytes >> 2) & 0x33);
  return (bytes + (bytes >> 4)) & 0x0F;
#endif
}

inline Lanes lesser(Lanes a, Lanes b) { return a < b ? a : b; }

inline Lanes greater(Lanes a, Lanes b) { return a > b ? a : b; }

/// A bit for each lane that holds less than `limit`.
inline std::uint32_t lanesBelow(Lanes bytes, std::uint8_t limit) {
  const auto matches = bytes < limit;
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(v128_t(matches));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(__m128i(matches));
#else
  std::uint32_t lanes = 0;
  for (int lane = 0; lane < LaneCount; ++lane) lanes |= (matches[lane] & 1U) << lane;
  return lanes;
#endif
}

}  // namespace nqueens
