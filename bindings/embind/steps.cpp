#include <limits>

#include "trace_snapshot.hpp"

namespace nqueens::bindings {
namespace {

void pack(Square square, std::vector<int>& packed) {
  packed.push_back(square.row);
  packed.push_back(square.col);
}

void pack(const std::vector<Square>& squares, std::vector<int>& packed) {
  packed.push_back(static_cast<int>(squares.size()));
  for (const Square square : squares) pack(square, packed);
}

/// Unpacked by bindings/module/search/steps.ts.
void pack(const Step& step, std::vector<int>& packed) {
  constexpr int Blocked = -1;
  constexpr int NoSet = -1;
  constexpr double None = std::numeric_limits<double>::quiet_NaN();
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
    case StepType::Select:
    case StepType::Crossover:
    case StepType::Generation:
      for (const int number :
           {step.conflicts, step.parents[0], step.parents[1], step.cut, step.generation}) {
        packed.push_back(number);
      }
      break;
    case StepType::Child:
      packed.push_back(step.conflicts);
      pack(step.squares, packed);
      break;
    case StepType::Move:
    case StepType::Mutate:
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
std::vector<int> read(const Snapshot& snapshot, int most) {
  auto trace = traceIn(snapshot);
  std::vector<int> packed(1 + most);
  packed.reserve(6 * packed.size());
  while (packed[0] < most && trace.outcome() == Outcome::Running) {
    packed[++packed[0]] = static_cast<int>(packed.size());
    pack(trace.next(), packed);
  }
  save(trace, snapshot);
  return packed;
}

}  // namespace

EMSCRIPTEN_BINDINGS(Steps) { emscripten::function("readSteps(snapshot, most)", read); }

}  // namespace nqueens::bindings
