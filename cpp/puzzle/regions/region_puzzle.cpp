#include "puzzle/regions/region_puzzle.hpp"

#include "puzzle/generators.hpp"

namespace nqueens::puzzles {
namespace {

/// Stands in for a seed that finds nothing in time. The tests make every motif from it, at each of
/// its sizes and grades, and so every seed gives a puzzle.
constexpr std::uint32_t SpareSeed = 0;

/// Time is counted in pauses, as a clock would give other boards on other machines.
constexpr int MostPausesOfDesign = 1200;
constexpr int MostPausesOfPatchwork = 5000;

Work paintInTime(const Motif& motif, PuzzleOptions options, Painting& made) {
  const int size = options.size;
  Board rows{.size = size, .rules = Rules::Regions, .regions = std::vector<int>(size * size)};
  for (Cell cell = 0; cell < size * size; ++cell) rows.regions[cell] = cell / size;
  const Layout layout(rows);
  Random random = randomFor(options);
  const bool isDrawn = !motif.drawing.empty();
  Work work = isDrawn ? makeDesign(motif, layout, options.difficulty, random, made)
                      : makePatchwork(layout, options.difficulty, random, made);
  const int most = isDrawn ? MostPausesOfDesign : MostPausesOfPatchwork;
  // Once there is a board, a tidier one is worth only half the time.
  for (int pauses = 0; pauses < (made.regions.empty() ? most : most / 2); ++pauses) {
    if (!work.advance()) break;
    co_yield Pause{};
  }
}

}  // namespace

Work makeRegionPuzzle(PuzzleOptions options, Puzzle& made, std::string& inks) {
  const Motif& motif = motifFor(options);
  Painting painting;
  co_yield paintInTime(motif, options, painting);
  options.seed = SpareSeed;
  if (painting.regions.empty()) co_yield paintInTime(motif, options, painting);
  assert(!painting.regions.empty());
  made.board = {.size = options.size, .rules = Rules::Regions, .regions = painting.regions};
  made.solution = painting.solution;
  inks = painting.inks;
}

}  // namespace nqueens::puzzles
