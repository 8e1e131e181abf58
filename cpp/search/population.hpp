#pragma once

#include <optional>
#include <span>

#include "search/arrangement.hpp"

namespace nqueens {

/// One of the many boards that a search keeps at once.
struct Individual {
  Columns columns{};
  int conflicts = 0;
  /// For selection by chance: the weights of this individual and of all before it, added up.
  /// Each weighs 1, unless the policy's `begin` says otherwise.
  double weightSoFar = 0;
};

/// How the latest child was made, as far as that has got.
struct Breeding {
  /// Places in the population.
  std::array<int, 2> parents{};
  /// How many lines come from the first parent. It is 0 until they are joined.
  int cut = 0;
  /// The queen who was moved, if `from` is not `to`.
  Square from{};
  Square to{};
};

/// What the policy of a PopulationSearch works with.
struct Nursery {
  std::span<const Individual> members;
  /// Room for the next generation, of which `childCount` are there.
  std::span<Individual> children;
  int& childCount;
  Breeding& breeding;
  /// Scores an individual, and is the board on show.
  Arrangement& board;
  Random& random;
};

/// The conflicts of one generation.
struct Standard {
  int fewest = 0;
  int total = 0;
};

}  // namespace nqueens
