#pragma once

#include <string>
#include <vector>

#include "nqueens/board.hpp"
#include "nqueens/puzzle.hpp"
#include "nqueens/search.hpp"

namespace nqueens {

/// A public function begins with `if constexpr (ChecksInput) Check("name").…`. The module is built
/// without exceptions: it checks in TypeScript, and so has none of this code.
#ifdef __cpp_exceptions
constexpr bool ChecksInput = true;
#else
constexpr bool ChecksInput = false;
#endif

/// Checks the arguments of one public function. Each member throws std::invalid_argument, with the
/// function's name and the cause, or else returns having made no message.
class Check {
 public:
  explicit constexpr Check(const char* function) : function_(function) {}

  void between(const char* name, std::int64_t value, int least, int most) const {
    if (value < least || value > most) refuseNumber(name, value, least, most);
  }

  /// `largest` is for the classic rules. The others never go above MaxRulesSize.
  void board(const Board& board, int largest) const;
  void marks(const Board& board, const Marks& marks) const;

  /// It may be empty, as `construct(3).value_or(Solution{})` is.
  void length(const Solution& solution) const {
    between("the solution's size", std::ssize(solution), 0, MaxPositionSize);
  }
  /// A column for each row. They may clash.
  void columns(const Solution& solution) const;
  /// For a list that has been found not to hold each column once.
  [[noreturn]] void refusePermutation(const Solution& solution) const;

  void order(Order order) const { between("the Order", static_cast<int>(order), 0, 1); }
  void solutions(const Board& board, SolutionsOptions options, bool hasVisitor) const;
  void steps(const Board& board, const StepsOptions& options, bool hasVisitor) const;
  void solve(const Board& board) const;
  void puzzle(const PuzzleOptions& options) const;
  void regionPuzzle(const PuzzleOptions& options) const;
  void hint(const Puzzle& puzzle, const Marks& marks) const;

 private:
  void squares(const char* name, const std::vector<Square>& squares, int size) const;
  void regions(const Board& board) const;
  void start(const Board& board, const StepsOptions& options) const;
  void tuning(const StepsOptions& options) const;
  void design(const PuzzleOptions& options) const;
  [[noreturn]] void refuseNumber(const std::string& name, std::int64_t value, int least,
                                 int most) const;
  [[noreturn]] void refuse(const std::string& cause) const;

  const char* function_;
};

}  // namespace nqueens
