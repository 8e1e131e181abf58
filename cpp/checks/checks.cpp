#include "checks/checks.hpp"

#include <algorithm>
#include <stdexcept>

#include "board/geometry.hpp"
#include "puzzle/generators.hpp"
#include "support/bits.hpp"

namespace nqueens {
namespace {

using std::to_string;

std::string element(const std::string& name, std::size_t index) {
  return name + "[" + to_string(index) + "]";
}

}  // namespace

void Check::refuse(const std::string& cause) const {
  throw std::invalid_argument(std::string("nqueens::") + function_ + ": " + cause + ".");
}

void Check::refuseNumber(const std::string& name, std::int64_t value, int least, int most) const {
  refuse(name + " must be from " + to_string(least) + " to " + to_string(most) + ", not " +
         to_string(value));
}

void Check::squares(const char* name, const std::vector<Square>& squares, int size) const {
  for (std::size_t index = 0; index < squares.size(); ++index) {
    const auto [row, col] = squares[index];
    if (row >= 0 && row < size && col >= 0 && col < size) continue;
    refuse(element(name, index) + " is at row " + to_string(row) + " and column " + to_string(col) +
           ", which is not on a board of size " + to_string(size));
  }
}

void Check::regions(const Board& board) const {
  if (!ruleSetOf(board.rules).hasRegions) {
    if (!board.regions.empty()) refuse("a board with regions must have Rules::Regions");
    return;
  }
  if (std::ssize(board.regions) != board.size * board.size) {
    refuse("regions must have a number for each of " + to_string(board.size * board.size) +
           " squares, and has " + to_string(board.regions.size()));
  }
  Mask unused = firstBits(board.size);
  for (std::size_t index = 0; index < board.regions.size(); ++index) {
    const int region = board.regions[index];
    if (region < 0 || region >= board.size) {
      refuseNumber(element("regions", index), region, 0, board.size - 1);
    }
    unused &= ~bit(region);
  }
  if (unused != 0) refuse("no square is in region " + to_string(popLowest(unused)));
}

void Check::board(const Board& board, int largest) const {
  between("the Rules", static_cast<int>(board.rules), 0, static_cast<int>(ruleSets().size()) - 1);
  if (board.rules != Rules::Classic && largest > MaxRulesSize) {
    between("the size under these rules", board.size, 1, MaxRulesSize);
  }
  between("the size", board.size, 1, largest);
  squares("queens", board.queens, board.size);
  squares("blocked", board.blocked, board.size);
  regions(board);
}

void Check::marks(const Board& board, const Marks& marks) const {
  this->board(board, MaxHintSize);
  squares("marks.queens", marks.queens, board.size);
  squares("marks.crosses", marks.crosses, board.size);
}

void Check::columns(const Solution& solution) const {
  length(solution);
  const int size = static_cast<int>(solution.size());
  for (int row = 0; row < size; ++row) {
    if (solution[row] < 0 || solution[row] >= size) {
      refuseNumber(element("solution", row), solution[row], 0, size - 1);
    }
  }
}

void Check::refusePermutation(const Solution& solution) const {
  columns(solution);
  std::vector<int> rowOf(solution.size(), -1);
  int row = 0;
  for (; rowOf[solution[row]] < 0; ++row) rowOf[solution[row]] = row;
  refuse("rows " + to_string(rowOf[solution[row]]) + " and " + to_string(row) +
         " both have a queen in column " + to_string(solution[row]) + ", and each needs one");
}

void Check::solutions(const Board& board, SolutionsOptions options, bool hasVisitor) const {
  this->board(board, MaxSearchSize);
  order(options.order);
  if (options.unique && !isEmpty(board)) refuse("unique is for the empty classic board");
  if (!hasVisitor) refuse("visit is an empty function");
}

void Check::solve(const Board& board) const {
  this->board(board, MaxPositionSize);
  if (isEmpty(board)) return;
  between("the size with given queens or blocked squares", board.size, 1, MaxSolveSize);
}

void Check::puzzle(const PuzzleOptions& options) const {
  const bool hasRegions = options.rules == Rules::Regions;
  if (!hasRegions && options.rules != Rules::Classic) {
    refuse("the Rules must be Classic or Regions");
  }
  between("the size", options.size, hasRegions ? MinRegionPuzzleSize : MinPuzzleSize,
          MaxPuzzleSize);
  between("the Difficulty", static_cast<int>(options.difficulty), 0,
          static_cast<int>(Difficulty::Hard));
  if (hasRegions) {
    design(options);
  } else if (options.style || !options.motif.empty()) {
    refuse("a style or a motif needs Rules::Regions");
  }
}

void Check::regionPuzzle(const PuzzleOptions& options) const {
  if (options.rules != Rules::Regions) refuse("the Rules must be Regions");
  puzzle(options);
}

void Check::design(const PuzzleOptions& options) const {
  between("the Style", static_cast<int>(options.style.value_or(Style::Patchwork)), 0,
          static_cast<int>(Style::Pictures));
  const auto suits = [&](const Motif& motif) { return puzzles::suits(motif, options); };
  if (std::ranges::any_of(motifs(), suits)) return;
  std::string asked = "the style";
  if (!options.motif.empty()) {
    asked = "the motif \"" + std::string(options.motif) + '"';
    const auto named = std::ranges::find(motifs(), options.motif, &Motif::name);
    if (named == motifs().end()) refuse(asked + " is not among motifs()");
    if (named->style != options.style.value_or(named->style)) refuse(asked + " has another style");
  }
  refuse(asked + " cannot be made at size " + to_string(options.size) +
         " and this difficulty. motifs() has the sizes that can");
}

void Check::hint(const Puzzle& puzzle, const Marks& marks) const {
  const auto& [board, solution] = puzzle;
  this->marks(board, marks);
  if (std::ssize(solution) != board.size) {
    refuse("the solution has size " + to_string(solution.size()) + ", and its board has size " +
           to_string(board.size));
  }
  columns(solution);
  Board filled = board;
  for (int row = 0; row < board.size; ++row) filled.queens.push_back({row, solution[row]});
  if (!isSolution(filled)) refuse("the puzzle's solution does not solve its board");
}

}  // namespace nqueens
