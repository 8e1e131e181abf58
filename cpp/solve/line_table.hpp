#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nqueens/board.hpp"
#include "solve/lanes.hpp"
#include "solve/vacancies.hpp"
#include "support/bits.hpp"

namespace nqueens {

inline std::uint8_t* bytesOf(Lanes* state) { return reinterpret_cast<std::uint8_t*>(state); }

/// Lays out a board's free squares for the exact search, so that placing a queen is a few ANDs.
///
/// Each line that must take a queen has a lane to itself: the empty rows and columns, and the lines
/// of any other family that has none to spare, such as regions. A line's free squares are numbered
/// from 0, and take a bit each: the first eight in one plane of lanes, the next eight in a second,
/// and so on. A state is thus, for each group of sixteen lines, a vector that marks the lines
/// with no queen yet by the group's number from 1, and then its planes. A board with few free
/// squares has small states however large it is.
class LineTable {
 public:
  /// Counts of free squares have to fit a lane, and a state the fastest cache.
  static constexpr int MostPerLine = 128;
  static constexpr int MostVectors = 256;
  static constexpr int MostSquares = 8192;
  static constexpr int Absent = -1;

  /// Each row that has any of these squares is to get a queen.
  LineTable(const Rulebook& rules, std::vector<Square> squares);

  [[nodiscard]] bool fits() const { return 8 * planes_ <= MostPerLine && vectors() <= MostVectors; }

  [[nodiscard]] int queens() const { return queens_; }
  [[nodiscard]] int lines() const { return std::ssize(squaresOn_); }
  [[nodiscard]] int groups() const { return groups_; }
  [[nodiscard]] int planes() const { return planes_; }
  /// The length of a state.
  [[nodiscard]] int vectors() const { return vectors_; }

  [[nodiscard]] Square square(int id) const { return squares_[id]; }
  /// On a board up to MaxRulesSize: the number of a square, or Absent.
  [[nodiscard]] int idOf(Square square) const { return ids_[(MaskBits * square.row) + square.col]; }
  /// Another line through a square.
  [[nodiscard]] int crossingAt(int id, int line) const {
    return seats_[id][seats_[id][0].line == line ? 1 : 0].line;
  }

  /// For a line that has a free square.
  [[nodiscard]] int firstFree(Lanes* state, int line) const {
    const std::uint8_t* lane = bytesOf(state) + bytes_[line] + LaneCount;
    for (int place = 0;; place += 16, lane += 2 * LaneCount) {
      const Mask free = lane[0] | (lane[LaneCount] << 8);
      if (free != 0) return squaresOn_[line][place + std::countr_zero(free)];
    }
  }

  void forEachFree(Lanes* state, int line, auto visit) const {
    const std::uint8_t* lane = bytesOf(state) + bytes_[line] + LaneCount;
    // Two planes at a time, which on most boards is the whole line with no branch to mispredict.
    for (int plane = 0; plane < planes_; plane += 2, lane += 2 * LaneCount) {
      for (Mask free = lane[0] | (lane[LaneCount] << 8); free != 0;) {
        visit(squaresOn_[line][(8 * plane) + popLowest(free)]);
      }
    }
  }

  /// The state with no queen placed.
  [[nodiscard]] std::vector<Lanes> start() const;

  /// What a queen on this square leaves, as a state.
  const Lanes* leftBy(int id) {
    if (leftBy_[id].empty()) tabulate(id);
    return leftBy_[id].data();
  }

  [[nodiscard]] bool isFree(Lanes* state, int id) const;
  /// Takes a square out of a state.
  void remove(Lanes* state, int id) const;

 private:
  struct Seat {
    std::int16_t line = Absent;
    std::int16_t place = 0;
  };

  /// Gives a lane to each line of a family, if they must all take a queen.
  void seatFamily(int family);
  void tabulate(int id);

  Rulebook rules_;
  std::vector<Square> squares_;
  int queens_ = 0;
  /// The same squares by position, on a board up to MaxRulesSize.
  SquareSet present_{};
  std::vector<std::int16_t> ids_;
  /// Where each square is in its line of each family.
  std::vector<std::array<Seat, MostFamilies>> seats_;
  std::vector<std::vector<int>> squaresOn_;
  /// The lane that says whether a line is open. Its planes follow, a vector apart.
  std::vector<int> bytes_;
  /// Always even.
  int planes_ = 0;
  int groups_ = 0;
  int vectors_ = 0;
  /// Made when first needed: an easy board is solved with few of them.
  std::vector<std::vector<Lanes>> leftBy_;
};

}  // namespace nqueens
