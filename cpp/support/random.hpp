#pragma once

#include <cassert>
#include <cstdint>

#include "support/bits.hpp"

namespace nqueens {

/// SplitMix64 (Steele, Lea and Flood). The standard distributions differ between libraries, and a
/// seed has to give the same result natively and in WebAssembly.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint32_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return (mixed ^ (mixed >> 31)) >> 32;
  }

  /// From 0 to below 1.
  constexpr double fraction() { return next() / 0x1p32; }

  /// From 0 to limit - 1.
  constexpr int below(int limit) {
    assert(limit > 0);
    return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint32_t>(limit)) >> 32);
  }

  constexpr int memberOf(Mask set) {
    for (int skipped = below(std::popcount(set)); skipped > 0; --skipped) popLowest(set);
    return popLowest(set);
  }

 private:
  std::uint64_t state_;
};

}  // namespace nqueens
