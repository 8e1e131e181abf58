#pragma once

// Two ways to list the positions of the set bits of some words. A plain loop would be mispredicted
// once a word, so these write several positions at a time, and up to SetBitsSlack past the end.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace nqueens {

constexpr int SetBitsSlack = 8;

/// For words with up to about four bits each.
[[gnu::always_inline]] inline std::span<std::uint16_t> listFewBits(
    std::span<const std::uint64_t> words, std::uint16_t* const out) {
  constexpr std::uint64_t Sentinel = std::uint64_t{1} << 63;
  std::uint16_t* end = out;
  int first = 0;
  for (std::uint64_t word : words) {
    std::uint16_t* next = end;
    end += std::popcount(word);
    do {
      for (int step = 0; step < 4; ++step, word &= word - 1) {
        *next++ = first + std::countr_zero(word | Sentinel);
      }
    } while (next < end);
    first += 64;
  }
  return {out, end};
}

struct BitsOfBytes {
  alignas(16) std::array<std::array<std::uint16_t, 8>, 256> positions{};
  std::array<std::uint8_t, 256> counts{};
};

inline constexpr BitsOfBytes BitsOf = [] {
  BitsOfBytes table;
  for (int byte = 0; byte < 256; ++byte) {
    for (int bit = 0; bit < 8; ++bit) {
      if ((byte >> bit) % 2 == 1) table.positions[byte][table.counts[byte]++] = bit;
    }
  }
  return table;
}();

/// For fuller ones: it looks up each byte.
[[gnu::always_inline]] inline std::span<std::uint16_t> listManyBits(
    std::span<const std::uint64_t> words, std::uint16_t* const out) {
  using Positions [[gnu::vector_size(16)]] = std::uint16_t;
  static_assert(std::endian::native == std::endian::little);
  std::uint16_t* end = out;
  Positions first{};
  for (const std::uint64_t& word : words) {
    for (const std::uint8_t byte : std::span(reinterpret_cast<const std::uint8_t*>(&word), 8)) {
      Positions positions;
      std::memcpy(&positions, &BitsOf.positions[byte], sizeof positions);
      positions += first;
      std::memcpy(end, &positions, sizeof positions);
      end += BitsOf.counts[byte];
      first += 8;
    }
  }
  return {out, end};
}

}  // namespace nqueens
