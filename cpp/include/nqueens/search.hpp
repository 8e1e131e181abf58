#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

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
  Restart,
  Select,
  Crossover,
  Mutate,
  Child,
  Generation,
};

/// Stands for the row of a step about a whole column, and for the column of one about a whole row.
inline constexpr int WholeLine = -1;

struct Attack {
  Square by;
  Line line = Line::Row;
};

struct Step {
  StepType type = StepType::Try;
  /// For a Move or a Mutate, where the queen goes. For a Prune, its reason: the queen that attacks
  /// the squares, or the line in which a queen on any of them would leave nothing free.
  Square square{};
  /// For a Conflict, the earliest queen to attack the square. A blocked square has none.
  std::optional<Attack> attack{};
  /// Filled when the type is Solved.
  Solution solution{};
  /// What a Prune rules out, all the queens after a Restart, or those of a Child.
  std::vector<Square> squares{};
  /// For a Move or a Mutate: where the queen was.
  Square from{};
  /// For those, a Crossover and a Child: how many pairs of queens attack each other now. For a
  /// Generation: the fewest that any of its individuals has.
  int conflicts = 0;
  /// For a Move in annealing.
  std::optional<double> temperature{};
  /// For a DeadEnd or a Remove in backjumping: the queens to blame, in the order they were placed.
  /// The search goes back to the last of them.
  std::optional<std::vector<Square>> conflictSet{};
  /// For a Select or a Crossover: the places of the two parents in their generation, from 0.
  std::array<int, 2> parents{};
  /// For a Crossover: the child has this many lines of the first parent, and the rest of the
  /// second.
  int cut = 0;
  /// For a Generation: its number. The random population of a Restart is number 0.
  int generation = 0;
};

enum class Until : std::uint8_t { First, All };

/// Later releases may add algorithms at the end. MinConflicts, Annealing, HillClimbing and Genetic
/// are local searches: they take boards up to MaxLocalSearchSize, require Until::First, and may
/// give up.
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
  Genetic,
};

/// A line is a row, or a column with Order::Columns. From `start` on, an option is refused by an
/// algorithm that it does not apply to.
struct StepsOptions {
  Algorithm algorithm = Algorithm::Backtracking;
  Order order = Order::Rows;
  Until until = Until::First;
  /// For the local searches.
  std::uint32_t seed = 0;
  /// For HillClimbing, MinConflicts and Annealing: the first attempt begins with these queens, one
  /// in each line. They move, unlike the given ones, which may be left out.
  std::vector<Square> start{};
  /// For the local searches: the most attempts before giving up, 100 by default.
  std::optional<int> attempts{};
  /// For HillClimbing: the most moves in a row that leave the conflicts level, 0 by default.
  std::optional<int> sideways{};
  /// For Annealing: the first temperature, 0.6 by default, and its factor in each round, which is
  /// 1 - 0.04 / size² by default.
  std::optional<double> temperature{};
  std::optional<double> cooling{};
  /// For Genetic: the number of individuals, 40 by default, and the chance that a child has one
  /// queen moved, 0.8 by default.
  std::optional<int> population{};
  std::optional<double> mutation{};
};

/// Calls `visit` with each step of a search, for as long as it returns true.
void forEachStep(const Board& board, const StepsOptions& options,
                 const std::function<bool(const Step&)>& visit);

}  // namespace nqueens
