#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "count/join.hpp"

namespace nqueens {
namespace {

struct Vector {
  v128_t low;
  v128_t high;

  static Vector zero() { return {}; }

  static Vector load(const Block& from) {
    return {wasm_v128_load(from.words.data()), wasm_v128_load(&from.words[2])};
  }

  void store(Block& to) const {
    wasm_v128_store(to.words.data(), low);
    wasm_v128_store(&to.words[2], high);
  }

  [[nodiscard]] unsigned nonzeroWords() const {
    const v128_t halves = wasm_v128_or(wasm_i32x4_shuffle(low, high, 0, 2, 4, 6),
                                       wasm_i32x4_shuffle(low, high, 1, 3, 5, 7));
    return wasm_i32x4_bitmask(wasm_i32x4_eq(halves, zero().low)) ^ 0xF;
  }

  Vector operator&(Vector other) const {
    return {wasm_v128_and(low, other.low), wasm_v128_and(high, other.high)};
  }

  [[nodiscard]] Vector plusBitCounts(Vector bits) const {
    return {wasm_i8x16_add(low, wasm_i8x16_popcnt(bits.low)),
            wasm_i8x16_add(high, wasm_i8x16_popcnt(bits.high))};
  }
};

constexpr Kernels WasmKernels = kernelsFor<Vector>();

}  // namespace

const Kernels& fastestKernels() { return WasmKernels; }

}  // namespace nqueens

#endif
