#include <limits>
#include <sstream>

#include "checks/checks.hpp"
#include "search/algorithms.hpp"
#include "search/orientation.hpp"
#include "search/wide_set.hpp"

namespace nqueens {
namespace {

/// std::to_string would write 1.0000001 as 1.000000.
std::string written(double value) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(std::numeric_limits<double>::digits10);
  text << value;
  return text.str();
}

}  // namespace

void Check::steps(const Board& board, const StepsOptions& options, bool hasVisitor) const {
  const int algorithm = static_cast<int>(options.algorithm);
  between("the Algorithm", algorithm, 0, static_cast<int>(algorithms().size()) - 1);
  const bool isLocal = algorithms()[algorithm].isLocal;
  this->board(board, isLocal ? MaxLocalSearchSize : MaxSearchSize);
  order(options.order);
  between("the Until", static_cast<int>(options.until), 0, static_cast<int>(Until::All));
  if (isLocal && options.until == Until::All) {
    refuse("a local search needs Until::First, as it cannot tell when it has seen every solution");
  }
  tuning(options);
  if (!options.start.empty()) start(board, options);
  if (!hasVisitor) refuse("visit is an empty function");
}

void Check::tuning(const StepsOptions& options) const {
  const AlgorithmInfo& algorithm = algorithms()[static_cast<int>(options.algorithm)];
  const StepsOptions usual = algorithm.usual(1);
  const auto refuseStray = [&](const std::string& name) {
    refuse(name + " does not apply to the algorithm " + algorithm.name);
  };
  const auto check = [&](auto member, const std::string& name, const std::string& range,
                         auto isWithin) {
    const auto& value = options.*member;
    if (!value) return;
    if (!(usual.*member)) refuseStray(name);
    if (!isWithin(*value)) refuse(name + " must be " + range + ", not " + written(*value));
  };
  const auto whole = [&](auto member, const char* name, int least, int most) {
    check(member, name, "from " + std::to_string(least) + " to " + std::to_string(most),
          [&](int value) { return value >= least && value <= most; });
  };
  if (!options.start.empty() && !algorithm.takesStart) refuseStray("start");
  whole(&StepsOptions::attempts, "attempts", 1, MaxStepsOption);
  whole(&StepsOptions::sideways, "sideways", 0, MaxStepsOption);
  whole(&StepsOptions::population, "population", 2, MaxPopulation);
  check(&StepsOptions::temperature, "temperature",
        "above 0 and at most " + std::to_string(MaxStepsOption),
        [](double value) { return value > 0 && value <= MaxStepsOption; });
  check(&StepsOptions::cooling, "cooling", "above 0 and below 1",
        [](double value) { return value > 0 && value < 1; });
  check(&StepsOptions::mutation, "mutation", "from 0 to 1",
        [](double value) { return value >= 0 && value <= 1; });
}

void Check::start(const Board& board, const StepsOptions& options) const {
  squares("start", options.start, board.size);
  const Orientation orientation(board.size, options.order);
  const auto linesOf = [&](const std::vector<Square>& squares) {
    return WideSet(orientation.show(Board{board.size, squares}).queens);
  };
  const WideSet start = linesOf(options.start);
  const WideSet givens = linesOf(board.queens);
  const WideSet blocked = linesOf(board.blocked);
  for (int line = 0; line < board.size; ++line) {
    const std::string name = (orientation.isTurned() ? "column " : "row ") + std::to_string(line);
    const WideMask own = start.columnsOf(line) & ~givens.columnsOf(line);
    if (givens.columnsOf(line) != 0) {
      if (own != 0) refuse("start has a queen in " + name + ", beside a given one");
    } else if (std::popcount(own) != 1) {
      refuse("start must have one queen in " + name + ", not " +
             std::to_string(std::popcount(own)));
    }
    if ((own & blocked.columnsOf(line)) != 0)
      refuse("start has a queen on a blocked square, in " + name);
  }
}

}  // namespace nqueens
