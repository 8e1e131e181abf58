#include "solve/matching.hpp"

#include <algorithm>
#include <utility>

namespace nqueens {
namespace {

constexpr int Nobody = -1;

using Holes = std::vector<WideMask>;

Holes allHoles(const BitMatrix& choices) { return Holes(choices.words(), ~WideMask{0}); }

/// A pigeon or a hole on the path of a depth-first search, and the last hole reached from it.
struct Stop {
  int at = 0;
  int onTo = 0;
};

/// Houses pigeons by moving others along, in rounds that visit each hole once (Pothen and Fan).
class Housing {
 public:
  explicit Housing(const BitMatrix& choices)
      : choices_(choices),
        pigeonIn_(WideMaskBits * choices.words(), Nobody),
        empty_(allHoles(choices)) {}

  [[nodiscard]] const std::vector<int>& pigeonIn() const { return pigeonIn_; }

  Work houseAll(bool& areAllHoused) {
    std::vector<int> homeless;
    for (int pigeon = 0; pigeon < choices_.rows(); ++pigeon) {
      if (nextBit(choices_[pigeon]) != NoBit) homeless.push_back(pigeon);
    }
    int steps = 0;
    for (std::size_t before = 0; before != homeless.size() && !homeless.empty();) {
      before = homeless.size();
      unseen_ = allHoles(choices_);
      for (const int pigeon : std::exchange(homeless, {})) {
        isHoused_ = false;
        for (enter(pigeon); !path_.empty(); step()) {
          if (choices_.isPauseDue(++steps)) co_yield Pause{};
        }
        if (!isHoused_) homeless.push_back(pigeon);
      }
    }
    areAllHoused = homeless.empty();
  }

 private:
  void enter(int pigeon) {
    const int hole = firstShared(choices_[pigeon], empty_);
    path_.push_back({pigeon, std::max(hole, 0)});
    isHoused_ = hole != NoBit;
  }

  void step() {
    Stop& last = path_.back();
    if (isHoused_) {
      removeBit(empty_, last.onTo);
      pigeonIn_[last.onTo] = last.at;
      path_.pop_back();
      return;
    }
    last.onTo = firstShared(choices_[last.at], unseen_, last.onTo);
    if (last.onTo == NoBit) {
      path_.pop_back();
    } else {
      removeBit(unseen_, last.onTo);
      enter(pigeonIn_[last.onTo]);
    }
  }

  const BitMatrix& choices_;
  std::vector<int> pigeonIn_;
  Holes empty_;
  Holes unseen_;
  std::vector<Stop> path_;
  /// Whether the path ends at an empty hole, so that each pigeon on it moves on.
  bool isHoused_ = false;
};

/// A hole leads to the other choices of its pigeon, and an empty hole leads to every hole. A pigeon
/// can move only round a cycle, so within a strongly connected component. These are found by
/// Gabow's path-based search, which needs only to know whether two sets meet.
class Cycles {
 public:
  Cycles(BitMatrix& choices, const std::vector<int>& pigeonIn)
      : choices_(choices),
        pigeonIn_(pigeonIn),
        all_(allHoles(choices)),
        unseen_(all_),
        open_(all_.size()),
        earlier_(open_) {}

  Work removeOtherChoices() {
    int steps = 0;
    for (int hole = 0; hole != NoBit; hole = nextBit(unseen_, hole)) {
      for (enter(hole); !path_.empty(); step()) {
        if (choices_.isPauseDue(++steps)) co_yield Pause{};
      }
    }
  }

 private:
  [[nodiscard]] ConstBitRow leadsFrom(int hole) const {
    return pigeonIn_[hole] == Nobody ? ConstBitRow(all_) : choices_[pigeonIn_[hole]];
  }

  /// Makes the component before the last one the last.
  void dropBoundary() {
    const int end = boundaries_.back();
    boundaries_.pop_back();
    if (boundaries_.empty()) return;
    for (int place = boundaries_.back(); place < end; ++place) removeBit(earlier_, stack_[place]);
  }

  void enter(int hole) {
    const ConstBitRow leads = leadsFrom(hole);
    if (firstShared(leads, open_) == NoBit) {
      earlier_ = open_;
      boundaries_.push_back(std::ssize(stack_));
    } else {
      while (firstShared(leads, earlier_) != NoBit) dropBoundary();
    }
    removeBit(unseen_, hole);
    addBit(open_, hole);
    stack_.push_back(hole);
    path_.push_back({hole, 0});
  }

  void closeComponent() {
    const int first = boundaries_.back();
    for (int place = first; place < std::ssize(stack_); ++place) {
      const int pigeon = pigeonIn_[stack_[place]];
      if (pigeon == Nobody) continue;
      // What it leads to is in this component, or in one that is closed.
      const BitRow holes = choices_[pigeon];
      for (std::size_t word = 0; word < holes.size(); ++word) holes[word] &= open_[word];
    }
    for (; std::ssize(stack_) > first; stack_.pop_back()) removeBit(open_, stack_.back());
    dropBoundary();
  }

  void step() {
    Stop& last = path_.back();
    last.onTo = firstShared(leadsFrom(last.at), unseen_, last.onTo);
    if (last.onTo != NoBit) {
      enter(last.onTo);
      return;
    }
    if (stack_[boundaries_.back()] == last.at) closeComponent();
    path_.pop_back();
  }

  BitMatrix& choices_;
  const std::vector<int>& pigeonIn_;
  Holes all_;
  Holes unseen_;
  /// The holes of the components on the path, and of all those but the last.
  Holes open_;
  Holes earlier_;
  /// The open holes in order, and where among them each component begins.
  std::vector<int> stack_;
  std::vector<int> boundaries_;
  std::vector<Stop> path_;
};

}  // namespace

Work keepMatchable(BitMatrix& choices, bool& isMatchable) {
  Housing housing(choices);
  co_yield housing.houseAll(isMatchable);
  if (!isMatchable) co_return;
  Cycles cycles(choices, housing.pigeonIn());
  co_yield cycles.removeOtherChoices();
}

}  // namespace nqueens
