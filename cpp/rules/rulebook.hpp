#pragma once

#include <array>
#include <cstdlib>

#include "rules/classic_lines.hpp"
#include "rules/rule_set.hpp"
#include "support/bits.hpp"

namespace nqueens {

/// The rules of one board: its units, and who attacks whom. It is small and trivially copyable, as
/// every snapshot of a search holds one. Only a classic board can be larger than MaxRulesSize.
class Rulebook {
 public:
  explicit Rulebook(const Board& board);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool isClassic() const { return rules_ == Rules::Classic; }
  [[nodiscard]] bool hasRegions() const { return hasRegions_; }
  /// Whether a theorem rules out every solution. If not, there may still be none.
  [[nodiscard]] bool isImpossible() const {
    const auto theorem = ruleSetOf(rules_).isImpossible;
    return theorem != nullptr && theorem(size_);
  }

  /// The line along which queens on two squares attack each other. Of several, a row or column is
  /// named first, and then a region. A square does not attack itself.
  [[nodiscard]] std::optional<Line> lineBetween(Square a, Square b) const;

  /// A family is a way of cutting the whole board into lines that each hold one queen at most: the
  /// rows, the columns, then the regions, and the two ways of diagonal if queens attack all along
  /// them. Other attacks, such as a knight's, are in no family.
  [[nodiscard]] int familyCount() const {
    return 2 + (hasRegions_ ? 1 : 0) + (diagonals_ == Diagonals::Partial ? 0 : 2);
  }
  /// The line of a family that a square is on, from 0 to below twice the size.
  [[nodiscard]] int lineOf(int family, Square square) const;

  /// The columns that a queen attacks in a row, on a board of up to WideMaskBits.
  [[nodiscard]] WideMask wideAttackedIn(Square queen, int row) const {
    if (size_ <= MaskBits) return attackedIn(queen, row);
    return attackedAt<WideMask>(queen.col, std::abs(row - queen.row));
  }

  // The rest is for boards up to MaxRulesSize. A mask of attacks may go past the last column.

  [[nodiscard]] bool attacks(Square queen, Square square) const {
    const std::uint64_t reached = reach_[std::abs(square.row - queen.row)];
    if ((reached & wideBit(Centre + square.col - queen.col)) != 0) return true;
    return hasRegions_ && shareRegion(queen, square);
  }

  /// The columns that a queen attacks in a row.
  [[nodiscard]] Mask attackedIn(Square queen, int row) const {
    const Mask reached = reach(queen.col, std::abs(row - queen.row));
    if (!hasRegions_ || row == queen.row) return reached;
    return reached | regionColumns(regionOf(queen), row);
  }

  /// The columns that a queen in `col` attacks `distance` rows away, whatever the regions are.
  [[nodiscard]] Mask reach(int col, int distance) const {
    return static_cast<Mask>(reach_[distance] >> (Centre - col));
  }

  [[nodiscard]] int regionOf(Square square) const {
    int region = 0;
    for (int digit = 0; digit < RegionDigits; ++digit) {
      region |= static_cast<int>((regionDigits_[square.row][digit] >> square.col) & 1) << digit;
    }
    return region;
  }

  /// The columns that a region has in a row.
  [[nodiscard]] Mask regionColumns(int region, int row) const {
    Mask columns = firstBits(size_);
    for (int digit = 0; digit < RegionDigits; ++digit) {
      const Mask ones = regionDigits_[row][digit];
      columns &= contains(region, digit) ? ones : ~ones;
    }
    return columns;
  }

 private:
  /// The longest diagonals that queens attack from end to end.
  enum class Diagonals : std::uint8_t { Partial, Straight, Wrapped };

  static constexpr int Centre = MaskBits - 1;
  static constexpr int RegionDigits = std::bit_width(unsigned{MaxRulesSize - 1});

  /// Out of line, which keeps `attacks` small enough for inner loops.
  [[nodiscard]] bool shareRegion(Square a, Square b) const;

  int size_;
  Rules rules_;
  bool hasRegions_;
  Diagonals diagonals_ = Diagonals::Straight;
  /// For each distance in rows, the columns that a queen in the column Centre would attack.
  std::array<std::uint64_t, MaxRulesSize> reach_{};
  /// For each row and binary digit, the columns whose region's number has that digit set.
  std::array<std::array<Mask, RegionDigits>, MaxRulesSize> regionDigits_{};
};

}  // namespace nqueens
