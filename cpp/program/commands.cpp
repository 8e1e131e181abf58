#include "program/commands.hpp"

#include "count/split/colour_split.hpp"
#include "program/machine.hpp"
#include "program/output.hpp"

namespace nqueens::program {

using std::to_string;

namespace {

// Up to size 22, a gigabyte holds the lists of any split, which halves the time. Beyond it, no
// cache holds enough of them to matter.
std::size_t cacheBytesFor(const Request& request) {
  constexpr std::uint64_t Gigabyte = 1'000'000'000;
  // An odd size has as many even rows as the next size up.
  const int evenRows = halfSize(std::max(request.size, 16), Even);
  const std::uint64_t wanted = request.size > 22 ? 0 : Gigabyte >> (2 * (11 - evenRows));
  return std::min(wanted, thisMachine().bytes / 4);
}

}  // namespace

JobOptions jobOptionsFor(const Request& request) {
  return {.unique = request.unique,
          .shard = request.shard.value_or(Shard{}),
          .cacheBytes = cacheBytesFor(request)};
}

int threadsFor(const Request& request) {
  const Machine machine = thisMachine();
  const std::uint64_t cacheBytes = cacheBytesFor(request);
  const int threads = chooseThreads(machine, request.threads, [&](std::uint64_t count) {
    return cacheBytes + (count * ColourSplit::workingBytes(request.size));
  });
  if (!request.threads && threads < machine.cores && !request.json) {
    tell("There is memory for " + to_string(threads) + " of " + to_string(machine.cores) +
         " cores, so the others are not used.");
  }
  return threads;
}

std::string resultOf(const Request& request, const std::string& members) {
  std::string text = R"({"size":)" + to_string(request.size) + "," + members + R"(,"unique":)" +
                     (request.unique ? "true" : "false");
  if (request.shard) {
    text += R"(,"shard":{"index":)" + to_string(request.shard->index) + R"(,"of":)" +
            to_string(request.shard->of) + "}";
  }
  return text + "}";
}

}  // namespace nqueens::program
