#pragma once

#include <cstdint>
#include <vector>

#include "board/random.hpp"
#include "count/work.hpp"
#include "nqueens/solve.hpp"
#include "solve/line_table.hpp"

namespace nqueens {

/// A complete search for a queen on every line of a table.
///
/// It places forced queens at once, and otherwise branches on the line with the fewest free squares
/// for its weight, which grows whenever that line is left with none (dom/wdeg: Boussemart, Hemery,
/// Lecoutre and Sais, 2004). It starts again at growing intervals, keeping the weights.
class ExactSearch {
 public:
  ExactSearch(LineTable& table, Random& random);

  /// Ends with a verdict, or once it has worked through `budget` vectors of state.
  Work run(std::int64_t budget);

  [[nodiscard]] Verdict verdict() const { return verdict_; }
  /// The solution, if that is the verdict.
  [[nodiscard]] std::vector<Square> queens() const;

 private:
  /// A line that is being branched on, with the state that goes with it.
  struct Level {
    int line = 0;
    int queenCount = 0;
  };

  Lanes* stateAt(int depth) { return &states_[depth * table_.vectors()]; }
  int firstFreeOn(Lanes* state, int line) const;
  void place(Lanes* state, int id);
  bool propagate(Lanes* state);
  int chooseLine();
  int chooseSquare(Lanes* state, int line);
  void step();

  LineTable& table_;
  [[maybe_unused]] Random& random_;
  Verdict verdict_ = Verdict::GaveUp;
  int depth_ = 0;
  std::int64_t work_ = 0;
  std::int64_t deadEnds_ = 0;
  std::vector<Lanes> states_;
  std::vector<Level> levels_;
  std::vector<Lanes> counts_;
  std::vector<float> weights_;
  std::vector<int> queens_;
  int queenCount_ = 0;
};

}  // namespace nqueens
