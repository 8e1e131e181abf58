#include "count/self_symmetric.hpp"

#include <array>
#include <cmath>

#include "support/bits.hpp"

namespace nqueens {
namespace {

/// Fills the top half of the board; each queen brings her image under a half turn.
class HalfTurnSearch {
 public:
  struct Lines {
    Mask columns = 0;
    std::uint64_t sums = 0;
    std::uint64_t differences = 0;
  };

  explicit HalfTurnSearch(int size) : last_(size - 1), half_(size / 2) {}

  /// A queen on a main diagonal would attack her image, and the centre of an odd board is taken.
  [[nodiscard]] Lines start() const {
    return {.columns = last_ % 2 == 0 ? bit(half_) : 0,
            .sums = std::uint64_t{1} << last_,
            .differences = std::uint64_t{1} << last_};
  }

  /// The worth of the solutions that complete the rows above `row`, within `allowed` in that row.
  Work countSliced(int row, Lines lines, Mask allowed, std::uint64_t& sum) {
    // This many rows take about a millisecond.
    constexpr int UnslicedRows = 8;
    for (Mask open = openIn(row, lines) & allowed; open != 0;) {
      const Lines next = place(row, popLowest(open), lines);
      if (half_ - (row + 1) > UnslicedRows) {
        co_yield countSliced(row + 1, next, ~Mask{0}, sum);
      } else {
        sum += count(row + 1, next);
        co_yield Pause{};
      }
    }
  }

 private:
  [[nodiscard]] Mask openIn(int row, const Lines& lines) const {
    return firstBits(last_ + 1) &
           ~(lines.columns | (lines.sums >> row) | (lines.differences >> (last_ - row)));
  }

  Lines place(int row, int col, const Lines& lines) {
    cols_[row] = col;
    const auto withImage = [&](int diagonal) {
      return (std::uint64_t{1} << diagonal) | (std::uint64_t{1} << ((2 * last_) - diagonal));
    };
    return {.columns = lines.columns | bit(col) | bit(last_ - col),
            .sums = lines.sums | withImage(row + col),
            .differences = lines.differences | withImage(last_ - row + col)};
  }

  [[nodiscard]] bool survivesQuarterTurn() const {
    for (int row = 0; row < half_; ++row) {
      const int col = cols_[row];
      // The turn takes (row, col) to (col, last - row), whose half-turn image is (last - col, row).
      if (col < half_ ? cols_[col] != last_ - row : cols_[last_ - col] != row) return false;
    }
    return true;
  }

  std::uint64_t count(int row, const Lines& lines) {
    if (row == half_) return survivesQuarterTurn() ? 3 : 1;
    std::uint64_t sum = 0;
    for (Mask open = openIn(row, lines); open != 0;) {
      sum += count(row + 1, place(row, popLowest(open), lines));
    }
    return sum;
  }

  int last_;
  int half_;
  std::array<int, MaskBits / 2> cols_{};
};

}  // namespace

SelfSymmetric::SelfSymmetric(int size) : size_(size), firstParcel_(bit(size)) { assert(size > 1); }

std::vector<ParcelRange> SelfSymmetric::batches() const {
  std::vector<ParcelRange> batches;
  for (ParcelId parcel = firstParcel_; parcel < firstParcel_ + size_; ++parcel) {
    batches.push_back({parcel, parcel + 1});
  }
  return batches;
}

std::vector<ParcelId> SelfSymmetric::parcelsIn(ParcelRange range) const { return {range.begin}; }

double SelfSymmetric::cost(ParcelId /*parcel*/) const { return std::ldexp(4, size_); }

Work SelfSymmetric::count(ParcelId parcel, std::uint64_t& sum) {
  HalfTurnSearch search(size_);
  std::uint64_t worth = 0;
  co_yield search.countSliced(0, search.start(), bit(static_cast<int>(parcel - firstParcel_)),
                              worth);
  sum += worth;
}

}  // namespace nqueens
