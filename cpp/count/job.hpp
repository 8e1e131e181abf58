#pragma once

#include <array>
#include <memory>
#include <optional>

#include "count/parcels.hpp"
#include "count/self_symmetric.hpp"
#include "nqueens/board.hpp"

namespace nqueens {

/// What the parcels of a count are: see docs/formats.md. OpeningSearch is for the other rules, and
/// the rest are for classic boards. ColourSplit uses the symmetries of the empty board alone.
/// Heat is found by OpeningSearch under any rules, or by a ColourSplit for each of some squares.
enum class Method : std::uint8_t { ColourSplit, PlainSearch, OpeningSearch, SymmetricSplit, Blend };

/// What JavaScript and checkpoints call them.
inline constexpr std::array MethodNames{"colour-split", "plain-search", "opening-search",
                                        "symmetric-split", "blend"};

struct Shard {
  std::uint32_t index = 0;
  std::uint32_t of = 1;

  friend constexpr bool operator==(Shard, Shard) = default;
};

struct JobOptions {
  bool unique = false;
  Shard shard{};
  /// By default, whichever should be faster. A resumed job has to keep its own.
  std::optional<Method> method{};
  /// For lists that are worth keeping, which all threads share.
  std::size_t cacheBytes = 160 << 20;
  /// Also counts the solutions through each square, of any board up to MaxRulesSize. It goes with
  /// neither `unique` nor shards, and has no checkpoints.
  bool isHeat = false;
};

/// A count that can be shared out, paused and resumed, a range of parcels at a time.
class CountJob {
 public:
  CountJob(const Board& board, const JobOptions& options);
  CountJob(CountJob&&) = delete;

  /// The same job with nothing under way. Several threads may ask for one at once.
  [[nodiscard]] std::unique_ptr<CountJob> forAnotherThread() const;

  /// Begins to look for a proof that the board has no solution, which `advance` goes on with. With
  /// one, every range is finished as soon as it is begun.
  void startRefuting();
  [[nodiscard]] bool isRefuted() const { return isRefuted_; }

  [[nodiscard]] Method method() const { return method_; }
  /// The most memory that it keeps on one thread, with the cache.
  [[nodiscard]] std::size_t mostBytes() const;
  [[nodiscard]] std::vector<ParcelRange> batches() const;

  /// This shard's parcels in a batch, or part of one, in ascending order.
  [[nodiscard]] std::vector<ParcelId> parcelsIn(ParcelRange range) const;
  /// A rough time in nanoseconds.
  [[nodiscard]] double parcelCost(ParcelId parcel) const {
    return parcelsHolding(parcel).cost(parcel);
  }
  /// For a caller that shares out single parcels: see Parcels::count.
  Work count(ParcelId parcel, std::uint64_t& sum) {
    return parcelsHolding(parcel).count(parcel, sum);
  }
  [[nodiscard]] const SquareSums& squareSums() const { return parcels_->squareSums(); }

  /// Begins a batch, or part of one, and drops any that is under way.
  void start(ParcelRange range);
  /// Works for a few milliseconds at most. Returns false once the range is finished.
  bool advance() { return work_ && work_->advance(); }
  /// For the parcels of that range that have been finished since the last receipt.
  [[nodiscard]] Receipt takeReceipt();

  /// The answer, given the sum over all batches.
  [[nodiscard]] std::uint64_t answer(std::uint64_t sum) const;
  /// The same for a job of heat.
  [[nodiscard]] SquareSums heat(SquareSums sums) const;

 private:
  CountJob(const CountJob& other);

  [[nodiscard]] Parcels& parcelsHolding(ParcelId parcel) const;
  [[nodiscard]] double totalCost() const;
  void use(Method method);
  /// Uses the split, unless visiting each solution would be faster.
  void useCheaper(Method search, Method split);
  Work countRange(ParcelRange range);

  Board board_;
  std::size_t cacheBytes_;
  bool isHeat_;
  bool isRefuted_ = false;
  Shard shard_{};
  Method method_ = Method::ColourSplit;
  std::unique_ptr<Parcels> parcels_;
  std::unique_ptr<SelfSymmetric> selfSymmetric_;
  Receipt receipt_;
  std::optional<Work> work_;
};

/// Whether a job can count this by that method. The board must be well formed.
[[nodiscard]] bool suits(Method method, const Board& board, bool unique, Shard shard);

/// The count of a board so small, or so constrained, that a job would cost more than it does. Gives
/// nothing for any other, and takes some milliseconds at most.
[[nodiscard]] std::optional<std::uint64_t> countAtOnce(const Board& board, bool unique);

}  // namespace nqueens
