#include "puzzle/regions/design.hpp"

#include "board/moves.hpp"
#include "puzzle/regions/seating.hpp"
#include "puzzle/regions/sketch.hpp"

namespace nqueens::puzzles {
namespace {

// The points of untidiness.
constexpr int ForBorder = 2;
constexpr int ForUnmatchedBorder = 3;
constexpr int ForBend = 1;
/// A border that ends on the sketch blurs its outline.
constexpr int ForEndOnSketch = 3;
/// By a region's area. Specks draw the eye from the motif.
constexpr std::array ForSpeck{0, 0, 10, 4, 2};

/// Of the symmetries that are their own inverse, the first that best keeps the sketch's outline.
std::vector<Cell> twinsFor(const std::string& sketch, const Layout& layout) {
  using enum Symmetry;
  std::vector<Cell> best;
  int mostKept = -1;
  for (const Symmetry symmetry :
       {FlipLeftRight, FlipDiagonal, FlipAntiDiagonal, FlipTopBottom, Rotate180}) {
    std::vector<Cell> twins;
    int kept = 0;
    for (const Cell cell : layout.allCells()) {
      twins.push_back(layout.cellOf(imageOf(layout.squareOf(cell), symmetry, layout.size())));
      kept += static_cast<int>(sketch[cell] == Ground && sketch[twins.back()] == Ground);
    }
    if (kept <= mostKept) continue;
    mostKept = kept;
    best = twins;
  }
  return best;
}

}  // namespace

Design::Design(std::string sketch, const Layout& layout, const Solution& solution)
    : sketch_(std::move(sketch)), map_(layout, solution), twins_(twinsFor(sketch_, layout)) {
  // Each region spreads a step at a time through the cells of its queen's ink.
  while (!map_.unpainted().isEmpty()) {
    const Cells unpainted = map_.unpainted();
    for (const Cell cell : unpainted) {
      for (const Cell next : layout.neighboursOf(cell)) {
        if (!unpainted.has(next) && sketch_[next] == sketch_[cell])
          map_.paint(cell, regionOf(next));
      }
    }
  }
}

bool Design::hasLoneQueen() const {
  for (const Cell queen : map_.queens()) {
    if (sketch_[queen] == Ground && map_.areaOf(regionOf(queen)) == 1) return true;
  }
  return false;
}

int Design::untidiness() const {
  int points = ForBorder * map_.borders() + ForUnmatchedBorder * unmatchedBorders();
  for (int row = 1; row < map_.size(); ++row) {
    for (int col = 1; col < map_.size(); ++col) points += pointsAtCorner(row * map_.size() + col);
  }
  for (int region = 0; region < map_.size(); ++region) {
    const auto area = static_cast<std::size_t>(map_.areaOf(region));
    if (area < ForSpeck.size()) points += ForSpeck[area];
  }
  return points;
}

/// Those whose image is not a border.
int Design::unmatchedBorders() const {
  const int size = map_.size();
  const auto isUnmatched = [&](Cell a, Cell b) {
    return static_cast<int>(regionOf(a) != regionOf(b) &&
                            regionOf(twins_[a]) == regionOf(twins_[b]));
  };
  int unmatched = 0;
  for (int line = 0; line < size; ++line) {
    for (int next = 1; next < size; ++next) {
      const Cell inRow = line * size + next;
      const Cell inColumn = next * size + line;
      unmatched += isUnmatched(inRow - 1, inRow) + isUnmatched(inColumn - size, inColumn);
    }
  }
  return unmatched;
}

/// For the point where four cells meet, which is the top left corner of `cell`.
int Design::pointsAtCorner(Cell cell) const {
  const std::array round{cell, cell - 1, cell - map_.size() - 1, cell - map_.size()};
  // The borders between regions of the ground that leave the point, as a bit for each way.
  Mask borders = 0;
  bool touchesSketch = false;
  for (int way = 0; way < 4; ++way) {
    const Cell a = round[way];
    const Cell b = round[(way + 1) % 4];
    if (sketch_[a] != Ground) {
      touchesSketch = true;
    } else if (sketch_[b] == Ground && regionOf(a) != regionOf(b)) {
      borders |= bit(way);
    }
  }
  if (touchesSketch) return ForEndOnSketch * std::popcount(borders);
  return borders == 0 || borders == 0b0101 || borders == 0b1010 ? 0 : ForBend;
}

// A border moves by one cell or by a straight run of them, and often its image moves with it.
bool Design::change(Cell cell, Random& random) {
  overpainted_.clear();
  const Layout& layout = map_.layout();
  const int side = random.below(4);
  const int region = regionOf(layout.neighboursOf(cell)[side]);
  if (region == regionOf(cell)) return false;
  const int along = (side < 2 ? 2 : 0) + random.below(2);
  const bool isMirrored = random.below(2) == 0;
  for (int left = 1 << random.below(3); left > 0; --left) {
    const Cell neighbour = layout.neighboursOf(cell)[side];
    if (regionOf(neighbour) != region) break;
    shift(cell, neighbour);
    if (isMirrored) shift(twins_[cell], twins_[neighbour]);
    cell = layout.neighboursOf(cell)[along];
  }
  return !overpainted_.empty();
}

/// Gives a cell to its neighbour's region, with all that it alone joins to its queen.
void Design::shift(Cell cell, Cell neighbour) {
  if (sketch_[cell] != Ground || sketch_[neighbour] != Ground || map_.queens().has(cell)) return;
  const int owner = regionOf(cell);
  if (owner == regionOf(neighbour)) return;
  const Cells branch = map_.branchAt(cell);
  if (map_.areaOf(owner) - branch.count() == 1) return;
  for (const Cell each : branch) {
    overpainted_.emplace_back(each, owner);
    map_.paint(each, regionOf(neighbour));
  }
}

void Design::undo() {
  for (; !overpainted_.empty(); overpainted_.pop_back()) {
    map_.paint(overpainted_.back().first, overpainted_.back().second);
  }
}

void Design::moveQueens(const Cells& free, Random& random) {
  Grid grid(map_.layout(), free | map_.queens());
  if (seatRest(grid, random)) map_.moveQueensTo(grid.solution());
}

}  // namespace nqueens::puzzles
