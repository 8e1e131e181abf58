#include "solve/line_table.hpp"

#include <algorithm>
#include <utility>

#include "board/geometry.hpp"

namespace nqueens {

LineTable::LineTable(int size, std::vector<Square> squares)
    : squares_(std::move(squares)), seats_(squares_.size()), leftBy_(squares_.size()) {
  constexpr int Unnumbered = -1;
  std::vector<int> numbers(2 * size, Unnumbered);
  squaresOn_.reserve(numbers.size());
  for (int id = 0; id < std::ssize(squares_); ++id) {
    for (int side = 0; side < 2; ++side) {
      int& line = numbers[side == 0 ? squares_[id].row : size + squares_[id].col];
      if (line == Unnumbered) {
        line = lines();
        squaresOn_.emplace_back();
      }
      const int place = std::ssize(squaresOn_[line]);
      seats_[id][side] = {line, place};
      squaresOn_[line].push_back(id);
      planes_ = std::max(planes_, 2 * ((place / 16) + 1));
    }
  }
  groups_ = (lines() + LaneCount - 1) / LaneCount;
  vectors_ = groups_ * (planes_ + 1);
  for (int line = 0; line < lines(); ++line) {
    bytes_.push_back(line + (line / LaneCount * planes_ * LaneCount));
  }
}

std::vector<Lanes> LineTable::start() const {
  std::vector<Lanes> state(vectors());
  for (int line = 0; line < lines(); ++line) {
    std::uint8_t* lane = bytesOf(state.data()) + bytes_[line];
    *lane = 0xFF;
    for (int left = std::ssize(squaresOn_[line]); left > 0; left -= 8) {
      lane += LaneCount;
      *lane = (1 << std::min(left, 8)) - 1;
    }
  }
  return state;
}

void LineTable::remove(Lanes* state, int id) const {
  for (const auto [line, place] : seats_[id]) {
    bytesOf(state)[bytes_[line] + (LaneCount * (1 + (place / 8)))] &= ~(1 << (place % 8));
  }
}

void LineTable::tabulate(int id) {
  leftBy_[id] = std::vector<Lanes>(vectors(), ~Lanes{});
  Lanes* state = leftBy_[id].data();
  for (int other = 0; other < std::ssize(squares_); ++other) {
    if (lineBetween(squares_[id], squares_[other])) remove(state, other);
  }
  for (const Seat seat : seats_[id]) bytesOf(state)[bytes_[seat.line]] = 0;
}

}  // namespace nqueens
