#include "count/split/join.hpp"

namespace nqueens {
namespace {

/// 128 bits in ordinary registers.
struct Vector {
  std::array<std::uint64_t, 2> words;

  static Vector load(const void* from) {
    Vector vector{};
    std::memcpy(&vector, from, sizeof vector);
    return vector;
  }

  void store(void* to) const { std::memcpy(to, this, sizeof *this); }

  Vector operator&(Vector other) const {
    return {{words[0] & other.words[0], words[1] & other.words[1]}};
  }
  Vector operator^(Vector other) const {
    return {{words[0] ^ other.words[0], words[1] ^ other.words[1]}};
  }
  Vector operator+(Vector other) const {
    return {{words[0] + other.words[0], words[1] + other.words[1]}};
  }

  [[nodiscard]] Vector bitCounts() const {
    Vector counts = *this;
    for (std::uint64_t& sums : counts.words) {
      sums -= (sums >> 1) & 0x5555555555555555;
      sums = (sums & 0x3333333333333333) + ((sums >> 2) & 0x3333333333333333);
      sums = (sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    return counts;
  }

  void addBytesTo(Cell* row, const std::uint16_t* lanes) const {
    for (std::uint64_t bytes : words) {
      Cell* cells = row + *lanes++;
      for (std::size_t lane = 0; lane < LaneGroup; ++lane, bytes >>= 8) cells[lane] += bytes & 0xFF;
    }
  }

  static std::uint32_t nonzeroWords(const std::uint32_t* words) { return nonzeroOf(words, 32); }
  static std::uint64_t nonzeroBytes(const std::uint8_t* bytes) { return nonzeroOf(bytes, 64); }

  static std::uint64_t nonzeroOf(const auto* items, int count) {
    std::uint64_t nonzero = 0;
    for (int item = 0; item < count; ++item) nonzero |= items[item] != 0 ? wideBit(item) : 0;
    return nonzero;
  }
};

}  // namespace

constinit const Kernels PortableKernels = Loops<Twice<Vector>>::kernels("portable", 44);

}  // namespace nqueens
