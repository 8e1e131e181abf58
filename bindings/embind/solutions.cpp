#include "convert.hpp"
#include "search/solution_list.hpp"
#include "support/work.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

Snapshot start(const Board& board, Order order, bool unique) {
  return toSnapshot(SolutionList(board, {order, unique}));
}

/// Searches for a moment, and gives up to `most` solutions, end to end.
std::vector<int> read(const Snapshot& snapshot, int most) {
  auto list = fromSnapshot<SolutionList>(snapshot);
  std::vector<int> packed;
  std::int64_t budget = Pause::Interval;
  for (int found = 0; found < most; ++found) {
    const auto solution = list.next(budget);
    if (!solution) break;
    packed.insert(packed.end(), solution->begin(), solution->end());
  }
  overwrite(snapshot, list);
  return packed;
}

bool isFinished(const Snapshot& snapshot) {
  return fromSnapshot<SolutionList>(snapshot).isFinished();
}

}  // namespace

EMSCRIPTEN_BINDINGS(Solutions) {
  function("startSolutions(board, order, unique)", start);
  function("readSolutions(snapshot, most)", read);
  function("areSolutionsFinished(snapshot)", isFinished);
}

}  // namespace nqueens::bindings
