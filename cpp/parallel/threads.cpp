#include "parallel/threads.hpp"

#include <algorithm>
#include <chrono>
#include <future>

namespace nqueens {

bool finishUnlessStopped(Work work, const StopFlag& stop) {
  while (!stop) {
    if (!work.advance()) return true;
  }
  return false;
}

void runOnThreads(const CountJob& job, int threads,
                  const std::function<void(CountJob&, const StopFlag&)>& task,
                  const std::function<bool()>& goesOn) {
  constexpr std::chrono::milliseconds Tick(20);
  StopFlag stop = !goesOn();
  const auto stoppingOnError = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      stop = true;
      throw;
    }
  };
  // However this function is left, each of these waits for its thread.
  std::vector<std::future<void>> running;
  running.reserve(threads);
  stoppingOnError([&] {
    while (std::ssize(running) < threads && !stop) {
      running.push_back(std::async(std::launch::async, stoppingOnError,
                                   [&] { task(*job.forAnotherThread(), stop); }));
    }
    for (std::future<void>& thread : running) {
      while (!stop && thread.wait_for(Tick) == std::future_status::timeout) {
        if (!goesOn()) stop = true;
      }
      thread.get();
    }
  });
}

void countWaiting(CountJob& job, Dispatcher& dispatcher, const StopFlag& stop) {
  for (Dispatcher::Claim claim; dispatcher.take(claim);) {
    std::uint64_t value = 0;
    if (!finishUnlessStopped(job.count(claim.parcel(), value), stop)) return;
    dispatcher.book(claim, value, job.squareSums());
  }
}

void countOnThreads(const CountJob& job, Dispatcher& dispatcher, int threads,
                    const std::function<bool()>& goesOn) {
  runOnThreads(
      job, static_cast<int>(std::min<std::size_t>(threads, dispatcher.read(&Ledger::parcelsLeft))),
      [&](CountJob& own, const StopFlag& stop) { countWaiting(own, dispatcher, stop); }, goesOn);
}

}  // namespace nqueens
