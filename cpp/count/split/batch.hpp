#pragma once

#include <vector>

#include "count/split/clusters.hpp"
#include "count/split/even_cache.hpp"
#include "count/split/layers.hpp"
#include "count/split/patterns.hpp"

namespace nqueens {

/// What all the threads of a count share.
struct SplitBoard {
  SplitBoard(int size, const SquareSet& candidates, Symmetries used, std::size_t cacheBytes);

  int size;
  Patterns patterns;
  /// By colour, and then by the parity of their rows.
  std::array<std::array<Quarter, 2>, 2> quarters;
  EvenCache cache;
};

/// One thread's work on the parcels that have the same odd rows.
///
/// The minority colour is always tallied into a table, with a row for each set of columns that it
/// fills in the even rows, and a lane for each that it fills in the odd rows. The majority must
/// fill the other columns, so each of its peaceful pairs is worth one cell.
///
///     table_     lanes()[0] lanes()[1] ...        turned_         turnedLanes_[0] [1] ...
///     rows_[0]       a          b                 turnedRows_[0]       a           c
///     rows_[1]       c          d                 turnedRows_[1]       b           d
///
/// Each of those lists gives a column set's offset, so a cell is at the sum of two. A line of
/// table_ is minorityLayers_.width() cells long, and weights_ has the same shape.
class Batch {
 public:
  Batch(SplitBoard& board, const Kernels& kernels) : board_(&board), joiner_{&kernels} {}

  [[nodiscard]] const Kernels& kernels() const { return *joiner_.kernels; }

  /// Adds up the solutions whose light queens fill these rows, each times its columns' weight.
  Work count(HalfSet evenRows, HalfSet oddRows, std::uint64_t& sum);

 private:
  /// How the majority's quarters are joined: as the minority's are, or with one in clusters.
  enum class Join : std::uint8_t { Tally, ProbeOdd, ProbeEven };

  /// One quarter's placements: all of them, or only those of the column sets that the batch needs.
  struct Side {
    Colour colour;
    Parity rows;
    HalfSet lightRows;
    bool isWhole = false;
  };

  [[nodiscard]] Join joinFor(const Split& split) const;
  /// Whether each batch needs only the first of this quarter's column sets.
  [[nodiscard]] bool isRanked(Colour colour, Parity rows) const;
  [[nodiscard]] std::size_t setCount(Side side) const;
  Work list(Side side);
  Work makeList(Side side, PlacementList& made);
  Work makeLayers(Side side, Layers& made);
  Work makeClusters(Side side, Clusters& made);
  Work prepare(HalfSet oddRows);
  void layOutTables();
  Work listEvenRows(HalfSet evenRows, bool isWhole);
  void forEachCell(auto visit);

  SplitBoard* board_;
  Joiner joiner_;

  HalfSet oddRows_ = 0;
  bool isPrepared_ = false;
  Colour minority_ = Light;
  Join join_ = Join::Tally;
  Layers minorityLayers_;
  /// The majority's odd-row placements are in one of these three.
  Layers majorityLayers_;
  Clusters majorityClusters_;
  PlacementList majorityList_;

  std::vector<std::uint32_t> rows_;
  std::vector<std::uint8_t> weights_;
  std::vector<Cell> table_;
  /// A table whose rows are the lanes of that one: the majority's tally, or a copy for a probe.
  std::vector<Cell> turned_;
  std::size_t turnedWidth_ = 0;
  std::vector<std::uint32_t> turnedRows_;
  std::vector<std::uint32_t> turnedLanes_;

  EvenPlacements even_;
  std::vector<Listed> unsorted_;
  std::vector<DiagonalSet> sorted_;
};

}  // namespace nqueens
