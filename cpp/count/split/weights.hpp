#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "count/split/halves.hpp"
#include "count/split/symmetries.hpp"

namespace nqueens {

/// Lets one solution stand for its turns and mirrors, which saves up to seven eighths of the work.
///
/// A solution's pattern is four sets: the even rows, odd rows, even columns and odd columns of its
/// light queens. A symmetry shuffles these sets but keeps their ranks, so it is enough to count the
/// patterns in which the odd rows rank highest, and to multiply. A solution weighs
/// ofRows(...) * ofColumns(...). Stored checkpoints depend on these weights: see docs/formats.md.
class Weights {
 public:
  /// The rank of columns that weigh nothing, whatever the rows.
  static constexpr Mask Weightless = ~Mask{0};
  static constexpr int MostOfColumns = 4;

  Weights(int size, Symmetries used);

  [[nodiscard]] int ofRows(HalfSet evenRows, HalfSet oddRows) const;
  [[nodiscard]] int ofColumns(HalfSet evenColumns, HalfSet oddColumns, HalfSet oddRows) const;

  /// Whether a symmetry exchanges these columns with the odd rows. If not, their rank is 0.
  [[nodiscard]] bool ranksColumns(Parity parity) const { return ranksColumns_[parity]; }

  /// Columns that rank above the odd rows weigh nothing.
  [[nodiscard]] Mask columnRank(Parity parity, HalfSet set) const { return ranks_[parity][set]; }
  [[nodiscard]] Mask rowRank(Parity parity, HalfSet set) const;

 private:
  int size_;
  Symmetries used_;
  std::array<bool, 2> ranksColumns_{};
  std::array<std::vector<Mask>, 2> ranks_;
};

}  // namespace nqueens
