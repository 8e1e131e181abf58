#include "solve/matching.hpp"

#include <array>
#include <utility>

#include "solve/remainder.hpp"

namespace nqueens {
namespace {

/// Kuhn's algorithm for bipartite matching.
class Matching {
 public:
  explicit Matching(int size) : holesOf_(size), pigeonIn_(2 * size, Nobody), seenBy_(pigeonIn_) {}

  void allow(int pigeon, int hole) { holesOf_[pigeon].push_back(hole); }

  /// Whether every pigeon that is allowed any hole can have one to itself.
  bool housesAll() {
    for (newcomer_ = 0; newcomer_ < std::ssize(holesOf_); ++newcomer_) {
      if (!holesOf_[newcomer_].empty() && !house(newcomer_)) return false;
    }
    return true;
  }

 private:
  static constexpr int Nobody = -1;

  bool house(int pigeon) {
    for (const int hole : holesOf_[pigeon]) {
      if (std::exchange(seenBy_[hole], newcomer_) == newcomer_) continue;
      if (pigeonIn_[hole] != Nobody && !house(pigeonIn_[hole])) continue;
      pigeonIn_[hole] = pigeon;
      return true;
    }
    return false;
  }

  std::vector<std::vector<int>> holesOf_;
  std::vector<int> pigeonIn_;
  std::vector<int> seenBy_;
  int newcomer_ = 0;
};

}  // namespace

bool canMatchLines(int size, const std::vector<Square>& squares) {
  for (int pigeons = 0; pigeons < 2; ++pigeons) {
    for (int holes = pigeons + 1; holes < 4; ++holes) {
      Matching matching(size);
      for (const Square square : squares) {
        const std::array lines{square.row, square.col, risingOf(square), fallingOf(square, size)};
        matching.allow(lines[pigeons], lines[holes]);
      }
      if (!matching.housesAll()) return false;
    }
  }
  return true;
}

}  // namespace nqueens
