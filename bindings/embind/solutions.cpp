#include "convert.hpp"
#include "search/solution_list.hpp"
#include "support/work.hpp"

namespace nqueens::bindings {
namespace {

Snapshot start(const PackedBoard& board, int order, bool unique) {
  return toSnapshot(
      SolutionList(toBoard(board), {.order = static_cast<Order>(order), .unique = unique}));
}

/// Searches for a moment, and gives up to `most` solutions, end to end.
Int32Array read(const Snapshot& snapshot, int most) {
  auto list = fromSnapshot<SolutionList>(snapshot);
  std::vector<int> packed;
  std::int64_t budget = Pause::Interval;
  for (int found = 0; found < most; ++found) {
    const auto solution = list.next(budget);
    if (!solution) break;
    packed.insert(packed.end(), solution->begin(), solution->end());
  }
  overwrite(snapshot, list);
  return toInt32Array(packed);
}

bool isFinished(const Snapshot& snapshot) {
  return fromSnapshot<SolutionList>(snapshot).isFinished();
}

}  // namespace

EMSCRIPTEN_BINDINGS(Solutions) {
  emscripten::function("startSolutions(board, order, unique)", start);
  emscripten::function("readSolutions(snapshot, most)", read);
  emscripten::function("areSolutionsFinished(snapshot)", isFinished);
}

}  // namespace nqueens::bindings
