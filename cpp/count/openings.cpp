#include "count/openings.hpp"

#include <utility>

namespace nqueens {
namespace {

Openings::Shuffle shuffleOf(int size, bool isMirrored, int roll) {
  Openings::Shuffle shuffle{};
  for (int col = 0; col < size; ++col) {
    shuffle[col] = ((isMirrored ? size - 1 - col : col) + roll) % size;
  }
  return shuffle;
}

bool keeps(const Openings::Shuffle& shuffle, const Rulebook& rules, const SquareSet& candidates) {
  const auto imageOf = [&](Mask cols) {
    Mask image = 0;
    while (cols != 0) image |= bit(shuffle[popLowest(cols)]);
    return image;
  };
  for (int row = 0; row < rules.size(); ++row) {
    if (imageOf(candidates[row]) != candidates[row]) return false;
    for (Mask cols = candidates[row]; cols != 0;) {
      const int col = popLowest(cols);
      for (int above = 0; above < row; ++above) {
        if (imageOf(rules.attackedIn({row, col}, above) & candidates[above]) !=
            (rules.attackedIn({row, shuffle[col]}, above) & candidates[above])) {
          return false;
        }
      }
    }
  }
  return true;
}

std::vector<Openings::Shuffle> symmetriesOf(const Rulebook& rules, const SquareSet& candidates) {
  const int size = rules.size();
  const bool canMirror = keeps(shuffleOf(size, true, 0), rules, candidates);
  const bool canRoll = keeps(shuffleOf(size, false, 1), rules, candidates);
  std::vector<Openings::Shuffle> symmetries;
  for (int roll = 0; roll < (canRoll ? size : 1); ++roll) {
    symmetries.push_back(shuffleOf(size, false, roll));
    if (canMirror) symmetries.push_back(shuffleOf(size, true, roll));
  }
  return symmetries;
}

}  // namespace

Openings::Openings(const Board& board) : openings_(1) {
  const Rulebook rules(board);
  const SquareSet candidates = candidatesOf(board);
  symmetries_ = symmetriesOf(rules, candidates);
  for (; rows_ < board.size && count() < Enough; ++rows_) {
    for (Columns opening : std::exchange(openings_, {})) {
      Mask cols = candidates[rows_];
      for (int row = 0; row < rows_; ++row) cols &= ~rules.attackedIn({row, opening[row]}, rows_);
      while (cols != 0) {
        opening[rows_] = popLowest(cols);
        if (keepersOf(opening, rows_ + 1) > 0) openings_.push_back(opening);
      }
    }
  }
}

int Openings::keepersOf(const Columns& opening, int rows) const {
  int keepers = 0;
  for (const Shuffle& shuffle : symmetries_) {
    int row = 0;
    while (row < rows && shuffle[opening[row]] == opening[row]) ++row;
    if (row < rows && shuffle[opening[row]] < opening[row]) return 0;
    keepers += int{row == rows};
  }
  return keepers;
}

std::vector<Square> Openings::queensOf(int opening) const {
  std::vector<Square> queens(rows_);
  for (int row = 0; row < rows_; ++row) queens[row] = {row, openings_[opening][row]};
  return queens;
}

int Openings::weightOf(int opening) const {
  return std::ssize(symmetries_) / keepersOf(openings_[opening], rows_);
}

}  // namespace nqueens
