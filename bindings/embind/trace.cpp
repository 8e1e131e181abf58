#include "search/trace.hpp"

#include <limits>

#include "convert.hpp"

namespace nqueens::bindings {
namespace {

constexpr double None = std::numeric_limits<double>::quiet_NaN();

/// The name of an algorithm, or `undefined` after the last.
emscripten::val algorithmName(unsigned algorithm) {
  if (algorithm >= algorithms().size()) return emscripten::val::undefined();
  return emscripten::val(algorithms()[algorithm].name);
}

bool isLocal(unsigned algorithm) { return algorithms()[algorithm].isLocal; }

Snapshot start(const PackedBoard& board, int algorithm, int order, int until, std::uint32_t seed) {
  return toSnapshot(Trace(toBoard(board), {.algorithm = static_cast<Algorithm>(algorithm),
                                           .order = static_cast<Order>(order),
                                           .until = static_cast<Until>(until),
                                           .seed = seed}));
}

void pack(Square square, std::vector<int>& packed) {
  packed.push_back(square.row);
  packed.push_back(square.col);
}

void pack(const std::vector<Square>& squares, std::vector<int>& packed) {
  packed.push_back(static_cast<int>(squares.size()));
  for (const Square square : squares) pack(square, packed);
}

/// Unpacked by bindings/module/search/unpack.ts.
void pack(const Step& step, std::vector<int>& packed) {
  constexpr int Blocked = -1;
  constexpr int NoSet = -1;
  packed.push_back(static_cast<int>(step.type));
  pack(step.square, packed);
  switch (step.type) {
    case StepType::Conflict:
      packed.push_back(step.attack ? static_cast<int>(step.attack->line) : Blocked);
      if (step.attack) pack(step.attack->by, packed);
      break;
    case StepType::Solved:
      packed.push_back(static_cast<int>(step.solution.size()));
      for (const int col : step.solution) packed.push_back(col);
      break;
    case StepType::Prune:
    case StepType::Restart: pack(step.squares, packed); break;
    case StepType::DeadEnd:
    case StepType::Remove:
      if (step.conflictSet) {
        pack(*step.conflictSet, packed);
      } else {
        packed.push_back(NoSet);
      }
      break;
    case StepType::Move:
      pack(step.from, packed);
      packed.push_back(step.conflicts);
      for (const int half : std::bit_cast<std::array<int, 2>>(step.temperature.value_or(None))) {
        packed.push_back(half);
      }
      break;
    default: break;
  }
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

Float64Array toFloat64Array(const std::vector<double>& numbers) {
  return viewOf<double>(std::span(numbers)).call<Float64Array>("slice");
}

/// Gives the numbers of the state: index, outcome, checks, and the count of each step type.
Float64Array runTo(const Snapshot& snapshot, double index, double solutions) {
  auto trace = fromSnapshot<Trace>(snapshot);
  trace.runTo(static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(solutions));
  overwrite(snapshot, trace);
  std::vector<double> tally{static_cast<double>(trace.index()),
                            static_cast<double>(trace.outcome()),
                            static_cast<double>(trace.checks())};
  for (int type = 0; type < StepTypeCount; ++type) {
    tally.push_back(static_cast<double>(trace.countOf(static_cast<StepType>(type))));
  }
  return toFloat64Array(tally);
}

Int32Array queens(const Snapshot& snapshot) {
  return toInt32Array(fromSnapshot<Trace>(snapshot).queens());
}

Int32Array freeSquares(const Snapshot& snapshot) {
  return toInt32Array(fromSnapshot<Trace>(snapshot).freeSquares());
}

Int32Array conflictSets(const Snapshot& snapshot) {
  const auto trace = fromSnapshot<Trace>(snapshot);
  std::vector<int> sets;
  for (const Mask set : trace.conflictSets()) sets.push_back(static_cast<int>(set));
  return toInt32Array(sets);
}

/// Conflicts, temperature, then the attackers of each square; or nothing, if the search is not
/// local.
Float64Array landscape(const Snapshot& snapshot) {
  std::vector<double> numbers;
  if (const auto landscape = fromSnapshot<Trace>(snapshot).landscape()) {
    numbers.push_back(landscape->conflicts);
    numbers.push_back(landscape->temperature.value_or(None));
    for (const int attackers : landscape->attackers) numbers.push_back(attackers);
  }
  return toFloat64Array(numbers);
}

}  // namespace

EMSCRIPTEN_BINDINGS(Trace) {
  emscripten::function("algorithmName(algorithm)", algorithmName);
  emscripten::function("isLocalAlgorithm(algorithm)", isLocal);
  emscripten::function("startTrace(board, algorithm, order, until, seed)", start);
  emscripten::function("readSteps(snapshot, most)", read);
  emscripten::function("runTo(snapshot, index, solutions)", runTo);
  emscripten::function("traceQueens(snapshot)", queens);
  emscripten::function("traceFreeSquares(snapshot)", freeSquares);
  emscripten::function("traceConflictSets(snapshot)", conflictSets);
  emscripten::function("traceLandscape(snapshot)", landscape);
}

}  // namespace nqueens::bindings
