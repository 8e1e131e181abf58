#pragma once

#include <array>
#include <cstdint>

#include "count/split/halves.hpp"

namespace nqueens {

/// The diagonals of one colour are numbered: first the rising ones, and then the falling ones.
constexpr int FirstFalling = 2 * MaxHalf;
/// A number that no queen uses, so that every placement leaves it free.
constexpr int NoDiagonal = 2 * FirstFalling;

using DiagonalSet = std::uint64_t;

/// No quarter of a solution holds more queens than twice this, as patterns.cpp proves.
constexpr int MaxCouples = 6;

/// Queens of one quarter that do not attack each other.
struct alignas(8) Placement {
  /// The queens two by two, each couple as first column * columns + second column. If one is left
  /// over, she is the second of the first couple.
  std::array<std::uint8_t, MaxCouples> couples{};
  /// Which columns they fill, as an index into a ColumnSets.
  std::uint16_t columnSet = 0;
};

static_assert(MaxHalf * MaxHalf <= 256, "A couple fits a byte");

/// A placement with the diagonals that it uses.
struct Listed {
  DiagonalSet diagonals = 0;
  Placement placement{};
};

/// The squares that one queen of a placement chooses from. The one in column c lies on the
/// diagonals `rising` + c and `falling` + c. The default stands for a queen who is not there.
struct QueenRow {
  int rising = NoDiagonal;
  int falling = NoDiagonal;
  int columns = 1;
};

/// What the placements of one list have in common.
struct QueenRows {
  int couples = 1;
  /// The longest diagonals of each direction are this one and the one before.
  int middle = 0;
  std::array<std::array<QueenRow, 2>, MaxCouples> rows{};
};

}  // namespace nqueens
