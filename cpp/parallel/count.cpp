#include "nqueens/count.hpp"

#include <chrono>

#include "checks/checks.hpp"
#include "parallel/threads.hpp"

namespace nqueens {
namespace {

void checkBoard(const Check& check, const Board& board) {
  check.board(board, board.rules == Rules::Classic ? MaxCountSize : MaxRulesSize);
}

/// A member of the ledger that gives what a finished job was for.
template <class Result>
using Reading = Result (Ledger::*)() const;

template <class Result>
Result runHere(const Board& board, const JobOptions& options, Reading<Result> reading) {
  CountJob job(board, options);
  job.startRefuting();
  while (job.advance()) {
  }
  Dispatcher dispatcher(job);
  if (!job.isRefuted()) countWaiting(job, dispatcher, false);
  return dispatcher.read(reading);
}

std::uint64_t countHere(const Check& check, const Board& board, bool unique) {
  checkBoard(check, board);
  if (const auto solutions = countAtOnce(board, unique)) return *solutions;
  return runHere(board, {.unique = unique}, &Ledger::answer);
}

}  // namespace

std::uint64_t count(const Board& board) { return countHere(Check("count"), board, false); }

std::uint64_t countUnique(int size) {
  return countHere(Check("countUnique"), {.size = size}, true);
}

std::vector<std::uint64_t> heat(const Board& board) {
  Check("heat").board(board, MaxRulesSize);
  return runHere(board, {.isHeat = true}, &Ledger::heat);
}

#ifdef __cpp_lib_jthread

namespace {

/// The last report is left to the caller.
template <class Result>
std::optional<Result> runWith(const Board& board, const JobOptions& jobOptions,
                              const CountOptions& options, Reading<Result> reading) {
  CountJob job(board, jobOptions);
  job.startRefuting();
  while (job.advance()) {
    if (options.stop.stop_requested()) return std::nullopt;
  }
  Dispatcher dispatcher(job);
  if (job.isRefuted()) return dispatcher.read(reading);

  using Clock = std::chrono::steady_clock;
  Clock::time_point reportTime = Clock::now();
  countOnThreads(job, dispatcher, options.threads, [&] {
    if (options.stop.stop_requested()) return false;
    if (const double fraction = dispatcher.read(&Ledger::fraction);
        options.onProgress && fraction < 1 && Clock::now() >= reportTime) {
      reportTime = Clock::now() + std::chrono::milliseconds(100);
      options.onProgress({fraction, jobOptions.isHeat ? 0 : dispatcher.read(&Ledger::answer)});
    }
    return !options.stop.stop_requested();
  });
  if (dispatcher.read(&Ledger::parcelsLeft) > 0) return std::nullopt;
  return dispatcher.read(reading);
}

std::optional<std::uint64_t> countWith(const Check& check, const Board& board, bool unique,
                                       const CountOptions& options) {
  checkBoard(check, board);
  check.between("threads", options.threads, 1, MaxThreads);
  if (options.stop.stop_requested()) return std::nullopt;
  std::optional<std::uint64_t> solutions = countAtOnce(board, unique);
  if (!solutions) solutions = runWith(board, {.unique = unique}, options, &Ledger::answer);
  if (solutions && options.onProgress) options.onProgress({1, *solutions});
  return solutions;
}

}  // namespace

std::optional<std::uint64_t> count(const Board& board, const CountOptions& options) {
  return countWith(Check("count"), board, false, options);
}

std::optional<std::uint64_t> countUnique(int size, const CountOptions& options) {
  return countWith(Check("countUnique"), {.size = size}, true, options);
}

std::optional<std::vector<std::uint64_t>> heatOnThreads(const Board& board,
                                                        const CountOptions& options) {
  const Check check("heatOnThreads");
  check.board(board, MaxRulesSize);
  check.between("threads", options.threads, 1, MaxThreads);
  if (options.stop.stop_requested()) return std::nullopt;
  std::optional<SquareSums> counts = runWith(board, {.isHeat = true}, options, &Ledger::heat);
  if (counts && options.onProgress) options.onProgress({1, 0});
  return counts;
}

#endif

}  // namespace nqueens
