#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "count/join.hpp"

namespace nqueens {
namespace {

struct Vector {
  v128_t bits;

  static Vector load(const void* from) { return {wasm_v128_load(from)}; }

  void store(void* to) const { wasm_v128_store(to, bits); }

  Vector operator&(Vector other) const { return {wasm_v128_and(bits, other.bits)}; }
  Vector operator^(Vector other) const { return {wasm_v128_xor(bits, other.bits)}; }
  Vector operator+(Vector other) const { return {wasm_i8x16_add(bits, other.bits)}; }

  [[nodiscard]] Vector bitCounts() const { return {wasm_i8x16_popcnt(bits)}; }

  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    addTo(row + lanes[0], wasm_u16x8_extend_low_u8x16(bits));
    addTo(row + lanes[1], wasm_u16x8_extend_high_u8x16(bits));
  }

  static std::uint32_t nonzeroWords(const std::uint32_t* words) {
    return ~(zeroWords(words) | (zeroWords(words + 16) << 16));
  }

  static void addTo(Cell* cells, v128_t counts) {
    const v128_t low = wasm_u32x4_extend_low_u16x8(counts);
    const v128_t high = wasm_u32x4_extend_high_u16x8(counts);
    wasm_v128_store(cells, wasm_i32x4_add(wasm_v128_load(cells), low));
    wasm_v128_store(cells + 4, wasm_i32x4_add(wasm_v128_load(cells + 4), high));
  }

  /// A bit for each of 16 words. Narrowing saturates, so only a word of 0 becomes a byte of 0.
  static std::uint32_t zeroWords(const std::uint32_t* words) {
    const v128_t bytes = wasm_i8x16_narrow_i16x8(
        wasm_i16x8_narrow_i32x4(wasm_v128_load(words), wasm_v128_load(words + 4)),
        wasm_i16x8_narrow_i32x4(wasm_v128_load(words + 8), wasm_v128_load(words + 12)));
    return wasm_i8x16_bitmask(wasm_i8x16_eq(bytes, v128_t{}));
  }
};

}  // namespace

constinit const Kernels WasmKernels = Loops<Twice<Vector>>::kernels("WebAssembly SIMD", 26);

}  // namespace nqueens

#endif
