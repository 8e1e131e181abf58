#include "nqueens/symmetry.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace nqueens {
namespace {

/// Every symmetry is some of these three, done in this order.
struct Moves {
  bool transpose = false;
  bool reverseRows = false;
  bool reverseColumns = false;
};

/// Indexed by Symmetry.
constexpr std::array<Moves, 8> MovesOf{{
    {},
    {.transpose = true, .reverseColumns = true},
    {.reverseRows = true, .reverseColumns = true},
    {.transpose = true, .reverseRows = true},
    {.reverseColumns = true},
    {.reverseRows = true},
    {.transpose = true, .reverseRows = true, .reverseColumns = true},
    {.transpose = true},
}};

/// Reads the images of a solution without building them: most comparisons end at the first row.
class Images {
 public:
  explicit Images(const Solution& solution)
      : size_(static_cast<int>(solution.size())), solution_(&solution), transposed_(size_, -1) {
    for (int row = 0; row < size_; ++row) {
      assert(solution[row] >= 0 && solution[row] < size_ && transposed_[solution[row]] == -1);
      transposed_[solution[row]] = row;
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
  return Images(solution).image(MovesOf[static_cast<int>(symmetry)]);
}

Solution canonical(const Solution& solution, Order order) {
  const Images images(solution);
  const auto precedes = [&](Moves a, Moves b) { return images.precedes(a, b); };
  Solution first = images.image(std::ranges::min(MovesOf, precedes));
  if (order == Order::Rows) return first;
  // Walking by columns is walking by rows on the board turned clockwise; turn it back.
  return transformed(first, Symmetry::Rotate270);
}

}  // namespace nqueens
