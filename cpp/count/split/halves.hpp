#pragma once

#include <cstdint>

#include "nqueens/count.hpp"
#include "support/bits.hpp"

namespace nqueens {

/// The rows are split into two halves, the even ones and the odd ones, and so are the columns.
enum Parity : std::uint8_t { Even, Odd };

constexpr Parity opposite(Parity parity) { return parity == Even ? Odd : Even; }

/// Some lines of one half. Bit i stands for line 2i + parity.
using HalfSet = Mask;

constexpr int MaxHalf = MaxCountSize / 2;

constexpr int halfSize(int size, Parity parity) { return (size + 1 - parity) / 2; }

/// A square is light when its row and column have the same parity.
enum Colour : std::uint8_t { Light, Dark };

constexpr Colour opposite(Colour colour) { return colour == Light ? Dark : Light; }

/// The parity of the columns in which rows of this parity have squares of this colour.
constexpr Parity columnParity(Colour colour, Parity rows) {
  return colour == Light ? rows : opposite(rows);
}

}  // namespace nqueens
