#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

inline constexpr int MinPuzzleSize = 6;
inline constexpr int MaxPuzzleSize = 14;

/// The weakest reasoning that finishes a puzzle. Each includes those before it.
enum class Difficulty : std::uint8_t {
  Easy,    ///< A row or column has one free square left.
  Medium,  ///< A queen here would leave a row or column with no free square.
  Hard,    ///< A queen here forces at most four more, and then a row or column has none.
};

struct PuzzleOptions {
  int size = 8;
  Difficulty difficulty = Difficulty::Easy;
  std::uint32_t seed = 0;
};

/// A board and its only solution.
struct Puzzle {
  Board board;
  Solution solution;
};

/// A puzzle of exactly this difficulty, whose reasoning needs every one of its clues.
[[nodiscard]] Puzzle puzzle(PuzzleOptions options);

/// Any board up to MaxPuzzleSize as a puzzle, if it has exactly one solution.
[[nodiscard]] std::optional<Puzzle> asPuzzle(const Board& board);

/// What a player has added to a puzzle. A cross under a queen is ignored.
struct Marks {
  std::vector<Square> queens{};
  std::vector<Square> crosses{};
};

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
};

struct Hint {
  HintRule rule = HintRule::Reveal;
  Square square{};
  RowOrColumn line{};
  /// In the order in which they are forced.
  std::vector<ForcedQueen> forced{};
  /// Each free square of the emptied line, with the first supposed queen to attack it.
  std::vector<AttackedSquare> attacks{};
};

/// A mistake if there is one, or else the simplest deduction. A solved puzzle has no hint.
[[nodiscard]] std::optional<Hint> hint(const Puzzle& puzzle, const Marks& marks);

}  // namespace nqueens
