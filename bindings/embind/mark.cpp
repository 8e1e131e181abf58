#include "nqueens/mark.hpp"

#include "convert.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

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

EMSCRIPTEN_BINDINGS(Mark) {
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
