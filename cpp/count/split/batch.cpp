#include "count/split/batch.hpp"

#include <limits>
#include <numeric>

namespace nqueens {
namespace {

constexpr std::size_t CachedCells = 1 << 16;

constexpr std::uint64_t factorial(int number) {
  return number == 0 ? 1 : number * factorial(number - 1);
}

// With its rows and columns given, a quarter of k queens has at most k! placements. A minority has
// at most MaxHalf queens in its two quarters, and only its table is weighed.
constexpr std::uint64_t MaxCell = std::numeric_limits<Cell>::max();
static_assert(Weights::MostOfColumns * factorial(MaxHalf / 2) * factorial(MaxHalf / 2) <= MaxCell);
static_assert(factorial(2 * MaxTalliedCouples) * factorial(2 * MaxTalliedCouples) <= MaxCell);

}  // namespace

SplitBoard::SplitBoard(int size, const SquareSet& candidates, Symmetries used,
                       std::size_t cacheBytes)
    : size(size),
      patterns(size, candidates, used),
      quarters{{{Quarter(size, candidates, Light, Even), Quarter(size, candidates, Light, Odd)},
                {Quarter(size, candidates, Dark, Even), Quarter(size, candidates, Dark, Odd)}}},
      cache(bit(halfSize(size, Even)), cacheBytes) {}

// A probe costs something for each peaceful pair, and a tally does not. Pairs get rarer as the
// board grows, and two and a half times as fast as the majority's lead does.
Batch::Join Batch::joinFor(const Split& split) const {
  const Colour majority = opposite(split.minority());
  // The product of two tables does not saturate, so it is kept to sizes whose total is known.
  const int reach = std::min(joiner_.kernels->tallyReach, 2 * 27);
  const bool fits = split.queens(majority, Even) <= 2 * MaxTalliedCouples;
  if (fits && (2 * board_->size) + (5 * split.lead()) <= reach) return Join::Tally;
  // The longer list makes the tighter clusters, but only a sorted one can be cut short.
  return isRanked(majority, Even) ? Join::ProbeOdd : Join::ProbeEven;
}

bool Batch::isRanked(Colour colour, Parity rows) const {
  return board_->patterns.weights().ranksColumns(columnParity(colour, rows));
}

std::size_t Batch::setCount(Side side) const {
  const Parity columns = columnParity(side.colour, side.rows);
  return side.isWhole ? board_->patterns.columnSets(columns, oddRows_).lightColumns.size()
                      : board_->patterns.columnSetLimit(columns, oddRows_);
}

Work Batch::list(Side side) {
  const ColumnSets& sets =
      board_->patterns.columnSets(columnParity(side.colour, side.rows), oddRows_);
  return board_->quarters[side.colour][side.rows].list(side.lightRows, sets, setCount(side),
                                                       unsorted_);
}

Work Batch::makeList(Side side, PlacementList& made) {
  co_yield list(side);
  made.queens = board_->quarters[side.colour][side.rows].queenRows(side.lightRows);
  const bool isProbed = side.colour != minority_ && join_ != Join::Tally;
  const bool isCutLater = side.isWhole && isRanked(side.colour, side.rows);
  using Bands = PlacementList::Bands;
  const Bands bands = isProbed && !isCutLater ? Bands::Tiles : Bands::Sets;
  co_yield made.assign(unsorted_, setCount(side), bands, sorted_);
  if (isProbed) co_yield made.makeGroups(sorted_);
}

Work Batch::makeLayers(Side side, Layers& made) {
  PlacementList inOrder;
  co_yield makeList(side, inOrder);
  co_yield made.assign(sorted_, inOrder.starts);
}

Work Batch::makeClusters(Side side, Clusters& made) {
  co_yield list(side);
  co_yield made.assign(unsorted_, joiner_.kernels->blockBits, sorted_);
}

Work Batch::prepare(HalfSet oddRows) {
  const Split split(board_->size, oddRows);
  isPrepared_ = false;
  oddRows_ = oddRows;
  minority_ = split.minority();
  join_ = joinFor(split);
  // What another join left behind would count against the limit on memory.
  even_ = {};
  majorityClusters_ = {};
  majorityList_ = {};

  co_yield makeLayers({minority_, Odd, oddRows}, minorityLayers_);
  const Side majority{opposite(minority_), Odd, oddRows};
  switch (join_) {
    case Join::Tally: co_yield makeLayers(majority, majorityLayers_); break;
    case Join::ProbeOdd: co_yield makeClusters(majority, majorityClusters_); break;
    case Join::ProbeEven: co_yield makeList(majority, majorityList_); break;
  }
  layOutTables();
  isPrepared_ = true;
}

void Batch::layOutTables() {
  const Patterns& patterns = board_->patterns;
  const Parity byRow = columnParity(minority_, Even);
  const Parity byLane = opposite(byRow);
  const std::span lanes = minorityLayers_.lanes();
  const bool hasTwoTables = join_ == Join::Tally;

  rows_.resize(patterns.columnSetLimit(byRow, oddRows_));
  weights_.assign(rows_.size() * minorityLayers_.width(), 0);
  resizeExactly(table_, weights_.size());
  const std::vector<HalfSet>& laneSets = patterns.columnSets(byLane, oddRows_).lightColumns;
  std::array<HalfSet, 2> columns{};
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    rows_[row] = (hasTwoTables ? majorityLayers_.lanes()[row] : row) * minorityLayers_.width();
    columns[byRow] = patterns.columnSets(byRow, oddRows_).lightColumns[row];
    for (std::size_t set = 0; set < lanes.size(); ++set) {
      columns[byLane] = laneSets[set];
      weights_[rows_[row] + lanes[set]] =
          patterns.weights().ofColumns(columns[Even], columns[Odd], oddRows_);
    }
  }

  // A probe of the odd rows reads the table a lane at a time, which is slow beyond the cache.
  const bool isTurned = hasTwoTables || (join_ == Join::ProbeOdd && table_.size() > CachedCells);
  turnedWidth_ = hasTwoTables ? majorityLayers_.width() : rows_.size();
  turnedRows_.resize(isTurned ? lanes.size() : 0);
  for (std::size_t set = 0; set < turnedRows_.size(); ++set) {
    turnedRows_[set] = lanes[set] * turnedWidth_;
  }
  turnedLanes_.resize(rows_.size());
  std::iota(turnedLanes_.begin(), turnedLanes_.end(), 0);
  resizeExactly(turned_, turnedRows_.size() * turnedWidth_);
}

Work Batch::listEvenRows(HalfSet evenRows, bool isWhole) {
  co_yield makeList({minority_, Even, evenRows, isWhole}, even_.minority);
  const Side majority{opposite(minority_), Even, evenRows, isWhole};
  if (join_ == Join::ProbeEven) {
    co_yield makeClusters(majority, even_.majorityClusters);
  } else {
    co_yield makeList(majority, even_.majority);
  }
}

/// Calls `visit` with each cell of the table and its counterpart in the turned one.
void Batch::forEachCell(auto visit) {
  const std::size_t width = minorityLayers_.width();
  const std::size_t height = rows_.size();
  for (std::size_t lane = 0; lane < turnedRows_.size(); ++lane) {
    std::size_t down = lane;
#pragma GCC unroll 4
    for (Cell& across : std::span(turned_.data() + (lane * turnedWidth_), height)) {
      visit(table_[down], across);
      down += width;
    }
  }
}

Work Batch::count(HalfSet evenRows, HalfSet oddRows, std::uint64_t& sum) {
  if (!isPrepared_ || oddRows_ != oddRows) co_yield prepare(oddRows);
  const std::shared_ptr<const EvenPlacements> kept = board_->cache.find(evenRows);
  const EvenPlacements* even = kept ? kept.get() : &even_;
  if (!kept) {
    const bool isToKeep = board_->cache.makeRoomFor(evenRows);
    co_yield listEvenRows(evenRows, isToKeep);
    if (isToKeep) board_->cache.keep(evenRows, even_);
  }

  co_yield minorityLayers_.tally(joiner_, even->minority, rows_, table_);
  joiner_.kernels->weigh(table_, weights_.data());
  const std::span lanes = minorityLayers_.lanes();
  if (join_ == Join::Tally) {
    co_yield majorityLayers_.tally(joiner_, even->majority, turnedRows_, turned_);
    std::uint64_t product = 0;
    forEachCell([&](std::uint64_t minority, Cell majority) { product += minority * majority; });
    sum += product;
  } else if (join_ == Join::ProbeEven) {
    co_yield even->majorityClusters.probe(joiner_, majorityList_, {table_.data(), rows_, lanes},
                                          sum);
  } else if (turned_.empty()) {
    co_yield majorityClusters_.probe(joiner_, even->majority, {table_.data(), lanes, rows_}, sum);
  } else {
    forEachCell([](Cell cell, Cell& turned) { turned = cell; });
    co_yield majorityClusters_.probe(joiner_, even->majority,
                                     {turned_.data(), turnedRows_, turnedLanes_}, sum);
  }
}

}  // namespace nqueens
