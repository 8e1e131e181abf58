#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "count/halves.hpp"

namespace nqueens {

/// Lets one solution stand for its turns and mirrors, which saves seven eighths of the work.
///
/// A solution's pattern is four sets: the even rows, odd rows, even columns and odd columns of its
/// light queens. A symmetry shuffles these sets but keeps their ranks, so it is enough to count the
/// patterns in which the odd rows rank highest, and to multiply. A solution weighs
/// ofRows(...) * ofColumns(...). Stored checkpoints depend on these weights: see docs/formats.md.
class Weights {
 public:
  /// The rank of columns that weigh nothing, whatever the rows.
  static constexpr Mask Weightless = ~Mask{0};

  /// Unless the board is symmetric, every rank is 0 and every weight is 1.
  Weights(int size, bool isSymmetric);

  [[nodiscard]] int ofRows(HalfSet evenRows, HalfSet oddRows) const;
  [[nodiscard]] int ofColumns(HalfSet evenColumns, HalfSet oddColumns, HalfSet oddRows) const;

  /// Columns that rank above the odd rows weigh nothing.
  [[nodiscard]] Mask rank(Parity parity, HalfSet set) const { return ranks_[parity][set]; }

 private:
  enum class Rule : std::uint8_t { None, EvenSize, OddSize };

  int size_;
  Rule rule_ = Rule::None;
  std::array<std::vector<Mask>, 2> ranks_;
};

}  // namespace nqueens
