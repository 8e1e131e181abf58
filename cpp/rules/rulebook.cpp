#include "rules/rulebook.hpp"

namespace nqueens {

Rulebook::Rulebook(const Board& board)
    : size_(board.size), rules_(board.rules), hasRegions_(ruleSetOf(rules_).hasRegions) {
  assert(isClassic() || size_ <= MaxRulesSize);
  if (size_ > MaxRulesSize) return;
  const auto lineAt = ruleSetOf(rules_).lineAt;
  bool isStraight = true;
  bool isWrapped = true;
  reach_[0] = ~wideBit(Centre);
  for (int down = 1; down < size_; ++down) {
    reach_[down] = wideBit(Centre);
    for (int across = 1; across < size_; ++across) {
      if (!lineAt(down, across, size_)) continue;
      reach_[down] |= wideBit(Centre - across) | wideBit(Centre + across);
    }
    isStraight = isStraight && lineAt(down, down, size_);
    isWrapped = isWrapped && lineAt(down, size_ - down, size_);
  }
  if (!isStraight) {
    diagonals_ = Diagonals::Partial;
  } else if (isWrapped && !isClassic()) {
    diagonals_ = Diagonals::Wrapped;
  }
  for (int index = 0; index < std::ssize(board.regions); ++index) {
    for (Mask digits = board.regions[index]; digits != 0;) {
      regionDigits_[index / size_][popLowest(digits)] |= bit(index % size_);
    }
  }
}

std::optional<Line> Rulebook::lineBetween(Square a, Square b) const {
  if (a == b) return std::nullopt;
  if (a.row == b.row) return Line::Row;
  if (a.col == b.col) return Line::Column;
  if (hasRegions_ && shareRegion(a, b)) return Line::Region;
  return ruleSetOf(rules_).lineAt(std::abs(a.row - b.row), std::abs(a.col - b.col), size_);
}

bool Rulebook::shareRegion(Square a, Square b) const {
  return a != b && regionOf(a) == regionOf(b);
}

int Rulebook::lineOf(int family, Square square) const {
  if (family < 2) return family == 0 ? square.row : square.col;
  if (hasRegions_ && family == 2) return regionOf(square);
  const int col = family == familyCount() - 1 ? square.col : size_ - 1 - square.col;
  return diagonals_ == Diagonals::Wrapped ? (square.row + col) % size_ : square.row + col;
}

}  // namespace nqueens
