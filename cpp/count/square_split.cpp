#include "count/square_split.hpp"

#include <utility>

#include "board/moves.hpp"
#include "count/split/colour_split.hpp"

namespace nqueens {

SquareSplit::SquareSplit(const Board& board, std::size_t cacheBytes)
    : board_(board), candidates_(candidatesOf(board)), cacheBytes_(cacheBytes) {
  const int squares = board.size * board.size;
  for (int symmetry = 0; symmetry < std::ssize(MovesOf); ++symmetry) {
    bool keeps = true;
    for (int square = 0; square < squares; ++square) {
      keeps &= isCandidate(square) == isCandidate(imageOf(square, symmetry));
    }
    if (keeps) symmetries_ |= bit(symmetry);
  }
  squareSums_.resize(squares);
  counted_ = complete(squareSums_);
  if (counted_.empty()) return;

  // One square stands for all, as to ask each would take longer than a caller may be kept waiting.
  const std::unique_ptr<Parcels> sample = splitFor(counted_[counted_.size() / 2]);
  for (const ParcelRange batch : sample->batches()) {
    const auto parcels = static_cast<double>(sample->parcelsIn(batch).size());
    parcelCost_ += parcels * sample->cost(batch.begin) / Parts;
  }
}

int SquareSplit::imageOf(int square, int symmetry) const {
  const int size = board_.size;
  const auto [row, col] =
      nqueens::imageOf({square / size, square % size}, static_cast<Symmetry>(symmetry), size);
  return (row * size) + col;
}

bool SquareSplit::isCandidate(int square) const {
  return contains(candidates_[square / board_.size], square % board_.size);
}

// It goes from the centre outwards. A queen at the edge attacks the fewest squares, so those that
// come last in a line, and by subtraction, are the dearest to count.
std::vector<int> SquareSplit::complete(SquareSums& sums) const {
  const int size = board_.size;
  const auto fromCentre = [&](int place) {
    return (size / 2) + (place % 2 == 0 ? place / 2 : -(place + 1) / 2);
  };
  // For each square, the first of its images to be settled.
  constexpr int Open = -1;
  std::vector<int> sources(sums.size(), Open);
  std::vector<int> counted;
  // The first row is counted whole, which gives the total.
  std::uint64_t total = 0;

  /// Settles a square if, but for it and its images, a line is known.
  const auto subtract = [&](int square, int first, int step) {
    std::uint64_t left = total;
    int images = 0;
    for (int other = first; other < first + (size * step); other += step) {
      if (sources[other] == square) {
        ++images;
      } else if (sources[other] != Open) {
        left -= sums[sources[other]];
      } else if (isCandidate(other)) {
        return false;
      }
    }
    sums[square] = left / images;
    return true;
  };

  for (int place = 0; place < size * size; ++place) {
    const int row = fromCentre(place / size);
    const int col = fromCentre(place % size);
    const int square = (row * size) + col;
    if (!isCandidate(square)) continue;
    const bool isInFirstRow = place < size;
    if (sources[square] == Open) {
      for (Mask left = symmetries_; left != 0;) sources[imageOf(square, popLowest(left))] = square;
      const bool follows =
          !isInFirstRow && (subtract(square, row * size, 1) || subtract(square, col, size));
      if (!follows) counted.push_back(square);
    }
    sums[square] = sums[sources[square]];
    if (isInFirstRow) total += sums[square];
  }
  return counted;
}

SquareSums SquareSplit::heatFrom(SquareSums sums) const {
  complete(sums);
  return sums;
}

std::unique_ptr<Parcels> SquareSplit::splitFor(int square) const {
  Board board = board_;
  board.queens.push_back({square / board.size, square % board.size});
  const Symmetries used = symmetriesOf(board.size, candidatesOf(board));
  return std::make_unique<ColourSplit>(board, used, cacheBytes_);
}

std::vector<ParcelRange> SquareSplit::batches() const {
  std::vector<ParcelRange> batches;
  batches.reserve(counted_.size());
  for (const ParcelId square : counted_) batches.push_back({square * Parts, (square + 1) * Parts});
  mix(batches, Parts);
  return batches;
}

Work SquareSplit::count(ParcelId parcel, std::uint64_t& sum) {
  const int square = static_cast<int>(parcel / Parts);
  if (std::exchange(square_, square) != square) {
    split_ = splitFor(square);
    splitBatches_ = split_->batches();
  }
  std::uint64_t value = 0;
  for (std::size_t batch = parcel % Parts; batch < splitBatches_.size(); batch += Parts) {
    for (const ParcelId inner : split_->parcelsIn(splitBatches_[batch])) {
      co_yield split_->count(inner, value);
      co_yield Pause{};
    }
  }
  std::ranges::fill(squareSums_, 0);
  squareSums_[square] = value;
  sum += value;
}

}  // namespace nqueens
