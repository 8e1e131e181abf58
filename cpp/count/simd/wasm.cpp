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

  [[nodiscard]] bool isZero() const { return !wasm_v128_any_true(wasm_v128_or(low, high)); }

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
