#include "convert.hpp"
#include "search/solution_list.hpp"

namespace nqueens::bindings {
namespace {

Snapshot start(const PackedBoard& board, int order, bool unique) {
  return toSnapshot(
      SolutionList(toBoard(board), {.order = static_cast<Order>(order), .unique = unique}));
}

/// Up to `most` solutions, end to end, or none at the end of the list. Only the first is waited
/// for: the others come if they are at hand.
Int32Array read(const Snapshot& snapshot, int most) {
  constexpr std::int64_t TriesAtHand = 1 << 15;
  auto list = fromSnapshot<SolutionList>(snapshot);
  std::vector<int> packed;
  std::int64_t budget = std::numeric_limits<std::int64_t>::max();
  for (int found = 0; found < most; ++found) {
    const auto solution = list.next(budget);
    if (!solution) break;
    packed.insert(packed.end(), solution->begin(), solution->end());
    budget = std::min(budget, TriesAtHand);
  }
  overwrite(snapshot, list);
  return toInt32Array(packed);
}

}  // namespace

EMSCRIPTEN_BINDINGS(Solutions) {
  emscripten::function("startSolutions(board, order, unique)", start);
  emscripten::function("readSolutions(snapshot, most)", read);
}

}  // namespace nqueens::bindings
