#include "count/split/batch.hpp"

#include <limits>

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
bool Batch::isWorthTallying(const Split& split) const {
  // The product of two tables does not saturate, so it is kept to sizes whose total is known.
  const int reach = std::min(joiner_.kernels->tallyReach, 2 * 27);
  return split.queens(opposite(split.minority()), Even) <= 2 * MaxTalliedCouples &&
         (2 * board_->size) + (5 * split.lead()) <= reach;
}

bool Batch::isRanked(Colour colour, Parity rows) const {
  return board_->patterns.weights().ranksColumns(columnParity(colour, rows));
}

// The longer quarter makes tighter clusters and fuller layers. But the even rows serve many
// batches, and only a list can be cut short for each. Where there is a choice, the two colours
// differ, which gives their lists the same column sets.
Parity Batch::bitRows(Colour colour) const {
  if (isRanked(colour, Even)) return Odd;
  return isRanked(colour, Odd) || colour != minority_ ? Even : Odd;
}

std::size_t Batch::setLimit(Parity columns) const {
  return board_->patterns.columnSetLimit(columns, oddRows_);
}

Work Batch::make(Colour colour, Parity rows, HalfSet lightRows, bool isWhole, Forms& made) {
  const Quarter& quarter = board_->quarters[colour][rows];
  const Parity columns = columnParity(colour, rows);
  const ColumnSets& sets = board_->patterns.columnSets(columns, oddRows_);
  const std::size_t setCount = isWhole ? sets.lightColumns.size() : setLimit(columns);
  co_yield quarter.list(lightRows, sets, setCount, unsorted_);

  const bool isBits = rows == bitRows(colour);
  if (isBits && isProbed(colour)) {
    co_yield made.clusters.assign(unsorted_, joiner_.kernels->blockBits, sorted_);
    co_return;
  }
  using Bands = PlacementList::Bands;
  const bool needsSets = !isProbed(colour) || (isWhole && isRanked(colour, rows));
  made.list.queens = quarter.queenRows(lightRows);
  co_yield made.list.assign(unsorted_, setCount, needsSets ? Bands::Sets : Bands::Tiles, sorted_);
  if (isProbed(colour)) co_yield made.list.makeGroups(sorted_);
  if (isBits) {
    co_yield made.layers.assign(sorted_, made.list.starts);
    made.list = {};
  }
}

Work Batch::prepare(HalfSet oddRows) {
  const Split split(board_->size, oddRows);
  isPrepared_ = false;
  oddRows_ = oddRows;
  minority_ = split.minority();
  isTallied_ = isWorthTallying(split);
  // What another join left behind would count against the limit on memory.
  even_ = {};
  odd_ = {};
  for (const Colour colour : {Light, Dark}) {
    co_yield make(colour, Odd, oddRows, false, odd_[colour]);
  }
  findWeights();
  isPrepared_ = true;
}

void Batch::findWeights() {
  const Patterns& patterns = board_->patterns;
  const auto setsOf = [&](Parity parity) {
    return std::span(patterns.columnSets(parity, oddRows_).lightColumns).first(setLimit(parity));
  };
  const Parity byLane = columnParity(minority_, bitRows(minority_));
  const std::span laneSets = setsOf(byLane);
  weights_.clear();
  std::vector<std::uint8_t> bySet(laneSets.size());
  std::array<HalfSet, 2> columns{};
  for (const HalfSet rowSet : setsOf(opposite(byLane))) {
    columns[opposite(byLane)] = rowSet;
    for (std::size_t set = 0; set < bySet.size(); ++set) {
      columns[byLane] = laneSets[set];
      bySet[set] = patterns.weights().ofColumns(columns[Even], columns[Odd], oddRows_);
    }
    if (weights_.empty() || weights_.back().bySet != bySet) weights_.push_back({bySet});
    ++weights_.back().rows;
  }
}

Work Batch::tally(Colour colour, const Half& even, Table& table) {
  const Parity bits = bitRows(colour);
  const Parity lanes = columnParity(colour, bits);
  return table.tally(joiner_, (bits == Even ? even : odd_)[colour].layers, lanes,
                     (bits == Even ? odd_ : even)[colour].list, setLimit(opposite(lanes)));
}

Work Batch::count(HalfSet evenRows, HalfSet oddRows, std::uint64_t& sum) {
  if (!isPrepared_ || oddRows_ != oddRows) co_yield prepare(oddRows);
  const std::shared_ptr<const Half> kept = board_->cache.find(evenRows);
  const Half& even = kept ? *kept : even_;
  if (!kept) {
    const bool isToKeep = board_->cache.makeRoomFor(evenRows);
    for (const Colour colour : {Light, Dark}) {
      co_yield make(colour, Even, evenRows, isToKeep, even_[colour]);
    }
    if (isToKeep) board_->cache.keep(evenRows, even_);
  }

  co_yield tally(minority_, even, table_);
  table_.weigh(*joiner_.kernels, weights_);
  const Colour majority = opposite(minority_);
  if (isTallied_) {
    co_yield tally(majority, even, otherTable_);
    sum += table_.times(otherTable_);
    co_return;
  }
  const Parity bits = bitRows(majority);
  const Parity listed = columnParity(majority, opposite(bits));
  // A probe reads the cells of a few listed sets at a time, which is slow down a large table.
  const bool isTurned = listed == table_.laneParity() && table_.size() > CachedCells;
  if (isTurned) otherTable_.turn(table_);
  co_yield (bits == Even ? even : odd_)[majority].clusters.probe(
      joiner_, (bits == Even ? odd_ : even)[majority].list,
      (isTurned ? otherTable_ : table_).cellsFor(listed), sum);
}

}  // namespace nqueens
