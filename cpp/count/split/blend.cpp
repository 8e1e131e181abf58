#include "count/split/blend.hpp"

#include <algorithm>

#include "count/split/colour_split.hpp"

namespace nqueens {
namespace {

/// A square, and where quarter turns take it.
std::vector<Square> turnsOf(Square square, int size) {
  std::vector<Square> turns{square};
  while (turns.size() < Blend::Parts)
    turns.push_back({turns.back().col, size - 1 - turns.back().row});
  return turns;
}

int blockedAmong(const std::vector<Square>& squares, const Board& board) {
  return static_cast<int>(std::ranges::count_if(
      squares, [&](Square square) { return std::ranges::count(board.blocked, square) > 0; }));
}

}  // namespace

bool Blend::suits(const Board& board) {
  if (!board.queens.empty() || board.blocked.empty()) return false;
  const Square first = board.blocked.front();
  const std::vector<Square> turns = turnsOf(first, board.size);
  const auto isATurn = [&](Square square) { return std::ranges::count(turns, square) > 0; };
  // On a long diagonal or a middle line, its mirror images are among its turns.
  return isATurn({first.col, first.row}) && std::ranges::all_of(board.blocked, isATurn) &&
         blockedAmong(turns, board) < Parts;
}

Blend::Blend(const Board& board, std::size_t cacheBytes) {
  const Board holed{.size = board.size, .blocked = turnsOf(board.blocked.front(), board.size)};
  empty_ = std::make_unique<ColourSplit>(Board{.size = board.size}, AllSymmetries, cacheBytes / 2);
  holed_ = std::make_unique<ColourSplit>(holed, AllSymmetries, cacheBytes / 2);
  blocked_ = blockedAmong(holed.blocked, board);
}

Blend::Blend(std::unique_ptr<Parcels> empty, std::unique_ptr<Parcels> holed, int blocked)
    : empty_(std::move(empty)), holed_(std::move(holed)), blocked_(blocked) {}

std::unique_ptr<Parcels> Blend::forAnotherThread() const {
  return std::make_unique<Blend>(empty_->forAnotherThread(), holed_->forAnotherThread(), blocked_);
}

Work Blend::count(ParcelId parcel, std::uint64_t& sum) {
  std::uint64_t empty = 0;
  std::uint64_t holed = 0;
  co_yield empty_->count(parcel, empty);
  co_yield holed_->count(parcel, holed);
  for (int part = 0; part < Parts; ++part)
    sum = saturatingSum(sum, part < blocked_ ? holed : empty);
}

}  // namespace nqueens
