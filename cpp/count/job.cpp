#include "count/job.hpp"

#include "board/geometry.hpp"
#include "count/blend.hpp"
#include "count/colour_split.hpp"
#include "count/opening_search.hpp"
#include "count/plain_search.hpp"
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

/// The best split for a classic board that is not empty.
Method splitFor(const Board& board, Shard shard) {
  // Symmetry would change what each shard holds, and that is the same in every release.
  if (shard.of > 1) return Method::ColourSplit;
  if (Blend::suits(board)) return Method::Blend;
  const bool isSymmetric = symmetriesOf(board.size, candidatesOf(board)) != NoSymmetries;
  return isSymmetric ? Method::SymmetricSplit : Method::ColourSplit;
}

}  // namespace

CountJob::CountJob(const Board& board, const JobOptions& options) : board_(board) {
  const bool isClassic = board.rules == Rules::Classic;
  assert(isWellFormed(board) && board.size <= (isClassic ? MaxCountSize : MaxRulesSize));
  assert(options.shard.index < options.shard.of);
  assert(!options.unique || (isEmpty(board) && options.shard.of == 1));
  const std::size_t cacheBytes = options.cacheBytes;
  if (!isClassic) {
    use(Method::OpeningSearch, cacheBytes);
  } else if (options.method || isEmpty(board)) {
    use(options.method.value_or(Method::ColourSplit), cacheBytes);
  } else {
    use(Method::PlainSearch, cacheBytes);
    const double searchCost = totalCost();
    use(splitFor(board, options.shard), cacheBytes);
    if (searchCost < totalCost()) use(Method::PlainSearch, cacheBytes);
  }
  // Set only now, because every shard has to choose the same method.
  shard_ = options.shard;
  // The one queen of size 1 is her own class.
  if (options.unique && board.size > 1) {
    selfSymmetric_ = std::make_unique<SelfSymmetric>(board.size);
  }
}

CountJob::CountJob(const CountJob& other)
    : board_(other.board_),
      shard_(other.shard_),
      method_(other.method_),
      units_(other.units_->forAnotherThread()) {
  if (!units_) use(method_, 0);
  if (other.selfSymmetric_) selfSymmetric_ = std::make_unique<SelfSymmetric>(board_.size);
}

std::unique_ptr<CountJob> CountJob::forAnotherThread() const {
  return std::unique_ptr<CountJob>(new CountJob(*this));
}

void CountJob::use(Method method, std::size_t cacheBytes) {
  method_ = method;
  const auto splitWith = [&](Symmetries used) {
    units_ = std::make_unique<ColourSplit>(board_, used, cacheBytes);
  };
  switch (method) {
    case Method::ColourSplit: splitWith(isEmpty(board_) ? AllSymmetries : NoSymmetries); break;
    case Method::SymmetricSplit: splitWith(symmetriesOf(board_.size, candidatesOf(board_))); break;
    case Method::Blend: units_ = std::make_unique<Blend>(board_, cacheBytes); break;
    case Method::PlainSearch: units_ = std::make_unique<PlainSearch>(board_); break;
    case Method::OpeningSearch: units_ = std::make_unique<OpeningSearch>(board_); break;
  }
}

void CountJob::startRefuting() {
  // A smaller board is counted in about the time that a proof would take.
  constexpr int LeastSize = 14;
  if (board_.size >= LeastSize && !isEmpty(board_)) work_.emplace(refute(board_, isRefuted_));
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
  return static_cast<double>(unitsIn(range).size()) * unitCost(range.begin);
}

double CountJob::totalCost() const {
  double total = 0;
  for (const UnitRange batch : batches()) total += cost(batch);
  return total;
}

std::uint64_t CountJob::answer(std::uint64_t sum) const {
  if (selfSymmetric_) return sum / 8;
  return method_ == Method::Blend ? sum / Blend::Parts : sum;
}

void CountJob::start(UnitRange range) {
  progress_ = {.next = range.begin};
  work_.emplace(countRange(range));
}

Work CountJob::countRange(UnitRange range) {
  if (isRefuted_) {
    progress_ = {.next = range.end, .cost = cost(range)};
    co_return;
  }
  const double costOfEach = unitCost(range.begin);
  for (const UnitId unit : unitsIn(range)) {
    co_yield count(unit, progress_.sum);
    progress_.next = unit + 1;
    progress_.cost += costOfEach;
    co_yield Pause{};
  }
  progress_.next = range.end;
}

std::optional<std::uint64_t> countAtOnce(const Board& board, bool unique) {
  std::uint64_t solutions = 0;
  if (board.rules != Rules::Classic) {
    Census census(board);
    for (Work work = census.count({}, 1, solutions); work.advance();) {
      if (census.work() > 10 * BudgetPerMillisecond) return std::nullopt;
    }
    return solutions;
  }
  if (board.size > 10) return std::nullopt;
  if (board.size > 8 || unique) return countWhole(board, {.unique = unique});
  // Visiting at most 92 solutions is quicker still.
  forEachSolution(board, {}, [&](const Solution& /*unused*/) {
    ++solutions;
    return true;
  });
  return solutions;
}

}  // namespace nqueens
