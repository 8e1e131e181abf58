// What a counting worker calls. These are plain exports that take and return numbers, so that the
// worker's script needs no second copy of the glue.

#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <algorithm>
#include <optional>

#include "count/job.hpp"

namespace nqueens::bindings {
namespace {

struct Worker {
  Board board;
  std::optional<CountJob> job;
};

Worker& worker() {
  static Worker only;
  return only;
}

// NOLINTNEXTLINE(bugprone-unchecked-optional-access): workerCreate is called first.
CountJob& job() { return *worker().job; }

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void workerAddQueen(int row, int col) {
  worker().board.queens.push_back({row, col});
}

EMSCRIPTEN_KEEPALIVE void workerAddBlocked(int row, int col) {
  worker().board.blocked.push_back({row, col});
}

EMSCRIPTEN_KEEPALIVE void workerAddRegion(int region) { worker().board.regions.push_back(region); }

EMSCRIPTEN_KEEPALIVE void workerCreate(int size, Rules rules, bool unique, std::uint32_t shardIndex,
                                       std::uint32_t shardCount, Method method) {
  Board& board = worker().board;
  board.size = size;
  board.rules = rules;
  worker().job.emplace(
      board, JobOptions{.unique = unique, .shard = {shardIndex, shardCount}, .method = method});
}

EMSCRIPTEN_KEEPALIVE void workerStart(UnitId begin, UnitId end) { job().start({begin, end}); }
EMSCRIPTEN_KEEPALIVE bool workerAdvance() { return job().advance(); }
EMSCRIPTEN_KEEPALIVE UnitId workerNext() { return job().progress().next; }
EMSCRIPTEN_KEEPALIVE std::uint64_t workerSum() { return job().progress().sum; }
EMSCRIPTEN_KEEPALIVE double workerCost() { return job().progress().cost; }

// NOLINTBEGIN(readability-identifier-naming): Emscripten's names.
void emscripten_notify_memory_growth(std::size_t memoryIndex);

/// Takes the place of the glue's, which a worker lacks. Like it, grows by a fifth where it can.
int emscripten_resize_heap(std::size_t size) {
  constexpr std::size_t PageSize = 65536;
  const std::size_t pages = __builtin_wasm_memory_size(0);
  const std::size_t needed = (size - 1) / PageSize + 1 - pages;
  const auto grow = [](std::size_t more) {
    return __builtin_wasm_memory_grow(0, more) != SIZE_MAX;
  };
  if (!grow(std::max(needed, pages / 5)) && !grow(needed)) return 0;
  emscripten_notify_memory_growth(0);
  return 1;
}
// NOLINTEND(readability-identifier-naming)
}

}  // namespace nqueens::bindings
