#pragma once

#include <cstdint>
#include <optional>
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

struct PuzzleOptions {
  int size = 8;
  Difficulty difficulty = Difficulty::Easy;
  std::uint32_t seed = 0;
  /// Classic or Regions.
  Rules rules = Rules::Classic;
};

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
