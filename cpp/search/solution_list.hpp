#pragma once

#include <optional>

#include "search/enumerator.hpp"
#include "search/lookout.hpp"
#include "search/orientation.hpp"

namespace nqueens {

/// A place in the list of a board's solutions. It is trivially copyable.
class SolutionList {
 public:
  SolutionList(const Board& board, SolutionsOptions options);

  /// The next solution, unless the list ends or `budget` runs out first.
  [[nodiscard]] std::optional<Solution> next(std::int64_t& budget);

  [[nodiscard]] bool isFinished() const { return enumerator_.isFinished(); }

 private:
  Orientation orientation_;
  bool unique_;
  Enumerator enumerator_;
  Lookout lookout_;
};

}  // namespace nqueens
