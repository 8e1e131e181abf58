#include "count/join.hpp"

namespace nqueens {
namespace {

/// 256 bits in ordinary registers. The other files of this folder have the same six operations.
struct Vector {
  Block block;

  static Vector zero() { return {}; }
  static Vector load(const Block& from) { return {from}; }
  void store(Block& to) const { to = block; }

  /// Bit i says whether word i has any bit set.
  [[nodiscard]] unsigned nonzeroWords() const {
    unsigned words = 0;
    for (int word = 0; word < BlockWords; ++word) words |= block.words[word] != 0 ? bit(word) : 0;
    return words;
  }

  Vector operator&(Vector other) const {
    for (int word = 0; word < BlockWords; ++word) other.block.words[word] &= block.words[word];
    return other;
  }

  /// Adds to each byte the number of bits set in the same byte of `bits`.
  [[nodiscard]] Vector plusBitCounts(Vector bits) const {
    for (int word = 0; word < BlockWords; ++word) {
      std::uint64_t& sums = bits.block.words[word];
      sums -= (sums >> 1) & 0x5555555555555555;
      sums = (sums & 0x3333333333333333) + ((sums >> 2) & 0x3333333333333333);
      sums = ((sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F) + block.words[word];
    }
    return bits;
  }
};

constexpr Kernels PortableKernels = kernelsFor<Vector>();

}  // namespace

const Kernels& portableKernels() { return PortableKernels; }

#if !defined(__wasm_simd128__) && !defined(__x86_64__)
const Kernels& fastestKernels() { return portableKernels(); }
#endif

}  // namespace nqueens
