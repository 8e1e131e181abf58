#include "solve/line_table.hpp"

#include <algorithm>
#include <utility>

#include "rules/classic_lines.hpp"

namespace nqueens {

LineTable::LineTable(const Rulebook& rules, std::vector<Square> squares)
    : rules_(rules),
      squares_(std::move(squares)),
      seats_(squares_.size()),
      leftBy_(squares_.size()) {
  if (rules.size() <= MaxRulesSize) {
    ids_.resize(MaskBits * rules.size(), Absent);
    for (int id = 0; id < std::ssize(squares_); ++id) {
      present_[squares_[id].row] |= bit(squares_[id].col);
      ids_[(MaskBits * squares_[id].row) + squares_[id].col] = id;
    }
  }
  for (int family = 0; family < rules.familyCount(); ++family) seatFamily(family);
  groups_ = (lines() + LaneCount - 1) / LaneCount;
  vectors_ = groups_ * (planes_ + 1);
  for (int line = 0; line < lines(); ++line) {
    bytes_.push_back(line + (line / LaneCount * planes_ * LaneCount));
  }
}

void LineTable::seatFamily(int family) {
  std::vector<int> lengths(2 * rules_.size());
  int used = 0;
  for (const Square square : squares_) used += int{lengths[rules_.lineOf(family, square)]++ == 0};
  if (family == 0) queens_ = used;
  if (used > queens_) return;
  // A huge region would lengthen every lane. It gets its queen anyway, as the others have only one.
  const int longest = std::min(MostPerLine, 2 * rules_.size());
  std::vector<int> numbers(lengths.size(), Absent);
  for (int id = 0; id < std::ssize(squares_); ++id) {
    const int index = rules_.lineOf(family, squares_[id]);
    if (family >= 2 && lengths[index] > longest) continue;
    if (numbers[index] == Absent) {
      numbers[index] = lines();
      squaresOn_.emplace_back().reserve(lengths[index]);
      planes_ = std::max(planes_, 2 * ((lengths[index] + 15) / 16));
    }
    seats_[id][family].line = numbers[index];
    seats_[id][family].place = std::ssize(squaresOn_[numbers[index]]);
    squaresOn_[numbers[index]].push_back(id);
  }
}

std::vector<Lanes> LineTable::start() const {
  std::vector<Lanes> state(vectors());
  for (int line = 0; line < lines(); ++line) {
    std::uint8_t* lane = bytesOf(state.data()) + bytes_[line];
    *lane = 1 + (line / LaneCount);
    for (int left = std::ssize(squaresOn_[line]); left > 0; left -= 8) {
      lane += LaneCount;
      *lane = (1 << std::min(left, 8)) - 1;
    }
  }
  return state;
}

bool LineTable::isFree(Lanes* state, int id) const {
  const auto [line, place] = seats_[id][0];
  return contains(bytesOf(state)[bytes_[line] + (LaneCount * (1 + (place / 8)))], place % 8);
}

void LineTable::remove(Lanes* state, int id) const {
  for (const auto [line, place] : seats_[id]) {
    if (line == Absent) continue;
    bytesOf(state)[bytes_[line] + (LaneCount * (1 + (place / 8)))] &= ~(1 << (place % 8));
  }
}

void LineTable::tabulate(int id) {
  leftBy_[id] = std::vector<Lanes>(vectors(), ~Lanes{});
  Lanes* state = leftBy_[id].data();
  const Square queen = squares_[id];
  remove(state, id);
  if (rules_.size() <= MaxRulesSize) {
    for (int row = 0; row < rules_.size(); ++row) {
      for (Mask cols = present_[row] & rules_.attackedIn(queen, row); cols != 0;) {
        remove(state, idOf({row, popLowest(cols)}));
      }
    }
  } else {
    for (int other = 0; other < std::ssize(squares_); ++other) {
      if (shareClassicLine(queen, squares_[other])) remove(state, other);
    }
  }
  for (const Seat seat : seats_[id]) {
    if (seat.line != Absent) bytesOf(state)[bytes_[seat.line]] = 0;
  }
}

}  // namespace nqueens
