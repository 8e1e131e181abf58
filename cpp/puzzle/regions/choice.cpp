#include <algorithm>

#include "checks/checks.hpp"
#include "puzzle/generators.hpp"

namespace nqueens {

// The style is drawn first, so that one with many motifs does not crowd out the others.
const Motif& motifFor(PuzzleOptions options) {
  if constexpr (ChecksInput) Check("motifFor").regionPuzzle(options);
  Mask styles = 0;
  for (const Motif& motif : motifs()) {
    if (puzzles::suits(motif, options)) styles |= bit(static_cast<int>(motif.style));
  }
  // Both draws are made whatever is given, so naming the style that a seed chose changes nothing.
  Random random(puzzles::randomFor(options).next());
  options.style = static_cast<Style>(random.memberOf(styles));
  std::vector<const Motif*> suitable;
  for (const Motif& motif : motifs()) {
    if (puzzles::suits(motif, options)) suitable.push_back(&motif);
  }
  return *suitable[random.below(std::ssize(suitable))];
}

}  // namespace nqueens
