#include "solve/weighing.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "support/random.hpp"

namespace nqueens {
namespace {

/// A large board is first weighed with its lines in this many bundles of neighbours, each of which
/// has one weight. That is quick, but blind to a fine pattern.
constexpr int CoarseBundles = 64;
/// Up to this many squares, it is then weighed line by line.
constexpr int MostCells = 1 << 19;

/// The squares that lie in the same bundle of each family, and how many queens they hold.
struct Cell {
  std::array<int, MostFamilies> bundles{};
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
  /// A bundle is `width` lines. Only a classic board can have more than one.
  Scales(const Vacancies& vacancies, int width)
      : vacancies_(vacancies),
        families_(vacancies.rules.familyCount()),
        width_(width),
        across_((vacancies.rules.size() + width - 1) / width),
        bundles_(families_ * 2 * across_) {}

  Work weigh(bool& isPossible) {
    co_yield load();
    const int roundCost = std::ssize(cells_) + std::ssize(bundles_);
    const int mostRounds = std::max(100, 40'000'000 / roundCost);
    for (int round = 1; round <= mostRounds && isPossible; ++round) {
      spread();
      const bool isTestDue = round % 4 == 0;
      if (isTestDue && areLevel()) break;
      if (isTestDue) isPossible = !isProof();
      if (isTestDue || roundCost > int{Pause::Interval}) co_yield Pause{};
    }
  }

 private:
  [[nodiscard]] std::span<Bundle> bundlesOf(int family) {
    return std::span(bundles_).subspan(family * 2 * across_, 2 * across_);
  }

  Work load() {
    const BitMatrix& squares = vacancies_.squares;
    std::vector<WideMask> columns(squares.words());
    std::vector<Mask> known;
    for (int row = 0; row < squares.rows(); ++row) {
      if (row % width_ == 0) known.assign(across_, 0);
      int col = nextBit(squares[row]);
      if (col != NoBit) ++bundlesOf(0)[row / width_].room;
      for (; col != NoBit; col = nextBit(squares[row], col + widthFrom({row, col}))) {
        addCell({row, col}, known[col / width_]);
      }
      for (int word = 0; word < squares.words(); ++word) columns[word] |= squares[row][word];
      if (row % 16 == 15) co_yield Pause{};
    }
    for (int col = nextBit(columns); col != NoBit; col = nextBit(columns, col + 1)) {
      ++bundlesOf(1)[col / width_].room;
    }
    for (int family = 0; family < families_; ++family) {
      int room = 0;
      for (const Bundle& bundle : bundlesOf(family)) room += bundle.room;
      for (Bundle& bundle : bundlesOf(family)) {
        bundle.isFull = room <= vacancies_.queens;
        bundle.excess = -bundle.room;
      }
    }
  }

  void spread() {
    // Going half as far again as the best step converges sooner.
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
    std::vector<double> lightest(across_, std::numeric_limits<double>::max());
    for (const Cell& cell : cells_) {
      lightest[cell.bundles[0]] = std::min(lightest[cell.bundles[0]], weightOf(cell));
    }
    double surplus = 0;
    for (int row = 0; row < across_; ++row) surplus += bundles_[row].room * lightest[row];
    for (const Bundle& bundle : bundles_) surplus -= bundle.room * bundle.weight();
    // Far above any error of rounding.
    return surplus > 1e-7 * width_ * width_;
  }

  [[nodiscard]] double weightOf(const Cell& cell) const {
    double weight = 0;
    for (int family = 0; family < families_; ++family) {
      weight += bundles_[cell.bundles[family]].weight();
    }
    return weight;
  }

  /// How many squares of the row, from this one on, are in its cell.
  [[nodiscard]] int widthFrom(Square square) const {
    int width = width_;
    for (int family = 1; family < families_ && width > 1; ++family) {
      const int line = vacancies_.rules.lineOf(family, square);
      const bool isAscending = vacancies_.rules.lineOf(family, {square.row, square.col + 1}) > line;
      width = std::min(width, isAscending ? width_ - (line % width_) : 1 + (line % width_));
    }
    return width;
  }

  /// `known` has a bit for each cell so far in the square's block of rows and columns. At most
  /// three bundles of each diagonal direction cross a block.
  void addCell(Square square, Mask& known) {
    Cell cell;
    for (int family = 0; family < families_; ++family) {
      cell.bundles[family] =
          (family * 2 * across_) + (vacancies_.rules.lineOf(family, square) / width_);
    }
    const int key = (4 * (cell.bundles[2] % 4)) + (cell.bundles[3] % 4);
    if (contains(known, key)) return;
    known |= bit(key);
    for (int family = 2; family < families_; ++family) bundles_[cell.bundles[family]].room = width_;
    // In reading order, each cell would undo much of what the one before has done.
    cells_.push_back(cell);
    std::swap(cells_.back(), cells_[random_.below(std::ssize(cells_))]);
  }

  const Vacancies& vacancies_;
  int families_;
  int width_;
  /// How many bundles the rows make. Each family has room for twice as many.
  int across_;
  std::vector<Bundle> bundles_;
  std::vector<Cell> cells_;
  Random random_{0};
};

}  // namespace

Work weigh(const Vacancies& vacancies, bool& isPossible) {
  const int width = (vacancies.rules.size() + CoarseBundles - 1) / CoarseBundles;
  if (width > 1) {
    Scales coarse(vacancies, width);
    co_yield coarse.weigh(isPossible);
  }
  if (isPossible && vacancies.squares.count() <= MostCells) {
    Scales fine(vacancies, 1);
    co_yield fine.weigh(isPossible);
  }
}

}  // namespace nqueens
