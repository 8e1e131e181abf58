#pragma once

// Lists the positions of set bits. A plain loop would be mispredicted once a word, so this writes
// eight positions for each byte, and up to SetBitsSlack past the end.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace nqueens {

constexpr int SetBitsSlack = 8;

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

/// Writes `first` plus the position of each bit at `out`, and returns where they end.
[[gnu::always_inline]] inline std::uint16_t* listBitsOfByte(std::uint8_t byte, std::uint16_t first,
                                                            std::uint16_t* out) {
  using Positions [[gnu::vector_size(16)]] = std::uint16_t;
  Positions positions;
  std::memcpy(&positions, &BitsOf.positions[byte], sizeof positions);
  positions += first;
  std::memcpy(out, &positions, sizeof positions);
  return out + BitsOf.counts[byte];
}

[[gnu::always_inline]] inline std::uint16_t* listBits(std::uint64_t word, std::uint16_t first,
                                                      std::uint16_t* out) {
  for (int shift = 0; shift < 64; shift += 8)
    out = listBitsOfByte(word >> shift, first + shift, out);
  return out;
}

}  // namespace nqueens
