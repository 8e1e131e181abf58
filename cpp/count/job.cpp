#include "count/job.hpp"

#include <utility>

#include "board/geometry.hpp"
#include "count/opening_search.hpp"
#include "count/plain_search.hpp"
#include "count/split/blend.hpp"
#include "count/split/colour_split.hpp"
#include "count/square_split.hpp"
#include "nqueens/search.hpp"

namespace nqueens {
namespace {

std::uint64_t countWhole(const Board& board, const JobOptions& options) {
  CountJob job(board, options);
  std::uint64_t sum = 0;
  for (const ParcelRange batch : job.batches()) {
    job.start(batch);
    while (job.advance()) {
    }
    sum += job.takeReceipt().sum;
  }
  return job.answer(sum);
}

/// The best split for a classic board that is not empty.
Method splitFor(const Board& board, Shard shard) {
  if (suits(Method::Blend, board, false, shard)) return Method::Blend;
  const bool isSymmetric = symmetriesOf(board.size, candidatesOf(board)) != NoSymmetries;
  return isSymmetric ? Method::SymmetricSplit : Method::ColourSplit;
}

}  // namespace

CountJob::CountJob(const Board& board, const JobOptions& options)
    : board_(board), cacheBytes_(options.cacheBytes), isHeat_(options.isHeat) {
  const bool isClassic = board.rules == Rules::Classic;
  assert(isWellFormed(board) &&
         board.size <= (isClassic && !isHeat_ ? MaxCountSize : MaxRulesSize));
  assert(options.shard.index < options.shard.of);
  assert(!options.unique || (isEmpty(board) && options.shard.of == 1));
  assert(!isHeat_ || (!options.unique && options.shard.of == 1));
  if (!isClassic || (isHeat_ && board.size > MaxModuleCountSize)) {
    use(Method::OpeningSearch);
  } else if (options.method) {
    use(*options.method);
  } else if (isHeat_) {
    useCheaper(Method::OpeningSearch, Method::ColourSplit);
  } else if (isEmpty(board)) {
    use(Method::ColourSplit);
  } else {
    useCheaper(Method::PlainSearch, splitFor(board, options.shard));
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
      cacheBytes_(other.cacheBytes_),
      isHeat_(other.isHeat_),
      shard_(other.shard_),
      method_(other.method_),
      parcels_(other.parcels_->forAnotherThread()) {
  if (!parcels_) use(method_);
  if (other.selfSymmetric_) selfSymmetric_ = std::make_unique<SelfSymmetric>(board_.size);
}

std::unique_ptr<CountJob> CountJob::forAnotherThread() const {
  return std::unique_ptr<CountJob>(new CountJob(*this));
}

void CountJob::use(Method method) {
  method_ = method;
  const auto splitWith = [&](Symmetries used) {
    parcels_ = std::make_unique<ColourSplit>(board_, used, cacheBytes_);
  };
  if (isHeat_ && method != Method::OpeningSearch) {
    parcels_ = std::make_unique<SquareSplit>(board_, cacheBytes_);
    return;
  }
  switch (method) {
    case Method::ColourSplit: splitWith(isEmpty(board_) ? AllSymmetries : NoSymmetries); break;
    case Method::SymmetricSplit: splitWith(symmetriesOf(board_.size, candidatesOf(board_))); break;
    case Method::Blend: parcels_ = std::make_unique<Blend>(board_, cacheBytes_); break;
    case Method::PlainSearch: parcels_ = std::make_unique<PlainSearch>(board_); break;
    case Method::OpeningSearch: parcels_ = std::make_unique<OpeningSearch>(board_, isHeat_); break;
  }
}

void CountJob::useCheaper(Method search, Method split) {
  use(search);
  const double searchCost = totalCost();
  use(split);
  if (searchCost < totalCost()) use(search);
}

std::size_t CountJob::mostBytes() const {
  const bool isSearch = method_ == Method::PlainSearch || method_ == Method::OpeningSearch;
  return isSearch ? 0 : cacheBytes_ + ColourSplit::workingBytes(board_.size);
}

void CountJob::startRefuting() {
  // A smaller board is counted in about the time that a proof would take.
  constexpr int LeastSize = 14;
  if (board_.size >= LeastSize && !isEmpty(board_)) work_.emplace(refute(board_, isRefuted_));
}

Parcels& CountJob::parcelsHolding(ParcelId parcel) const {
  return selfSymmetric_ && selfSymmetric_->holds(parcel) ? *selfSymmetric_ : *parcels_;
}

std::vector<ParcelRange> CountJob::batches() const {
  std::vector<ParcelRange> batches = parcels_->batches();
  if (selfSymmetric_) {
    for (const ParcelRange batch : selfSymmetric_->batches()) batches.push_back(batch);
  }
  return batches;
}

std::vector<ParcelId> CountJob::parcelsIn(ParcelRange range) const {
  assert(range.begin < range.end);
  std::vector<ParcelId> parcels = parcelsHolding(range.begin).parcelsIn(range);
  std::erase_if(parcels, [&](ParcelId parcel) {
    return (std::uint64_t{scatter(parcel)} * shard_.of) >> 32 != shard_.index;
  });
  return parcels;
}

double CountJob::totalCost() const {
  double total = 0;
  for (const ParcelRange batch : batches()) {
    total += static_cast<double>(parcelsIn(batch).size()) * parcelCost(batch.begin);
  }
  return total;
}

std::uint64_t CountJob::answer(std::uint64_t sum) const {
  if (selfSymmetric_) return sum / 8;
  return method_ == Method::Blend ? sum / Blend::Parts : sum;
}

SquareSums CountJob::heat(SquareSums sums) const {
  // They are empty if no parcel had to be counted.
  sums.resize(board_.size * board_.size);
  return parcels_->heatFrom(std::move(sums));
}

void CountJob::start(ParcelRange range) {
  receipt_ = {{range.begin, range.begin}};
  work_.emplace(countRange(range));
}

Receipt CountJob::takeReceipt() {
  const ParcelId next = receipt_.range.end;
  return std::exchange(receipt_, {{next, next}});
}

Work CountJob::countRange(ParcelRange range) {
  for (const ParcelId parcel : parcelsIn(range)) {
    if (!isRefuted_) co_yield count(parcel, receipt_.sum);
    addTo(receipt_.squareSums, squareSums());
    receipt_.range.end = parcel + 1;
    ++receipt_.parcels;
    if (!isRefuted_) co_yield Pause{};
  }
  receipt_.range.end = range.end;
}

bool suits(Method method, const Board& board, bool unique, Shard shard) {
  if (unique) return method == Method::ColourSplit && isEmpty(board) && shard.of == 1;
  // A blend's parcels count quarters of solutions, so its shards would not be whole numbers.
  if (method == Method::Blend && (shard.of > 1 || !Blend::suits(board))) return false;
  return (method == Method::OpeningSearch) == (board.rules != Rules::Classic);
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
