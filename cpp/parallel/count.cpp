#include "nqueens/count.hpp"

#include <chrono>

#include "checks/checks.hpp"
#include "parallel/threads.hpp"

namespace nqueens {
namespace {

void checkBoard(const Check& check, const Board& board) {
  check.board(board, board.rules == Rules::Classic ? MaxCountSize : MaxRulesSize);
}

std::uint64_t countHere(const Check& check, const Board& board, bool unique) {
  checkBoard(check, board);
  if (const auto solutions = countAtOnce(board, unique)) return *solutions;
  CountJob job(board, {.unique = unique});
  job.startRefuting();
  while (job.advance()) {
  }
  if (job.isRefuted()) return 0;
  Dispatcher dispatcher(job);
  countWaiting(job, dispatcher, false);
  return dispatcher.read(&Ledger::answer);
}

}  // namespace

std::uint64_t count(const Board& board) { return countHere(Check("count"), board, false); }

std::uint64_t countUnique(int size) {
  return countHere(Check("countUnique"), {.size = size}, true);
}

#ifdef __cpp_lib_jthread

namespace {

std::optional<std::uint64_t> countAsJob(const Board& board, bool unique,
                                        const CountOptions& options) {
  CountJob job(board, {.unique = unique});
  job.startRefuting();
  while (job.advance()) {
    if (options.stop.stop_requested()) return std::nullopt;
  }
  if (job.isRefuted()) return 0;

  using Clock = std::chrono::steady_clock;
  Dispatcher dispatcher(job);
  Clock::time_point reportTime = Clock::now();
  countOnThreads(job, dispatcher, options.threads, [&] {
    if (options.stop.stop_requested()) return false;
    if (const double fraction = dispatcher.read(&Ledger::fraction);
        options.onProgress && fraction < 1 && Clock::now() >= reportTime) {
      reportTime = Clock::now() + std::chrono::milliseconds(100);
      options.onProgress({fraction, dispatcher.read(&Ledger::answer)});
    }
    return !options.stop.stop_requested();
  });
  return dispatcher.read(&Ledger::parcelsLeft) == 0
             ? std::optional(dispatcher.read(&Ledger::answer))
             : std::nullopt;
}

std::optional<std::uint64_t> countWith(const Check& check, const Board& board, bool unique,
                                       const CountOptions& options) {
  checkBoard(check, board);
  check.between("threads", options.threads, 1, MaxThreads);
  if (options.stop.stop_requested()) return std::nullopt;
  std::optional<std::uint64_t> solutions = countAtOnce(board, unique);
  if (!solutions) solutions = countAsJob(board, unique, options);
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

#endif

}  // namespace nqueens
