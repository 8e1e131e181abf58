#include "count/quarter.hpp"

#include <cstdlib>
#include <limits>

namespace nqueens {
namespace {

/// The bit of the diagonal that lies `offset` squares to one side of a main diagonal.
LongDiagonals longDiagonalBit(int offset, bool isRising) {
  // The diagonals of a colour are two apart, so they take turns: 0, -2, 2, ... or -1, 1, -3, ...
  const int nearness = offset >= 0 ? offset : -offset - 1;
  const int place = (2 * nearness) + (isRising ? 1 : 0);
  constexpr int Count = std::numeric_limits<LongDiagonals>::digits;
  return place < Count ? bit(Count - 1 - place) : 0;
}

}  // namespace

struct Quarter::Listing {
  const ColumnSets* sets;
  std::size_t setLimit;
  /// Turns the columns that this colour fills into the ones that light fills.
  HalfSet toLight;
  std::vector<Placement>* found;
  Placement placement{};

  void add(const Taken& taken);
};

Quarter::Quarter(int size, const SquareSet& candidates, Colour colour, Parity rows)
    : colour_(colour),
      rowCount_(halfSize(size, rows)),
      columnCount_(halfSize(size, columnParity(colour, rows))) {
  for (int i = 0; i < rowCount_; ++i) {
    for (int j = 0; j < columnCount_; ++j) {
      const int row = (2 * i) + rows;
      const int col = (2 * j) + columnParity(colour, rows);
      if (contains(candidates[row], col)) candidates_[i] |= bit(j);
      diagonals_[(i * MaxHalf) + j] = {
          .rising = static_cast<std::uint8_t>((row + col) / 2),
          .falling = static_cast<std::uint8_t>((size - 1 + row - col) / 2),
          .longOnes = static_cast<LongDiagonals>(longDiagonalBit(row + col - (size - 1), true) |
                                                 longDiagonalBit(row - col, false))};
    }
  }
}

/// The lines that the queens of a partial placement hold.
struct Quarter::Taken {
  Mask columns = 0;
  Mask sums = 0;
  Mask differences = 0;
  LongDiagonals diagonals = 0;
};

void Quarter::Listing::add(const Taken& taken) {
  placement.columnSet = sets->indexOf[taken.columns ^ toLight];
  placement.diagonals = taken.diagonals;
  if (placement.columnSet < setLimit) found->push_back(placement);
}

void Quarter::extend(Listing& listing, int queen, HalfSet rows, Mask open, Taken taken) const {
  const int row = popLowest(rows);
  const int below = std::countr_zero(rows);
  while (open != 0) {
    const int col = popLowest(open);
    const int square = (row * MaxHalf) + col;
    listing.placement.squares[queen] = square;
    const Taken next{taken.columns | bit(col), taken.sums | bit(col + row),
                     taken.differences | bit(col + MaxHalf - row),
                     static_cast<LongDiagonals>(taken.diagonals | diagonals_[square].longOnes)};
    if (rows == 0) {
      listing.add(next);
      continue;
    }
    const Mask attacked =
        next.columns | (next.sums >> below) | (next.differences >> (MaxHalf - below));
    const Mask openBelow = candidates_[below] & ~attacked;
    if (openBelow != 0) extend(listing, queen + 1, rows, openBelow, next);
  }
}

Work Quarter::list(HalfSet lightRows, const ColumnSets& sets, std::size_t setLimit,
                   std::vector<Placement>& found) const {
  const bool isDark = colour_ == Dark;
  const HalfSet rows = isDark ? lightRows ^ firstBits(rowCount_) : lightRows;
  Listing listing{.sets = &sets,
                  .setLimit = setLimit,
                  .toLight = isDark ? firstBits(columnCount_) : 0,
                  .found = &found};
  found.clear();
  if (rows == 0) {
    listing.add({});
    co_return;
  }
  for (Mask open = candidates_[std::countr_zero(rows)]; open != 0;) {
    extend(listing, 0, rows, bit(popLowest(open)), {});
    if (found.size() > Pause::Interval) co_yield Pause{};
  }
}

void Quarter::findSafeSets(const Quarter& other, int otherQueens,
                           std::span<const Placement* const> block, SafeSets& safe) const {
  assert(block.size() <= BlockBits);
  Block all{};
  std::array<Block, MaxCountSize> onRising{};
  std::array<Block, MaxCountSize> onFalling{};
  for (std::size_t index = 0; index < block.size(); ++index) {
    if (block[index] == nullptr) continue;
    const std::size_t word = index / 64;
    const std::uint64_t mark = std::uint64_t{1} << (index % 64);
    all.words[word] |= mark;
    for (const int square : std::span(block[index]->squares).first(otherQueens)) {
      onRising[other.diagonals_[square].rising].words[word] |= mark;
      onFalling[other.diagonals_[square].falling].words[word] |= mark;
    }
  }
  safe[NoSquare] = all;
  for (int row = 0; row < rowCount_; ++row) {
    for (int square = row * MaxHalf; square < (row * MaxHalf) + columnCount_; ++square) {
      const Block& rising = onRising[diagonals_[square].rising];
      const Block& falling = onFalling[diagonals_[square].falling];
      for (int word = 0; word < BlockWords; ++word) {
        safe[square].words[word] = all.words[word] & ~(rising.words[word] | falling.words[word]);
      }
    }
  }
}

}  // namespace nqueens
