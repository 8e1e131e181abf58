#include "solve/parts.hpp"

#include "solve/eviction.hpp"
#include "solve/learning.hpp"

namespace nqueens {
namespace {

/// Some 50 MB.
constexpr int MostSquares = 1 << 19;

}  // namespace

Work solveByParts(const Remainder& remainder, Random& random, SolveResult& result) {
  LearningSearch part(remainder, random);
  while (part.verdict() == Verdict::Solved) {
    Eviction rest(remainder, random);
    for (const Square queen : part.queens()) rest.pin(queen);
    while (rest.advance(result, Eviction::LongLine)) co_yield Pause{};
    if (result.verdict == Verdict::Solved) co_return;

    for (int line = 0; line < 2 * remainder.size(); ++line) {
      if (!rest.isTight(line)) continue;
      part.require(line);
      if (part.squareCount() > MostSquares) co_return;
      co_yield Pause{};
    }
    while (part.advance()) co_yield Pause{};
  }
  result.verdict = Verdict::Impossible;
}

}  // namespace nqueens
