#include "board/cnf.hpp"

#include <initializer_list>
#include <span>

#include "rules/rulebook.hpp"

namespace nqueens {
namespace {

/// A clause for each attacking pair suits solvers best, but their number grows as the size cubed.
constexpr int LargestPairwise = 64;
static_assert(LargestPairwise >= MaxRulesSize, "Only classic attacks all lie along lines.");

class Encoder {
 public:
  explicit Encoder(const Board& board) : rules_(board), size_(board.size) {
    cnf_.variables = size_ * size_;
    std::vector<bool> isBlocked(cnf_.variables + 1);
    for (const Square queen : board.queens) add({variableOf(queen)});
    for (const Square square : board.blocked) {
      add({-variableOf(square)});
      isBlocked[variableOf(square)] = true;
    }
    for (int row = 0; row < size_; ++row) {
      for (int col = 0; col < size_; ++col) {
        if (!isBlocked[variableOf({row, col})]) open_.push_back({row, col});
      }
    }
  }

  Cnf encode() && {
    const int filledFamilies = rules_.hasRegions() ? 3 : 2;
    for (int family = 0; family < rules_.familyCount(); ++family) {
      std::vector<std::vector<int>> lines(2 * size_);
      for (const Square square : open_) {
        lines[rules_.lineOf(family, square)].push_back(variableOf(square));
      }
      for (int line = 0; line < std::ssize(lines); ++line) {
        if (family < filledFamilies && line < size_) addClause(lines[line]);
        if (size_ > LargestPairwise) allowOneOf(lines[line]);
      }
    }
    if (size_ <= LargestPairwise) forbidPairs();
    return std::move(cnf_);
  }

 private:
  [[nodiscard]] int variableOf(Square square) const { return square.row * size_ + square.col + 1; }

  void addClause(std::span<const int> clause) {
    cnf_.literals.insert(cnf_.literals.end(), clause.begin(), clause.end());
    cnf_.literals.push_back(0);
    ++cnf_.clauses;
  }

  void add(std::initializer_list<int> clause) { addClause({clause.begin(), clause.size()}); }

  void forbidPairs() {
    for (auto a = open_.begin(); a != open_.end(); ++a) {
      for (auto b = a + 1; b != open_.end(); ++b) {
        if (rules_.lineBetween(*a, *b)) add({-variableOf(*a), -variableOf(*b)});
      }
    }
  }

  /// Sinz's sequential encoding, 2005. Each helper is true exactly if the line has a queen so far,
  /// so that helpers add no models.
  void allowOneOf(const std::vector<int>& line) {
    int soFar = line.empty() ? 0 : line.front();
    for (std::size_t place = 1; place < line.size(); ++place) {
      const int queen = line[place];
      add({-soFar, -queen});
      if (place + 1 == line.size()) return;
      const int helper = ++cnf_.variables;
      add({-soFar, helper});
      add({-queen, helper});
      add({-helper, soFar, queen});
      soFar = helper;
    }
  }

  Rulebook rules_;
  int size_;
  std::vector<Square> open_;
  Cnf cnf_;
};

}  // namespace

Cnf cnfOf(const Board& board) { return Encoder(board).encode(); }

}  // namespace nqueens
