#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nqueens/solve.hpp"
#include "solve/remainder.hpp"
#include "support/random.hpp"

namespace nqueens {

/// A complete search for a queen on each of some rows and columns of a classic board. It knows only
/// their squares, so the size of the board does not matter.
///
/// From each dead end it learns which of its queens were to blame, and jumps back over the others
/// (Marques-Silva and Sakallah, 1999). So parts of a board that have little to do with each other
/// add their work, where backtracking would multiply it.
///
/// A **claim** is 2s for "square s has a queen", and 2s + 1 for "it has none". A **clause** is a
/// list of claims of which one must hold: the squares of a required line, or a lesson.
class LearningSearch {
 public:
  LearningSearch(const Remainder& remainder, Random& random);

  /// Adds an empty row or column, as `linesThrough` numbers them. All that was learnt still holds.
  void require(int line);
  /// Works until a pause is due. Returns false once there is a verdict on the lines so far.
  bool advance();

  [[nodiscard]] int squareCount() const { return std::ssize(spots_); }
  [[nodiscard]] Verdict verdict() const { return verdict_; }
  /// If the verdict is Solved, each required line has one of these.
  [[nodiscard]] std::vector<Square> queens() const;

 private:
  static constexpr int None = -1;

  struct Spot {
    std::array<int, 4> lines{};
    /// How many guesses stood when a claim about it was made.
    int depth = 0;
    /// The clause that forced that claim, or the complement of the claim of an attacker.
    int reason = 0;
    /// The latest memory that has a queen on it. Trying her first restores what a jump has undone.
    int favour = 0;
    bool isBlamed = false;
  };

  struct Tally {
    int free = 0;
    /// The XOR of the free squares' claims, which names the last of them.
    int last = 0;
    /// It grows with each dead end that the line has a part in, and is 0 if it is not required.
    float weight = 0;
  };

  [[nodiscard]] int depth() const { return std::ssize(guessedAt_); }
  [[nodiscard]] bool holds(int claim) const { return holds_[claim] != 0; }
  [[nodiscard]] bool fails(int claim) const { return holds(claim ^ 1); }

  void tally(int queen, int change);
  void make(int claim, int reason);
  void undoTo(int length);
  void jumpTo(int depth);
  void restart();
  void remember();
  void checkLine(int line);
  void checkLessons(int failed);
  void propagate(int claim);
  void blame(int claim);
  void blameReason(int reason);
  int makeRoom();
  void learn();
  void guess();

  const Remainder& remainder_;
  Random& random_;
  int size_;
  Verdict verdict_ = Verdict::Solved;
  int work_ = 0;
  std::int64_t deadEnds_ = 0;
  std::int64_t restartAt_ = 0;
  std::vector<Spot> spots_;
  /// For each row and column.
  std::vector<Tally> tallies_;
  std::vector<int> required_;
  /// The known squares of every line, and then a ring of lessons.
  std::vector<std::vector<int>> clauses_;
  int oldest_;
  /// For each claim: whether it holds, and the lessons that have it as one of their first two. A
  /// lesson can force nothing until one of those fails (Moskewicz and others, 2001).
  std::vector<std::uint8_t> holds_;
  std::vector<std::vector<int>> watchers_;
  /// The claims that hold, in order, and where among them each guess is.
  std::vector<int> trail_;
  std::vector<int> guessedAt_;
  int propagated_ = 0;
  /// The queens are remembered whenever the trail is longer than it has been since a restart.
  int furthest_ = 0;
  int memories_ = 0;
  /// At a dead end: a claim that is forced but fails, and what forces it.
  int denied_ = None;
  int deniedReason_ = 0;
  /// While learning: the failed claims from before the last guess, and how many since are blamed.
  std::vector<int> lesson_;
  int unexplained_ = 0;
};

}  // namespace nqueens
