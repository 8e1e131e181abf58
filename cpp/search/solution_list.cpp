#include "search/solution_list.hpp"

#include <limits>
#include <utility>

#include "board/geometry.hpp"
#include "checks/checks.hpp"

namespace nqueens {
namespace {

Enumerator enumeratorOf(const Board& board, bool unique) {
  assert(!unique || isEmpty(board));
  SquareSet squares = candidatesOf(board);
  // A solution that starts in the right half comes after its mirror image.
  if (unique) squares[0] &= firstBits((board.size + 1) / 2);
  return {Rulebook(board), squares};
}

}  // namespace

SolutionList::SolutionList(const Board& board, SolutionsOptions options)
    : orientation_(board.size, options.order),
      unique_(options.unique),
      enumerator_(enumeratorOf(orientation_.show(board), options.unique)) {}

std::optional<Solution> SolutionList::next(std::int64_t& budget) {
  while (lookout_.findNext(enumerator_, budget)) {
    Solution solution = enumerator_.solution();
    if (!unique_ || canonical(solution) == solution)
      return orientation_.turnBack(std::move(solution));
  }
  return std::nullopt;
}

void forEachSolution(const Board& board, SolutionsOptions options,
                     const std::function<bool(const Solution&)>& visit) {
  if constexpr (ChecksInput) Check("forEachSolution").solutions(board, options, visit != nullptr);
  SolutionList list(board, options);
  std::int64_t budget = std::numeric_limits<std::int64_t>::max();
  while (const auto solution = list.next(budget)) {
    if (!visit(*solution)) return;
  }
}

}  // namespace nqueens
