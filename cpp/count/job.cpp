#include "count/job.hpp"

#include "board/geometry.hpp"
#include "count/colour_split.hpp"
#include "count/plain_search.hpp"
#include "nqueens/count.hpp"
#include "nqueens/search.hpp"

namespace nqueens {
namespace {

std::uint64_t countWhole(const Board& board, const JobOptions& options) {
  CountJob job(board, options);
  std::uint64_t sum = 0;
  for (const UnitRange batch : job.batches()) {
    job.start(batch);
    while (job.advance()) {
    }
    sum += job.progress().sum;
  }
  return job.answer(sum);
}

}  // namespace

CountJob::CountJob(const Board& board, const JobOptions& options) {
  assert(isWellFormed(board) && board.size <= MaxCountSize);
  assert(options.shard.index < options.shard.of);
  assert(!options.unique || (isEmpty(board) && options.shard.of == 1));
  if (options.method || isEmpty(board)) {
    use(options.method.value_or(Method::ColourSplit), board);
  } else {
    use(Method::PlainSearch, board);
    const double searchCost = totalCost();
    use(Method::ColourSplit, board);
    if (searchCost < totalCost()) use(Method::PlainSearch, board);
  }
  // Set only now, because every shard has to choose the same method.
  shard_ = options.shard;
  // The one queen of size 1 is her own class.
  if (options.unique && board.size > 1) {
    selfSymmetric_ = std::make_unique<SelfSymmetric>(board.size);
  }
}

void CountJob::use(Method method, const Board& board) {
  method_ = method;
  if (method == Method::ColourSplit) {
    units_ = std::make_unique<ColourSplit>(board);
  } else {
    units_ = std::make_unique<PlainSearch>(board);
  }
}

Units& CountJob::unitsHolding(UnitId unit) const {
  return selfSymmetric_ && selfSymmetric_->holds(unit) ? *selfSymmetric_ : *units_;
}

std::vector<UnitRange> CountJob::batches() const {
  std::vector<UnitRange> batches = units_->batches();
  if (selfSymmetric_) {
    for (const UnitRange batch : selfSymmetric_->batches()) batches.push_back(batch);
  }
  return batches;
}

std::vector<UnitId> CountJob::unitsIn(UnitRange range) const {
  assert(range.begin < range.end);
  std::vector<UnitId> units = unitsHolding(range.begin).unitsIn(range);
  std::erase_if(units, [&](UnitId unit) {
    return (std::uint64_t{scatter(unit)} * shard_.of) >> 32 != shard_.index;
  });
  return units;
}

double CountJob::cost(UnitRange range) const {
  return static_cast<double>(unitsIn(range).size()) * unitsHolding(range.begin).cost(range.begin);
}

double CountJob::totalCost() const {
  double total = 0;
  for (const UnitRange batch : batches()) total += cost(batch);
  return total;
}

void CountJob::start(UnitRange range) {
  progress_ = {.next = range.begin};
  work_.emplace(countRange(range));
}

Work CountJob::countRange(UnitRange range) {
  Units& units = unitsHolding(range.begin);
  const double unitCost = units.cost(range.begin);
  for (const UnitId unit : unitsIn(range)) {
    co_yield units.count(unit, progress_.sum);
    progress_.next = unit + 1;
    progress_.cost += unitCost;
    co_yield Pause{};
  }
  progress_.next = range.end;
}

std::uint64_t count(const Board& board) {
  // Visiting at most 92 solutions is quicker than setting up a job.
  if (board.size > 8) return countWhole(board, {});
  std::uint64_t solutions = 0;
  forEachSolution(board, {}, [&](const Solution& /*unused*/) {
    ++solutions;
    return true;
  });
  return solutions;
}

std::uint64_t countUnique(int size) { return countWhole({.size = size}, {.unique = true}); }

}  // namespace nqueens
