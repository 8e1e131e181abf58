#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nqueens/solve.hpp"
#include "solve/line_table.hpp"
#include "support/work.hpp"

namespace nqueens {

/// A complete search for a queen on every line of a table.
///
/// It places forced queens at once, and otherwise branches on the line with the fewest free squares
/// for its weight, which grows when that line is left with one or none (dom/wdeg: Boussemart,
/// Hemery, Lecoutre and Sais, 2004). High in a large tree, it tries the squares of all short lines
/// first. It starts again at growing intervals, keeping the weights.
class ExactSearch {
 public:
  explicit ExactSearch(LineTable& table);

  /// Ends with a verdict, or once it has worked through `budget` vectors of state.
  Work run(std::int64_t budget);

  /// Starts afresh, to go through the solutions that have these queens.
  void assume(std::span<const Square> given);
  /// Finds the next of those, unless they end or `work` reaches `budget` first.
  [[nodiscard]] bool findNext(std::int64_t budget);

  [[nodiscard]] std::int64_t work() const { return work_; }
  [[nodiscard]] Verdict verdict() const { return verdict_; }
  /// The solution, if that is the verdict.
  [[nodiscard]] std::vector<Square> queens() const;
  /// The same, as the table numbers its squares.
  [[nodiscard]] std::span<const int> queenIds() const { return queens_; }

 private:
  static constexpr int None = -1;
  static constexpr int LinesPerWord = 64;

  Lanes* stateAt(int depth) { return &states_[depth * table_.vectors()]; }
  /// The lines, from 64 times `word` on, that have fewer free squares than `limit`.
  [[nodiscard]] std::uint64_t linesBelow(int word, std::uint8_t limit) const;
  /// Counts the free squares of every line.
  void recount(const Lanes* state);
  /// Notes a queen, and gives what she leaves.
  const Lanes* take(int id);
  /// Makes the state at this depth from what is left of another, which may be the same, and then
  /// places the queens that are forced. Returns false at a dead end.
  bool propagate(const Lanes* from, const Lanes* left);
  [[nodiscard]] int chooseLine(std::uint8_t limit) const;
  int chooseSquare(Lanes* state, int line);
  int lookAhead(Lanes* state, std::uint8_t limit);
  int choose(Lanes* state);
  void takeBack();
  /// Goes down to a dead end and takes a queen back, unless it finds a solution or spends `budget`.
  void descend(std::int64_t budget);

  LineTable& table_;
  int words_;
  Verdict verdict_ = Verdict::GaveUp;
  int depth_ = 0;
  std::int64_t work_ = 0;
  std::int64_t deadEnds_ = 0;
  /// The least depth that it has gone back to since a restart was last due.
  int shallowest_;
  /// How many queens `run` has had on the board on average.
  int usualQueens_ = 0;
  /// For each depth: the state, and how many queens there were when it branched.
  std::vector<Lanes> states_;
  std::vector<int> branchedAt_;
  /// A lane for each line: its free squares, or Filled.
  std::vector<Lanes> counts_;
  std::vector<float> weights_;
  std::vector<int> queens_;
  int queenCount_ = 0;
};

}  // namespace nqueens
