#include "search/trace.hpp"

#include "convert.hpp"

namespace nqueens::bindings {
namespace {

Snapshot start(const PackedBoard& board, int order, int until) {
  return toSnapshot(Trace(
      toBoard(board), {.order = static_cast<Order>(order), .until = static_cast<Until>(until)}));
}

/// Unpacked by bindings/search/unpack.ts.
void pack(const Step& step, std::vector<int>& packed) {
  constexpr int Blocked = 3;
  packed.push_back(static_cast<int>(step.type));
  if (step.type == StepType::Solved) {
    packed.push_back(static_cast<int>(step.solution.size()));
    packed.insert(packed.end(), step.solution.begin(), step.solution.end());
    return;
  }
  packed.push_back(step.square.row);
  packed.push_back(step.square.col);
  if (step.type != StepType::Conflict) return;
  packed.push_back(step.attack ? static_cast<int>(step.attack->line) : Blocked);
  if (!step.attack) return;
  packed.push_back(step.attack->by.row);
  packed.push_back(step.attack->by.col);
}

/// Takes up to `most` steps. The result has their number, then where each begins, then the steps.
Int32Array read(const Snapshot& snapshot, int most) {
  auto trace = fromSnapshot<Trace>(snapshot);
  std::vector<int> packed(1 + most);
  packed.reserve(6 * packed.size());
  while (packed[0] < most && trace.outcome() == Outcome::Running) {
    packed[++packed[0]] = static_cast<int>(packed.size());
    pack(trace.next(), packed);
  }
  overwrite(snapshot, trace);
  return toInt32Array(packed);
}

/// The numbers of the state: index, outcome, and the count of each step type.
Float64Array tallyOf(const Trace& trace) {
  std::vector<double> tally{static_cast<double>(trace.index()),
                            static_cast<double>(trace.outcome())};
  for (int type = 0; type < StepTypeCount; ++type) {
    tally.push_back(static_cast<double>(trace.countOf(static_cast<StepType>(type))));
  }
  return viewOf<double>(std::span(tally)).call<Float64Array>("slice");
}

Float64Array runTo(const Snapshot& snapshot, double index, double solutions) {
  auto trace = fromSnapshot<Trace>(snapshot);
  trace.runTo(static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(solutions));
  overwrite(snapshot, trace);
  return tallyOf(trace);
}

Int32Array queens(const Snapshot& snapshot) {
  return toInt32Array(fromSnapshot<Trace>(snapshot).queens());
}

Int32Array freeSquares(const Snapshot& snapshot) {
  return toInt32Array(fromSnapshot<Trace>(snapshot).freeSquares());
}

}  // namespace

EMSCRIPTEN_BINDINGS(Trace) {
  emscripten::function("startTrace(board, order, until)", start);
  emscripten::function("readSteps(snapshot, most)", read);
  emscripten::function("runTo(snapshot, index, solutions)", runTo);
  emscripten::function("traceQueens(snapshot)", queens);
  emscripten::function("traceFreeSquares(snapshot)", freeSquares);
}

}  // namespace nqueens::bindings
