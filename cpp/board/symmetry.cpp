#include "nqueens/symmetry.hpp"

#include <algorithm>
#include <array>

#include "board/moves.hpp"
#include "checks/checks.hpp"

namespace nqueens {
namespace {

/// Reads the images of a solution without building them: most comparisons end at the first row.
class Images {
 public:
  /// Checks the columns as it turns them, as a list of unique solutions comes here for each one.
  Images(const Solution& solution, Check check)
      : size_(static_cast<int>(solution.size())), solution_(&solution), transposed_(size_, -1) {
    if constexpr (ChecksInput) check.length(solution);
    for (int row = 0; row < size_; ++row) {
      const int col = solution[row];
      if constexpr (ChecksInput) {
        if (col < 0 || col >= size_ || transposed_[col] >= 0) check.refusePermutation(solution);
      }
      transposed_[col] = row;
    }
  }

  [[nodiscard]] Solution image(Moves moves) const {
    Solution image(size_);
    for (int row = 0; row < size_; ++row) image[row] = columnAt(moves, row);
    return image;
  }

  [[nodiscard]] bool precedes(Moves a, Moves b) const {
    for (int row = 0; row < size_; ++row) {
      if (columnAt(a, row) != columnAt(b, row)) return columnAt(a, row) < columnAt(b, row);
    }
    return false;
  }

 private:
  [[nodiscard]] int columnAt(Moves moves, int row) const {
    const Solution& source = moves.transpose ? transposed_ : *solution_;
    const int col = source[moves.reverseRows ? size_ - 1 - row : row];
    return moves.reverseColumns ? size_ - 1 - col : col;
  }

  int size_;
  const Solution* solution_;
  Solution transposed_;
};

}  // namespace

Solution transformed(const Solution& solution, Symmetry symmetry) {
  const Check check("transformed");
  const int number = static_cast<int>(symmetry);
  if constexpr (ChecksInput) check.between("the Symmetry", number, 0, std::ssize(MovesOf) - 1);
  return Images(solution, check).image(MovesOf[number]);
}

Solution canonical(const Solution& solution, Order order) {
  const Check check("canonical");
  if constexpr (ChecksInput) check.order(order);
  const Images images(solution, check);
  const auto precedes = [&](Moves a, Moves b) { return images.precedes(a, b); };
  Solution first = images.image(std::ranges::min(MovesOf, precedes));
  if (order == Order::Rows) return first;
  // Walking by columns is walking by rows on the board turned clockwise; turn it back.
  return transformed(first, Symmetry::Rotate270);
}

}  // namespace nqueens
