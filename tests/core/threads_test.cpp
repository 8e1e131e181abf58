// The preset `threads` runs every case whose name has "thread" under ThreadSanitizer.

#include "parallel/threads.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "nqueens/count.hpp"
#include "rules_reference.hpp"

using namespace nqueens;

namespace {

/// No test waits for this count to end.
Board endless() { return {.size = 21}; }

std::vector<ParcelId> parcelsOf(const CountJob& job) {
  std::vector<ParcelId> parcels;
  for (const ParcelRange batch : job.batches()) {
    for (const ParcelId parcel : job.parcelsIn(batch)) parcels.push_back(parcel);
  }
  return parcels;
}

}  // namespace

TEST_CASE("any number of threads gives the published counts") {
  for (const int threads : {1, 2, 7}) {
    for (const int size : {1, 2, 8, 11, 14}) {
      CHECK(count({.size = size}, {.threads = threads}) == reference::Totals[size]);
      CHECK(countUnique(size, {.threads = threads}) == reference::Uniques[size]);
    }
  }
}

TEST_CASE("threads count boards with queens, and under other rules") {
  const Board given{.size = 11, .queens = {{2, 3}}, .blocked = {{0, 0}, {7, 5}}};
  CHECK(count(given, {.threads = 3}) == reference::solutionsOf(given).size());
  const Board corner{.size = 12, .blocked = {{0, 0}}};
  REQUIRE(CountJob(corner, {}).method() == Method::Blend);
  CHECK(count(corner, {.threads = 3}) == reference::solutionsOf(corner).size());
  // OEIS A051906 and A051223.
  CHECK(count({.size = 13, .rules = Rules::Torus}, {.threads = 3}) == 4524);
  CHECK(count({.size = 14, .rules = Rules::Superqueens}, {.threads = 3}) == 5180);
  CHECK(count({.size = 20, .queens = {{0, 0}, {5, 5}}}, {.threads = 3}) == 0);
}

TEST_CASE("progress comes on the calling thread, never falls, and ends at 1") {
  for (const int size : {6, 15}) {
    std::vector<CountProgress> seen;
    const auto note = [&, caller = std::this_thread::get_id()](const CountProgress& progress) {
      CHECK(std::this_thread::get_id() == caller);
      seen.push_back(progress);
    };
    CHECK(count({.size = size}, {.threads = 2, .onProgress = note}) == reference::Totals[size]);
    CHECK(std::ranges::is_sorted(seen, {}, &CountProgress::fraction));
    CHECK(std::ranges::count(seen, 1, &CountProgress::fraction) == 1);
    CHECK(seen.back().found == reference::Totals[size]);
  }
}

TEST_CASE("a stop ends a count on threads with nothing, before it or during it") {
  std::stop_source source;
  const auto stopOnceBegun = [&](const CountProgress& progress) {
    CHECK_FALSE(source.stop_requested());
    if (progress.fraction > 0) source.request_stop();
  };
  CHECK_FALSE(count(endless(), {2, stopOnceBegun, source.get_token()}));
  CHECK_FALSE(count({.size = 4}, {2, stopOnceBegun, source.get_token()}));
}

TEST_CASE("what the callback throws stops the threads and reaches the caller") {
  const auto failOnceBegun = [](const CountProgress& progress) {
    if (progress.fraction > 0) throw std::domain_error("callback");
  };
  CHECK_THROWS_AS(std::ignore = count(endless(), {2, failOnceBegun}), std::domain_error);
}

TEST_CASE("what one thread throws, deep in its work, stops the others and reaches the caller") {
  static constexpr auto Inner = []() -> Work {
    co_yield Pause{};
    throw std::bad_alloc();
  };
  static constexpr auto Outer = []() -> Work { co_yield Inner(); };
  const CountJob job(endless(), {});
  Dispatcher dispatcher(job);
  std::atomic<int> begun = 0;
  const auto task = [&](CountJob& own, const StopFlag& stop) {
    if (++begun == 3) Outer().finish();
    countWaiting(own, dispatcher, stop);
  };
  CHECK_THROWS_AS(runOnThreads(job, 3, task, [] { return true; }), std::bad_alloc);
}

TEST_CASE("threads take different batches while there are any, and then share the rest") {
  const CountJob job({.size = 12}, {});
  std::vector<ParcelRange> batches = job.batches();
  std::erase_if(batches, [&](ParcelRange batch) { return job.parcelsIn(batch).empty(); });
  Dispatcher dispatcher(job);
  std::vector<ParcelId> taken;
  // None of these comes back for more, so each takes one parcel.
  for (Dispatcher::Claim claim; dispatcher.take(claim); claim = {}) {
    if (taken.size() < batches.size())
      CHECK(claim.parcel() == job.parcelsIn(batches[taken.size()])[0]);
    taken.push_back(claim.parcel());
  }
  CHECK(taken.size() > batches.size());
  CHECK(std::ranges::is_permutation(taken, parcelsOf(job)));
}

TEST_CASE("a ledger that is saved at any moment, with parcels under way, adds each parcel once") {
  const CountJob job({.size = 11}, {.unique = true});
  std::uint64_t expected = 0;
  for (const ParcelId parcel : parcelsOf(job)) expected += scatter(parcel);
  Random random(1);
  Done done;
  for (bool isFinished = false; !isFinished;) {
    Dispatcher dispatcher(job, done);
    std::vector<Dispatcher::Claim> claims(1 + random.below(40));
    std::erase_if(claims, [&](Dispatcher::Claim& claim) { return !dispatcher.take(claim); });
    for (int turn = 0; turn < 9 && !claims.empty(); ++turn) {
      const auto claim = claims.begin() + random.below(std::ssize(claims));
      dispatcher.book(*claim, scatter(claim->parcel()));
      if (!dispatcher.take(*claim)) claims.erase(claim);
    }
    done = dispatcher.read(&Ledger::done);
    for (std::size_t index = 1; index < done.ranges.size(); ++index) {
      REQUIRE(done.ranges[index - 1].end < done.ranges[index].begin);
    }
    isFinished = dispatcher.read(&Ledger::fraction) == 1;
  }
  CHECK(done.sum == expected);
}

TEST_CASE("a sum is exact up to 2^64 - 2, and never wraps round") {
  const CountJob job({.size = 12}, {});
  Dispatcher dispatcher(job, {.sum = ~std::uint64_t{0} - 5});
  Dispatcher::Claim claim;
  REQUIRE(dispatcher.take(claim));
  CHECK_THROWS_AS(dispatcher.book(claim, 6), std::overflow_error);
  CHECK_THROWS_AS(dispatcher.book(claim, 5), std::overflow_error);
  CHECK(dispatcher.read(&Ledger::done).ranges.empty());
  dispatcher.book(claim, 4);
  CHECK(dispatcher.read(&Ledger::answer) == ~std::uint64_t{0} - 1);
}
