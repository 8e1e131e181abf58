#include "convert.hpp"
#include "count/heat_job.hpp"
#include "count/job.hpp"

namespace nqueens::bindings {
namespace {

/// A negative method leaves the choice to the job.
std::unique_ptr<CountJob> makeJob(const PackedBoard& board, bool unique, std::uint32_t shardIndex,
                                  std::uint32_t shardCount, int method) {
  JobOptions options{.unique = unique, .shard = {shardIndex, shardCount}};
  if (method >= 0) options.method = static_cast<Method>(method);
  return std::make_unique<CountJob>(toBoard(board), options);
}

/// Negative for a board that needs a job.
std::int64_t countWithNoJob(const PackedBoard& board, bool unique) {
  return static_cast<std::int64_t>(countAtOnce(toBoard(board), unique).value_or(-1));
}

std::unique_ptr<HeatJob> makeHeatJob(const PackedBoard& board) {
  return std::make_unique<HeatJob>(toBoard(board));
}

int methodOf(const CountJob& job) { return static_cast<int>(job.method()); }

Int32Array batchesOf(const CountJob& job) { return toInt32Array(job.batches()); }

}  // namespace

EMSCRIPTEN_BINDINGS(Count) {
  emscripten::function("countAtOnce(board, unique)", countWithNoJob);
  emscripten::value_array<UnitRange>("UnitRange")
      .element(&UnitRange::begin)
      .element(&UnitRange::end);
  emscripten::value_object<CountJob::Progress>("RangeProgress")
      .field("next", &CountJob::Progress::next)
      .field("sum", &CountJob::Progress::sum)
      .field("cost", &CountJob::Progress::cost);
  emscripten::class_<CountJob>("CountJob")
      .constructor(makeJob)
      .function("startRefuting", &CountJob::startRefuting)
      .function("isRefuted", &CountJob::isRefuted)
      .function("method", methodOf)
      .function("batches", batchesOf)
      .function("cost(range)", &CountJob::cost)
      .function("start(range)", &CountJob::start)
      .function("advance", &CountJob::advance)
      .function("progress", &CountJob::progress)
      .function("answer(sum)", &CountJob::answer);
  emscripten::class_<HeatJob>("HeatJob")
      .constructor(makeHeatJob)
      .function("advance", &HeatJob::advance)
      .function("countAt(row, col)", &HeatJob::countAt);
}

}  // namespace nqueens::bindings
