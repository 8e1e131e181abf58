#ifdef __aarch64__

#include <arm_neon.h>

#include "count/split/join.hpp"

namespace nqueens {
namespace {

struct Vector {
  uint8x16_t bits;

  static Vector load(const void* from) {
    return {vld1q_u8(static_cast<const std::uint8_t*>(from))};
  }

  void store(void* to) const { vst1q_u8(static_cast<std::uint8_t*>(to), bits); }

  Vector operator&(Vector other) const { return {vandq_u8(bits, other.bits)}; }
  Vector operator^(Vector other) const { return {veorq_u8(bits, other.bits)}; }
  Vector operator+(Vector other) const { return {vaddq_u8(bits, other.bits)}; }

  [[nodiscard]] Vector bitCounts() const { return {vcntq_u8(bits)}; }

  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    addTo(row + lanes[0], vmovl_u8(vget_low_u8(bits)));
    addTo(row + lanes[1], vmovl_high_u8(bits));
  }

  static std::uint32_t nonzeroWords(const std::uint32_t* words) {
    return nonzeroOf(narrowed(words), narrowed(words + 16));
  }

  static std::uint64_t nonzeroBytes(const std::uint8_t* bytes) {
    const std::uint64_t high = nonzeroOf(vld1q_u8(bytes + 32), vld1q_u8(bytes + 48));
    return nonzeroOf(vld1q_u8(bytes), vld1q_u8(bytes + 16)) | (high << 32);
  }

  /// NEON cannot gather a bit from each byte, so each gets its own bit, and neighbours are added.
  static std::uint32_t nonzeroOf(uint8x16_t low, uint8x16_t high) {
    const uint8x16_t places = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    uint8x16_t sums =
        vpaddq_u8(vandq_u8(vtstq_u8(low, low), places), vandq_u8(vtstq_u8(high, high), places));
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0);
  }

  static void addTo(Cell* cells, uint16x8_t counts) {
    vst1q_u32(cells, vaddw_u16(vld1q_u32(cells), vget_low_u16(counts)));
    vst1q_u32(cells + 4, vaddw_high_u16(vld1q_u32(cells + 4), counts));
  }

  /// A byte for each of 16 words. Narrowing saturates, so only a word of 0 becomes a byte of 0.
  static uint8x16_t narrowed(const std::uint32_t* words) {
    const uint16x8_t low = vqmovn_high_u32(vqmovn_u32(vld1q_u32(words)), vld1q_u32(words + 4));
    const uint16x8_t high =
        vqmovn_high_u32(vqmovn_u32(vld1q_u32(words + 8)), vld1q_u32(words + 12));
    return vqmovn_high_u16(vqmovn_u16(low), high);
  }
};

}  // namespace

constinit const Kernels NeonKernels = Loops<Twice<Vector>>::kernels("NEON", 51);

}  // namespace nqueens

#endif
