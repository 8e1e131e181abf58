#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "nqueens/board.hpp"

namespace nqueens {

inline constexpr int MaxSearchSize = 32;

struct SolutionsOptions {
  Order order = Order::Rows;
  /// Only the first solution of each symmetry class. The board must be empty.
  bool unique = false;
};

/// Calls `visit` with each solution in search order, for as long as it returns true.
void forEachSolution(const Board& board, SolutionsOptions options,
                     const std::function<bool(const Solution&)>& visit);

/// Later releases may add types at the end.
enum class StepType : std::uint8_t { Try, Conflict, Place, DeadEnd, Remove, Solved };

/// Stands for the row of a step about a whole column, and for the column of one about a whole row.
inline constexpr int WholeLine = -1;

struct Attack {
  Square by;
  Line line = Line::Row;
};

struct Step {
  StepType type = StepType::Try;
  Square square{};
  /// For a Conflict, the earliest queen to attack the square. A blocked square has none.
  std::optional<Attack> attack{};
  /// Filled when the type is Solved.
  Solution solution{};
};

enum class Until : std::uint8_t { First, All };

struct StepsOptions {
  Order order = Order::Rows;
  Until until = Until::First;
};

/// Calls `visit` with each step of a backtracking search, for as long as it returns true.
void forEachStep(const Board& board, StepsOptions options,
                 const std::function<bool(const Step&)>& visit);

}  // namespace nqueens
