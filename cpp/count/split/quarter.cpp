#include "count/split/quarter.hpp"

#include <algorithm>

#include "support/set_bits.hpp"
#include "support/spans.hpp"

namespace nqueens {

/// Adds a queen to many partial placements at a time, which takes few branches. Until a placement
/// is whole, its `columnSet` holds the columns themselves.
struct Quarter::Listing {
  static constexpr std::size_t Parents = 64;
  static constexpr std::size_t Columns = 16;

  struct Level {
    QueenRow row;
    HalfSet candidates = 0;
    /// What a queen in each column adds to a placement.
    std::array<Listed, Columns> queens{};
  };

  const ColumnSets* sets;
  std::size_t setLimit;
  /// Turns the columns that this colour fills into the ones that light fills.
  HalfSet toLight;
  std::vector<Listed>* found;
  std::vector<Level> levels{};

  void keep(std::span<Listed> whole) const {
    std::size_t kept = 0;
    for (const Listed listed : whole) {
      const std::uint16_t set = sets->indexOf[listed.placement.columnSet ^ toLight];
      whole[kept] = listed;
      whole[kept].placement.columnSet = set;
      kept += set < setLimit ? 1 : 0;
    }
    found->insert(found->end(), whole.data(), whole.data() + kept);
  }

  /// Writes the children of up to Parents placements at `out`.
  static std::span<Listed> childrenOf(std::span<const Listed> parents, const Level& level,
                                      Listed* out) {
    constexpr std::size_t PerWord = 64 / Columns;
    std::array<std::uint64_t, Parents / PerWord> open{};
    for (std::size_t index = 0; index < parents.size(); ++index) {
      const auto& [diagonals, placement] = parents[index];
      const DiagonalSet attacked =
          placement.columnSet | (diagonals >> level.row.rising) | (diagonals >> level.row.falling);
      open[index / PerWord] |= (level.candidates & ~attacked) << (Columns * (index % PerWord));
    }
    std::array<std::uint16_t, (Parents * Columns) + SetBitsSlack> choices;
    std::uint16_t* end = choices.data();
    for (std::size_t word = 0; word < partsFor(parents.size(), PerWord); ++word) {
      end = listBits(open[word], 64 * word, end);
    }
    Listed* child = out;
    for (const std::size_t choice : std::span(choices.data(), end)) {
      const Listed& parent = parents[choice / Columns];
      const Listed& queen = level.queens[choice % Columns];
      // No field can carry into the next, so one addition serves for all.
      *child++ = {parent.diagonals + queen.diagonals,
                  std::bit_cast<Placement>(std::bit_cast<std::uint64_t>(parent.placement) +
                                           std::bit_cast<std::uint64_t>(queen.placement))};
    }
    return {out, child};
  }

  /// `room` is for the children of Parents placements, at this level and at each one below.
  void extend(std::span<Listed> parents, std::size_t level, Listed* room) const {
    if (level == levels.size()) {
      keep(parents);
      return;
    }
    for (std::size_t first = 0; first < parents.size(); first += Parents) {
      const std::span children = childrenOf(partOf(parents, first, Parents), levels[level], room);
      extend(children, level + 1, room + children.size());
    }
  }
};

Quarter::Quarter(int size, const SquareSet& candidates, Colour colour, Parity rows)
    : size_(size),
      colour_(colour),
      parity_(rows),
      columnCount_(halfSize(size, columnParity(colour, rows))) {
  for (int i = 0; i < halfSize(size, rows); ++i) {
    for (int j = 0; j < columnCount_; ++j) {
      if (contains(candidates[(2 * i) + rows], (2 * j) + columnParity(colour, rows))) {
        candidates_[i] |= bit(j);
      }
    }
  }
}

HalfSet Quarter::rowsOf(HalfSet lightRows) const {
  return colour_ == Dark ? lightRows ^ firstBits(halfSize(size_, parity_)) : lightRows;
}

QueenRows Quarter::queenRows(HalfSet lightRows) const {
  HalfSet rows = rowsOf(lightRows);
  const int queens = std::popcount(rows);
  QueenRows result{.couples = std::max(1, (queens + 1) / 2), .middle = size_ / 2};
  const int firstCol = columnParity(colour_, parity_);
  for (int queen = (2 * result.couples) - queens; rows != 0; ++queen) {
    const int row = (2 * popLowest(rows)) + parity_;
    result.rows[queen / 2][queen % 2] = {
        .rising = (row + firstCol) / 2,
        .falling = FirstFalling + ((size_ - 1 + firstCol - row) / 2),
        .columns = columnCount_};
  }
  return result;
}

Work Quarter::list(HalfSet lightRows, const ColumnSets& sets, std::size_t setLimit,
                   std::vector<Listed>& found) const {
  Listing listing{.sets = &sets,
                  .setLimit = setLimit,
                  .toLight = colour_ == Dark ? firstBits(columnCount_) : 0,
                  .found = &found};
  const QueenRows queens = queenRows(lightRows);
  HalfSet rows = rowsOf(lightRows);
  listing.levels.resize(std::popcount(rows));
  int queen = (2 * queens.couples) - std::popcount(rows);
  for (Listing::Level& level : listing.levels) {
    level.row = queens.rows[queen / 2][queen % 2];
    level.candidates = candidates_[popLowest(rows)];
    for (int col = 0; col < columnCount_; ++col) {
      auto& [diagonals, placement] = level.queens[col];
      diagonals = (wideBit(level.row.rising) | wideBit(level.row.falling)) << col;
      placement.couples[queen / 2] = queen % 2 == 0 ? col * columnCount_ : col;
      placement.columnSet = bit(col);
    }
    ++queen;
  }

  found.clear();
  std::vector<Listed> room(1 + (listing.levels.size() * Listing::Parents * columnCount_));
  // A long list is made in parts, one for each column of its first queen.
  const std::size_t top = listing.levels.size() > 5 ? 1 : 0;
  std::span<Listed> starts = std::span(room).first(1);
  if (top == 1) starts = Listing::childrenOf(starts, listing.levels[0], &room[1]);
  for (Listed& start : starts) {
    listing.extend({&start, 1}, top, starts.data() + starts.size());
    if (found.size() > Pause::Interval) co_yield Pause{};
  }
}

}  // namespace nqueens
