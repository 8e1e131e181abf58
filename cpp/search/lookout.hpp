#pragma once

#include "search/enumerator.hpp"

namespace nqueens {

/// Keeps an enumerator out of hopeless subtrees. When a search has long found nothing, it asks
/// `decide` about the first queens on the board, then about one more, and so on, and takes back any
/// queen that leaves no solution. A search that keeps finding solutions pays nothing for this.
class Lookout {
 public:
  /// `patience` is how many tries it lets pass with no solution.
  explicit Lookout(std::int64_t patience = 1 << 16) : patience_(patience), triesLeft_(patience) {}

  /// As the enumerator's own. Each question takes a share of `budget`, and may overdraw it.
  [[nodiscard]] bool findNext(Enumerator& search, std::int64_t& budget);

 private:
  void ask(Enumerator& search);

  std::int64_t patience_;
  std::int64_t triesLeft_;
  /// Any fewer than `cleared_` of these queens, from the top, are not worth asking about.
  std::array<int, MaskBits> cols_{};
  int cleared_ = 0;
};

}  // namespace nqueens
