#pragma once

#include "support/bits.hpp"

namespace nqueens {

/// The kinds of turn and mirror that take a board to itself.
struct Symmetries {
  /// The mirror that reverses the columns alone.
  bool mirrorsColumns = false;
  /// The other mirror, or the half turn.
  bool reversesRows = false;
  /// Some exchange rows and columns: the mirror in the falling diagonal takes odd rows to odd
  /// columns, and on an even board that in the rising one takes them to even columns. A quarter
  /// turn counts as both.
  bool swapsFalling = false;
  bool swapsRising = false;

  bool operator==(const Symmetries&) const = default;
};

constexpr Symmetries NoSymmetries{};
constexpr Symmetries AllSymmetries{true, true, true, true};

[[nodiscard]] Symmetries symmetriesOf(int size, const SquareSet& squares);

}  // namespace nqueens
