#include "solve/weighing.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "support/random.hpp"

namespace nqueens {
namespace {

/// On a larger board, neighbouring lines are bundled, and share a weight.
constexpr int MostBundles = 64;
constexpr int BundlesPerFamily = 2 * MostBundles;

/// The squares that lie in the same bundle of each family, and how many queens they hold.
struct Cell {
  std::array<std::uint16_t, MostFamilies> bundles{};
  double queens = 0;
};

struct Bundle {
  /// How many of its lines can take a queen.
  int room = 0;
  /// Whether each of them must.
  bool isFull = false;
  /// Its queens, less its room.
  double excess = 0;

  [[nodiscard]] double weight() const { return isFull ? excess : std::max(excess, 0.0); }
};

/// Spreads fractions of queens so as to make the sum of the squared weights least, one cell at a
/// time. If it cannot reach 0, the weights at the least sum are the proof.
class Scales {
 public:
  explicit Scales(const Vacancies& vacancies)
      : vacancies_(vacancies),
        families_(vacancies.rules.familyCount()),
        width_((vacancies.rules.size() + MostBundles - 1) / MostBundles),
        bundles_(families_ * BundlesPerFamily) {}

  [[nodiscard]] int cellCount() const { return std::ssize(cells_); }

  Work load() {
    const BitMatrix& squares = vacancies_.squares;
    BitMatrix known(MostBundles, 16 * MostBundles);
    std::vector<WideMask> columns(squares.words());
    for (int row = 0; row < squares.rows(); ++row) {
      int col = nextBit(squares[row]);
      if (col != NoBit) ++bundles_[row / width_].room;
      for (; col != NoBit; col = nextBit(squares[row], col + widthFrom({row, col}))) {
        addCell({row, col}, known[row / width_]);
      }
      for (int word = 0; word < squares.words(); ++word) columns[word] |= squares[row][word];
      if (squares.isPauseDue(row)) co_yield Pause{};
    }
    for (int col = nextBit(columns); col != NoBit; col = nextBit(columns, col + 1)) {
      ++bundles_[BundlesPerFamily + (col / width_)].room;
    }
    for (int family = 0; family < families_; ++family) {
      const auto bundles = std::span(bundles_).subspan(family * BundlesPerFamily, BundlesPerFamily);
      int room = 0;
      for (const Bundle& bundle : bundles) room += bundle.room;
      for (Bundle& bundle : bundles)
        bundle = {bundle.room, room <= vacancies_.queens, -1.0 * bundle.room};
    }
  }

  void spread() {
    const double stride = 1.5 / families_;
    for (Cell& cell : cells_) {
      const double change = std::max(-stride * weightOf(cell), -cell.queens);
      if (change == 0) continue;
      cell.queens += change;
      for (int family = 0; family < families_; ++family) {
        bundles_[cell.bundles[family]].excess += change;
      }
    }
  }

  /// Whether the queens all but fit.
  [[nodiscard]] bool areLevel() const {
    double sum = 0;
    for (const Bundle& bundle : bundles_) sum += bundle.weight() * bundle.weight();
    return sum < 1e-6;
  }

  /// The queens of a solution weigh what their lines weigh, which is at most what all lines do.
  [[nodiscard]] bool isProof() const {
    std::array<double, MostBundles> lightest;
    lightest.fill(std::numeric_limits<double>::max());
    for (const Cell& cell : cells_) {
      lightest[cell.bundles[0]] = std::min(lightest[cell.bundles[0]], weightOf(cell));
    }
    double surplus = 0;
    for (int row = 0; row < MostBundles; ++row) surplus += bundles_[row].room * lightest[row];
    for (const Bundle& bundle : bundles_) surplus -= bundle.room * bundle.weight();
    // Far above any error of rounding.
    return surplus > 1e-7 * width_ * width_;
  }

 private:
  [[nodiscard]] double weightOf(const Cell& cell) const {
    double weight = 0;
    for (int family = 0; family < families_; ++family) {
      weight += bundles_[cell.bundles[family]].weight();
    }
    return weight;
  }

  /// How many squares of the row, from this one on, are in its cell. Wide bundles are classic.
  [[nodiscard]] int widthFrom(Square square) const {
    int width = width_;
    for (int family = 1; family < families_ && width > 1; ++family) {
      const int line = vacancies_.rules.lineOf(family, square);
      const bool isAscending = vacancies_.rules.lineOf(family, {square.row, square.col + 1}) > line;
      width = std::min(width, isAscending ? width_ - (line % width_) : 1 + (line % width_));
    }
    return width;
  }

  void addCell(Square square, BitRow known) {
    Cell cell;
    for (int family = 0; family < families_; ++family) {
      cell.bundles[family] =
          (family * BundlesPerFamily) + (vacancies_.rules.lineOf(family, square) / width_);
    }
    // Three bundles of each diagonal direction at most cross a block of rows and columns.
    const int key =
        (16 * (square.col / width_)) + (4 * (cell.bundles[2] % 4)) + (cell.bundles[3] % 4);
    if (hasBit(known, key)) return;
    addBit(known, key);
    for (int family = 2; family < families_; ++family) bundles_[cell.bundles[family]].room = width_;
    // In reading order, each cell would undo much of what the one before has done.
    cells_.push_back(cell);
    std::swap(cells_.back(), cells_[random_.below(cellCount())]);
  }

  const Vacancies& vacancies_;
  int families_;
  int width_;
  std::vector<Bundle> bundles_;
  std::vector<Cell> cells_;
  Random random_{0};
};

}  // namespace

Work weigh(const Vacancies& vacancies, bool& isPossible) {
  constexpr int MostCellVisits = 20'000'000;
  constexpr int SpreadsPerTest = 4;
  Scales scales(vacancies);
  co_yield scales.load();
  for (int visits = 0; visits < MostCellVisits && isPossible && !scales.areLevel();) {
    for (int round = 0; round < SpreadsPerTest; ++round) scales.spread();
    visits += SpreadsPerTest * std::max(scales.cellCount(), BundlesPerFamily);
    isPossible = !scales.isProof();
    co_yield Pause{};
  }
}

}  // namespace nqueens
