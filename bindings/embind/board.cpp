#include "board/attacks.hpp"
#include "board/cnf.hpp"
#include "board/conflicts.hpp"
#include "convert.hpp"
#include "nqueens/symmetry.hpp"
#include "rules/rule_set.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

/// Conflicts as three lists, as a board has thousands and is drawn in every frame.
struct Pairs {
  Pairs() = default;
  explicit Pairs(const std::vector<Conflict>& conflicts) {
    for (const Conflict& conflict : conflicts) {
      a.push_back(conflict.a);
      b.push_back(conflict.b);
      lines.push_back(static_cast<int>(conflict.line));
    }
  }

  std::vector<Square> a;
  std::vector<Square> b;
  std::vector<int> lines;
};

Pairs allConflicts(const Board& board) { return Pairs(conflicts(board)); }
Pairs allAttacks(const Board& board) { return Pairs(firstAttacks(board)); }
Pairs attacksAt(const Board& board, Square square) { return Pairs(attacksOn(board, square)); }

std::vector<Square> sorted(std::vector<Square> squares) {
  sortDistinct(squares);
  return squares;
}

}  // namespace

EMSCRIPTEN_BINDINGS(Board) {
  bindEnum<Rules>("Rules", ruleSets(), &RuleSet::name);
  enum_<Order>("Order").value("rows", Order::Rows).value("columns", Order::Columns);
  enum_<Line>("Line")
      .value("row", Line::Row)
      .value("column", Line::Column)
      .value("diagonal", Line::Diagonal)
      .value("knight", Line::Knight)
      .value("region", Line::Region)
      .value("touching", Line::Touching);
  enum_<Direction>("Direction")
      .value("across", Direction::Across)
      .value("down", Direction::Down)
      .value("downRight", Direction::DownRight)
      .value("downLeft", Direction::DownLeft);
  enum_<Symmetry>("Symmetry")
      .value("identity", Symmetry::Identity)
      .value("rotate90", Symmetry::Rotate90)
      .value("rotate180", Symmetry::Rotate180)
      .value("rotate270", Symmetry::Rotate270)
      .value("flipLeftRight", Symmetry::FlipLeftRight)
      .value("flipTopBottom", Symmetry::FlipTopBottom)
      .value("flipDiagonal", Symmetry::FlipDiagonal)
      .value("flipAntiDiagonal", Symmetry::FlipAntiDiagonal);

  value_object<Square>("Square").field("row", &Square::row).field("col", &Square::col);
  value_object<Board>("Board")
      .field("size", &Board::size)
      .field("queens", &Board::queens)
      .field("blocked", &Board::blocked)
      .field("rules", &Board::rules)
      .field("regions", &Board::regions);
  value_object<Pairs>("Pairs")
      .field("a", &Pairs::a)
      .field("b", &Pairs::b)
      .field("lines", &Pairs::lines);
  value_object<Cnf>("Cnf")
      .field("variables", &Cnf::variables)
      .field("clauses", &Cnf::clauses)
      .field("literals", &Cnf::literals);

  function("construct(size)", construct);
  function("transformed(solution, symmetry)", transformed);
  function("canonical(solution, order)", canonical);
  function("sortDistinct(squares)", sorted);
  function("previousOnLine(size, queens, direction)", previousOnLine);
  function("isSolution(board)", isSolution);
  function("conflicts(board)", allConflicts);
  function("firstAttacks(board)", allAttacks);
  function("attacksOn(board, square)", attacksAt);
  function("cnfOf(board)", cnfOf);
}

}  // namespace nqueens::bindings
