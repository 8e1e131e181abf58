#pragma once

// The two ways to paint a board. Each takes the layout whose regions are its rows, which add no
// constraint, and goes on drafting until it succeeds.

#include <string>

#include "puzzle/regions/region_map.hpp"
#include "support/random.hpp"
#include "support/work.hpp"

namespace nqueens::puzzles {

/// Regions that have exactly the grade that was asked for.
struct Painting {
  std::vector<int> regions{};
  Solution solution{};
  /// For each region, its letter in the motif's drawing.
  std::string inks{};
};

Work makePatchwork(const Layout& layout, Difficulty difficulty, Random& random, Painting& made);

/// `made` is the best board so far, so the work may be cut short.
Work makeDesign(const Motif& motif, const Layout& layout, Difficulty difficulty, Random& random,
                Painting& made);

}  // namespace nqueens::puzzles
