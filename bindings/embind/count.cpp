#include "convert.hpp"
#include "count/books/checkpoint.hpp"
#include "count/heat_job.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

std::unique_ptr<CountJob> makeJob(const CountSpec& spec, std::optional<Method> method) {
  return std::make_unique<CountJob>(spec.board, JobOptions{spec.unique, spec.shard, method});
}

std::string checkpointOf(const CountSpec& spec, Method method, const Ledger& ledger) {
  return writeCheckpoint({spec, method, ledger.done()});
}

CheckpointReading readAny(const std::string& text) { return readCheckpoint(text); }

CheckpointReading readFor(const std::string& text, const CountSpec& spec) {
  return readCheckpoint(text, spec);
}

}  // namespace

EMSCRIPTEN_BINDINGS(Count) {
  bindEnum<Method>("Method", MethodNames);
  register_optional<Method>();

  value_object<Shard>("Shard").field("index", &Shard::index).field("of", &Shard::of);
  value_object<CountSpec>("CountSpec")
      .field("board", &CountSpec::board)
      .field("unique", &CountSpec::unique)
      .field("shard", &CountSpec::shard);
  value_object<ParcelRange>("ParcelRange")
      .field("begin", &ParcelRange::begin)
      .field("end", &ParcelRange::end);
  register_optional<ParcelRange>();
  value_object<Receipt>("Receipt")
      .field("range", &Receipt::range)
      .field("parcels", &Receipt::parcels)
      .field("sum", &Receipt::sum);
  value_object<Done>("Done").field("ranges", &Done::ranges).field("sum", &Done::sum);
  value_object<Checkpoint>("Checkpoint")
      .field("spec", &Checkpoint::spec)
      .field("method", &Checkpoint::method)
      .field("done", &Checkpoint::done);
  register_optional<Checkpoint>();
  value_object<CheckpointReading>("CheckpointReading")
      .field("checkpoint", &CheckpointReading::checkpoint)
      .field("fault", &CheckpointReading::fault);

  function("countAtOnce(board, unique)", countAtOnce);
  class_<CountJob>("CountJob")
      .constructor(makeJob)
      .function("startRefuting", &CountJob::startRefuting)
      .function("isRefuted", &CountJob::isRefuted)
      .function("method", &CountJob::method)
      .function("start(range)", &CountJob::start)
      .function("advance", &CountJob::advance)
      .function("takeReceipt", &CountJob::takeReceipt);
  class_<Ledger>("Ledger")
      .constructor<const CountJob&, const Done&>()
      .function("takeBatch", &Ledger::takeBatch)
      .function("release(range)", &Ledger::release)
      .function("book(receipt)", &Ledger::book)
      .function("batchesWaiting", &Ledger::batchesWaiting)
      .function("costLeft", &Ledger::costLeft)
      .function("fraction", &Ledger::fraction)
      .function("answer", &Ledger::answer);

  function("checkpointOf(spec, method, ledger)", checkpointOf);
  function("readCheckpoint(text)", readAny);
  function("readCheckpointFor(text, spec)", readFor);
  function("mismatchOf(shard, other)", mismatchOf);
  function("answerOf(checkpoint)", answerOf);

  class_<HeatJob>("HeatJob")
      .constructor<Board>()
      .function("advance", &HeatJob::advance)
      .function("countAt(row, col)", &HeatJob::countAt);
}

}  // namespace nqueens::bindings
