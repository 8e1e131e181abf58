#include "convert.hpp"
#include "nqueens/mark.hpp"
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

/// A Marking whose missing solutions are end to end.
struct PackedMarking {
  int expected = 0;
  std::vector<int> missing{};
  std::vector<int> repeated{};
  std::vector<int> invalid{};
};

/// The answers are end to end, each as long as the board's size.
std::optional<PackedMarking> marked(const Board& board, const std::vector<int>& columns) {
  std::vector<Solution> answers;
  for (auto first = columns.begin(); first != columns.end(); first += board.size) {
    answers.emplace_back(first, first + board.size);
  }
  const std::optional<Marking> marking = mark(board, answers);
  if (!marking) return std::nullopt;
  std::vector<int> missing;
  for (const Solution& solution : marking->missing) {
    missing.insert(missing.end(), solution.begin(), solution.end());
  }
  return PackedMarking{marking->expected, missing, marking->repeated, marking->invalid};
}

}  // namespace

EMSCRIPTEN_BINDINGS(Solutions) {
  function("startSolutions(board, order, unique)", start);
  function("readSolutions(snapshot, most)", read);
  function("areSolutionsFinished(snapshot)", isFinished);

  value_object<PackedMarking>("Marking")
      .field("expected", &PackedMarking::expected)
      .field("missing", &PackedMarking::missing)
      .field("repeated", &PackedMarking::repeated)
      .field("invalid", &PackedMarking::invalid);
  register_optional<PackedMarking>();
  function("mark(board, columns)", marked);
  constant("mostMarkedSolutions", MaxMarkedSolutions);
}

}  // namespace nqueens::bindings
