#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "nqueens/board.hpp"

namespace nqueens {

struct SolutionsOptions {
  Order order = Order::Rows;
  /// Only the first solution of each symmetry class. The board must be empty.
  bool unique = false;
};

/// Calls `visit` with each solution in search order, for as long as it returns true.
void forEachSolution(const Board& board, SolutionsOptions options,
                     const std::function<bool(const Solution&)>& visit);

/// Later releases may add types at the end.
enum class StepType : std::uint8_t {
  Try,
  Conflict,
  Place,
  DeadEnd,
  Remove,
  Solved,
  Prune,
  Move,
  Restart
};

/// Stands for the row of a step about a whole column, and for the column of one about a whole row.
inline constexpr int WholeLine = -1;

struct Attack {
  Square by;
  Line line = Line::Row;
};

struct Step {
  StepType type = StepType::Try;
  /// For a Move, where the queen goes. For a Prune, its reason: the queen that attacks the squares,
  /// or the line in which a queen on any of them would leave nothing free.
  Square square{};
  /// For a Conflict, the earliest queen to attack the square. A blocked square has none.
  std::optional<Attack> attack{};
  /// Filled when the type is Solved.
  Solution solution{};
  /// What a Prune rules out, or all the queens after a Restart.
  std::vector<Square> squares{};
  /// For a Move: where the queen was, and how many pairs of queens attack each other now.
  Square from{};
  int conflicts = 0;
  /// For a Move in annealing.
  std::optional<double> temperature{};
  /// For a DeadEnd or a Remove in backjumping: the queens to blame, in the order they were placed.
  /// The search goes back to the last of them.
  std::optional<std::vector<Square>> conflictSet{};
};

enum class Until : std::uint8_t { First, All };

/// Later releases may add algorithms at the end. MinConflicts, Annealing and HillClimbing are local
/// searches: they take boards up to MaxLocalSearchSize, require Until::First, and may give up.
enum class Algorithm : std::uint8_t {
  Backtracking,
  Permutations,
  ForwardChecking,
  MostConstrained,
  ArcConsistency,
  MinConflicts,
  Annealing,
  Backjumping,
  HillClimbing,
};

struct StepsOptions {
  Algorithm algorithm = Algorithm::Backtracking;
  Order order = Order::Rows;
  Until until = Until::First;
  /// For the local searches.
  std::uint32_t seed = 0;
};

/// Calls `visit` with each step of a search, for as long as it returns true.
void forEachStep(const Board& board, StepsOptions options,
                 const std::function<bool(const Step&)>& visit);

}  // namespace nqueens
