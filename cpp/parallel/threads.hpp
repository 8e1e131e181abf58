#pragma once

#include <atomic>
#include <functional>

#include "parallel/dispatcher.hpp"

namespace nqueens {

/// Set when threads are to give up what they are doing.
using StopFlag = std::atomic<bool>;

/// Runs work to its end, unless it is stopped. Says whether it ended.
bool finishUnlessStopped(Work work, const StopFlag& stop);

/// Runs `task` on each of so many new threads, with a job of its own that equals `job`. Meanwhile
/// the calling thread asks `goesOn`, at the start and every few milliseconds, and stops them when
/// it says no. The first exception from either stops them too, and is thrown once all have ended.
void runOnThreads(const CountJob& job, int threads,
                  const std::function<void(CountJob&, const StopFlag&)>& task,
                  const std::function<bool()>& goesOn);

/// Counts the parcels that are waiting, until none is left or it is stopped.
void countWaiting(CountJob& job, Dispatcher& dispatcher, const StopFlag& stop);

/// The same on new threads, but no more of them than there are parcels.
void countOnThreads(const CountJob& job, Dispatcher& dispatcher, int threads,
                    const std::function<bool()>& goesOn);

}  // namespace nqueens
