#include "puzzle/regions/sketch.hpp"

#include <algorithm>

#include "board/moves.hpp"

namespace nqueens::puzzles {
namespace {

class Drawing {
 public:
  explicit Drawing(std::string_view text) {
    for (const char ink : text) {
      if (ink == '\n') ++height_;
      if (ink != '\n' && ink != ' ') inks_ += ink;
    }
  }

  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int width() const { return static_cast<int>(inks_.size()) / height_; }
  /// All round the drawing is Ground.
  [[nodiscard]] char inkAt(int row, int col) const {
    const bool isInside = row >= 0 && row < height() && col >= 0 && col < width();
    return isInside ? inks_[row * width() + col] : Ground;
  }

 private:
  std::string inks_;
  int height_ = 0;
};

Symmetry randomTurn(Random& random) { return static_cast<Symmetry>(random.below(MovesOf.size())); }

/// The ink that a function gives each square, on a board that is then turned.
std::string drawn(int size, Symmetry turn, auto inkAt) {
  std::string inks;
  for (int cell = 0; cell < size * size; ++cell) {
    const auto [row, col] = imageOf({cell / size, cell % size}, turn, size);
    inks += inkAt(row, col);
  }
  return inks;
}

/// The line of a drawing that a line of the board shows, when the drawing is in the middle. If the
/// margins would differ, the drawing's middle line is shown twice.
int centred(int line, int length, int size) {
  const int inDrawing = line - (size - length) / 2;
  return inDrawing > length / 2 ? inDrawing - (size - length) % 2 : inDrawing;
}

/// Adds a copy to a sketch, unless it would share a cell or a side with one that is there.
bool addApart(std::string& sketch, const std::string& copy, int size) {
  const auto isDrawn = [&](int row, int col) {
    return std::min(row, col) >= 0 && std::max(row, col) < size &&
           sketch[row * size + col] != Ground;
  };
  std::string both = sketch;
  for (int cell = 0; cell < size * size; ++cell) {
    if (copy[cell] == Ground) continue;
    const int row = cell / size;
    const int col = cell % size;
    if (isDrawn(row, col) || isDrawn(row - 1, col) || isDrawn(row + 1, col) ||
        isDrawn(row, col - 1) || isDrawn(row, col + 1))
      return false;
    both[cell] = copy[cell];
  }
  sketch = both;
  return true;
}

/// Copies of a shape for about half of the queens, each with its image under one symmetry.
std::string scattered(const Drawing& shape, int size, Random& random) {
  constexpr int Tries = 30;
  constexpr std::array Mirrors{Symmetry::Rotate180, Symmetry::FlipLeftRight,
                               Symmetry::FlipDiagonal};
  const Symmetry mirror = Mirrors[random.below(Mirrors.size())];
  // Fewer would not be seen as a pattern.
  constexpr int Fewest = 4;
  const int wanted = std::max((size + 1) / 2, Fewest);
  std::string sketch(size * size, Ground);
  int copies = 0;
  for (int left = Tries; left > 0 && copies < wanted; --left) {
    const int top = random.below(size - shape.height() + 1);
    const int side = random.below(size - shape.width() + 1);
    const std::string copy = drawn(size, randomTurn(random), [&](int row, int col) {
      return shape.inkAt(row - top, col - side);
    });
    const std::string image =
        drawn(size, mirror, [&](int row, int col) { return copy[row * size + col]; });
    std::string next = sketch;
    if (!addApart(next, copy, size) || (image != copy && !addApart(next, image, size))) continue;
    sketch = next;
    copies += image == copy ? 1 : 2;
  }
  return copies < wanted ? "" : sketch;
}

}  // namespace

std::string sketchOf(const Motif& motif, int size, Random& random) {
  const Drawing drawing(motif.drawing);
  const auto middleColumn = [&](int col) { return centred(col, drawing.width(), size); };
  switch (motif.style) {
    case Style::Shapes: return scattered(drawing, size, random);
    case Style::Stairs:
      // They start from a corner, and run off a board that is smaller than their drawing.
      return drawn(size, randomTurn(random),
                   [&](int row, int col) { return drawing.inkAt(row, col); });
    case Style::Rings:
      return drawn(size, randomTurn(random), [&](int row, int col) {
        return drawing.inkAt(centred(row, drawing.height(), size), middleColumn(col));
      });
    default:
      // A second middle row would thicken the bar of a letter, so it stands half a square off.
      const int top = (size - drawing.height() + random.below(2)) / 2;
      return drawn(size, Symmetry::Identity,
                   [&](int row, int col) { return drawing.inkAt(row - top, middleColumn(col)); });
  }
}

}  // namespace nqueens::puzzles
