#include "convert.hpp"
#include "count/books/checkpoint.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

/// `bytes` is the memory that the process has left, of which the cache may take a quarter.
std::unique_ptr<CountJob> makeJob(const CountSpec& spec, std::optional<Method> method, bool isHeat,
                                  double bytes) {
  JobOptions options{
      .unique = spec.unique, .shard = spec.shard, .method = method, .isHeat = isHeat};
  options.cacheBytes = static_cast<std::size_t>(std::min<double>(options.cacheBytes, bytes / 4));
  return std::make_unique<CountJob>(spec.board, options);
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
      .field("sum", &Receipt::sum)
      .field("squareSums", &Receipt::squareSums);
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
      .function("mostBytes", &CountJob::mostBytes)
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
      .function("answer", &Ledger::answer)
      .function("heat", &Ledger::heat);

  function("checkpointOf(spec, method, ledger)", checkpointOf);
  function("readCheckpoint(text)", readAny);
  function("readCheckpointFor(text, spec)", readFor);
  function("mismatchOf(shard, other)", mismatchOf);
  function("answerOf(checkpoint)", answerOf);
}

}  // namespace nqueens::bindings
