#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

/// The weakest reasoning that finishes a puzzle. Each includes those before it. With regions,
/// Easy includes both of the first two, Medium adds HintRule::Confined for up to three units, and
/// Hard adds that for any number.
enum class Difficulty : std::uint8_t {
  Easy,    ///< A row or column has one free square left.
  Medium,  ///< A queen here would leave a row or column with no free square.
  Hard,    ///< A queen here forces at most four more, and then a row or column has none.
};

/// The look of a puzzle with regions. Later releases may add more at the end.
enum class Style : std::uint8_t {
  Patchwork,  ///< Regions of no particular shape.
  Rings,      ///< Rings, frames and spirals round the centre.
  Stairs,     ///< Nested corners and staircases.
  Shapes,     ///< Copies of one small shape on a ground.
  Letters,    ///< A letter or a digit.
  Pictures,   ///< A small picture.
};

/// Some sizes of board.
class Sizes {
 public:
  constexpr Sizes(std::initializer_list<int> sizes = {}) {
    for (const int size : sizes) bits_ |= 1U << size;
  }

  [[nodiscard]] constexpr bool has(int size) const {
    return size >= 0 && size <= MaxPuzzleSize && (bits_ & 1U << size) != 0;
  }

 private:
  std::uint32_t bits_ = 0;
};

/// What a puzzle with regions shows.
struct Motif {
  /// In plain words, such as "heart".
  std::string_view name;
  Style style = Style::Patchwork;
  /// For each Difficulty, the sizes at which every seed makes it.
  std::array<Sizes, 3> sizes{};
  /// Each row follows a line break. Each letter is a region, and a dot is the ground.
  std::string_view drawing{};

  [[nodiscard]] constexpr bool makes(int size, Difficulty difficulty) const {
    return sizes[static_cast<int>(difficulty)].has(size);
  }
};

[[nodiscard]] std::span<const Motif> motifs();

struct PuzzleOptions {
  int size = 8;
  Difficulty difficulty = Difficulty::Easy;
  std::uint32_t seed = 0;
  /// Classic or Regions.
  Rules rules = Rules::Classic;
  /// With Regions, a style and the name of a motif. The seed chooses what is left out.
  std::optional<Style> style{};
  std::string_view motif{};
};

/// The motif of the puzzle that these options make. Their rules must be Regions.
[[nodiscard]] const Motif& motifFor(PuzzleOptions options);

/// A board and its only solution.
struct Puzzle {
  Board board;
  Solution solution;
};

/// A puzzle of exactly this difficulty. A classic one needs every one of its clues, and one with
/// regions has no others.
[[nodiscard]] Puzzle puzzle(PuzzleOptions options);

enum class Grade : std::uint8_t {
  None,     ///< There is no solution.
  Several,  ///< There is more than one.
  Easy,
  Medium,
  Hard,
  Expert,  ///< There is one, which the rules of `hint` do not reach.
};

[[nodiscard]] Grade grade(const Board& board);

/// Any board as a puzzle, if it has exactly one solution.
[[nodiscard]] std::optional<Puzzle> asPuzzle(const Board& board);

/// What a player has added to a puzzle. A cross under a queen is ignored.
struct Marks {
  std::vector<Square> queens{};
  std::vector<Square> crosses{};
};

/// A board that has any solution, with the one that a player is nearest to: each mark in turn,
/// queens first, is kept if a solution remains. This lets `hint` take a board that has several.
[[nodiscard]] std::optional<Puzzle> puzzleNearest(const Board& board, const Marks& marks);

/// On a board with regions, it may also be one of those, with Line::Region.
struct RowOrColumn {
  Line line = Line::Row;
  int index = 0;

  friend constexpr bool operator==(RowOrColumn, RowOrColumn) = default;
};

/// A queen on the last free square of a line.
struct ForcedQueen {
  Square square;
  RowOrColumn line;
};

struct AttackedSquare {
  Square square;
  Square by;
};

/// Later releases may add rules at the end.
enum class HintRule : std::uint8_t {
  Clash,        ///< The player's queen on `square` is attacked, as `attacks` says.
  WrongQueen,   ///< The solution has no queen on `square`.
  WrongCross,   ///< The solution has a queen on `square`.
  LastSquare,   ///< `square` is the last free one of `line`.
  EmptiesLine,  ///< A queen on `square` would attack every free square of `line`.
  Chain,        ///< So would a queen on `square` together with the queens that she forces.
  Reveal,       ///< The board is beyond these rules, and its solution has a queen on `square`.
  Confined,     ///< The units `confined` need the queens of the units `within`.
};

struct Hint {
  HintRule rule = HintRule::Reveal;
  Square square{};
  RowOrColumn line{};
  /// In the order in which they are forced.
  std::vector<ForcedQueen> forced{};
  /// Each free square of the emptied line, with the first supposed queen to attack it.
  std::vector<AttackedSquare> attacks{};
  /// For a cross, all that the same reason crosses out, in reading order. `square` is among them.
  std::vector<Square> squares{};
  /// For Confined: units of one kind, as many of another, and the free squares of the first, which
  /// all lie within the second.
  std::vector<RowOrColumn> confined{};
  std::vector<RowOrColumn> within{};
  std::vector<Square> free{};
};

/// A mistake if there is one, or else the simplest deduction. A solved puzzle has no hint. The
/// puzzle's solution must solve its board.
[[nodiscard]] std::optional<Hint> hint(const Puzzle& puzzle, const Marks& marks);

}  // namespace nqueens
