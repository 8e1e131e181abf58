#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "count/split/join.hpp"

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

  static std::uint64_t nonzeroBytes(const std::uint8_t* bytes) {
    std::uint64_t zero = 0;
    for (int first = 0; first < 64; first += 16) {
      zero |= std::uint64_t{zeroBytes(wasm_v128_load(bytes + first))} << first;
    }
    return ~zero;
  }

  static void addTo(Cell* cells, v128_t counts) {
    const v128_t low = wasm_u32x4_extend_low_u16x8(counts);
    const v128_t high = wasm_u32x4_extend_high_u16x8(counts);
    wasm_v128_store(cells, wasm_i32x4_add(wasm_v128_load(cells), low));
    wasm_v128_store(cells + 4, wasm_i32x4_add(wasm_v128_load(cells + 4), high));
  }

  /// A bit for each of 16 words. Narrowing saturates, so only a word of 0 becomes a byte of 0.
  static std::uint32_t zeroWords(const std::uint32_t* words) {
    return zeroBytes(wasm_i8x16_narrow_i16x8(
        wasm_i16x8_narrow_i32x4(wasm_v128_load(words), wasm_v128_load(words + 4)),
        wasm_i16x8_narrow_i32x4(wasm_v128_load(words + 8), wasm_v128_load(words + 12))));
  }

  static std::uint32_t zeroBytes(v128_t bytes) {
    return wasm_i8x16_bitmask(wasm_i8x16_eq(bytes, v128_t{}));
  }
};

// Each half of the safe sets has a constant address, which saves an addition for every load.
thread_local std::array<Vector, MaxSafeSets> lowHalves;
thread_local std::array<Vector, MaxSafeSets> highHalves;

}  // namespace

template <>
struct SafeSets<Twice<Vector>> {
  Slice* unused;

  static void put(std::size_t index, const Twice<Vector>& set) {
    lowHalves[index] = set.low;
    highHalves[index] = set.high;
  }
  static Twice<Vector> get(std::size_t number) {
    static_assert(sizeof(Vector) == PlacementList::Scale);
    return {Vector::load(reinterpret_cast<const std::byte*>(lowHalves.data()) + number),
            Vector::load(reinterpret_cast<const std::byte*>(highHalves.data()) + number)};
  }
  /// V8 puts all of a loop's loads first, and runs out of registers. It moves none past a store.
  static void settle(const Twice<Vector>& set) {
    static_assert(MaxTalliedCouples < MaxCouples, "A tally leaves the last set free");
    put(MaxSafeSets - 1, set);
  }
};

constinit const Kernels WasmKernels = Loops<Twice<Vector>>::kernels("WebAssembly SIMD", 51);

}  // namespace nqueens

#endif
