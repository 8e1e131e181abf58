#pragma once

#include <concepts>
#include <span>
#include <type_traits>
#include <variant>

#include "search/algorithms/annealing.hpp"
#include "search/algorithms/arc_consistency.hpp"
#include "search/algorithms/backtracking.hpp"
#include "search/algorithms/forward_checking.hpp"
#include "search/algorithms/min_conflicts.hpp"
#include "search/algorithms/most_constrained.hpp"
#include "search/algorithms/permutations.hpp"

namespace nqueens {

/// In the order of the enum Algorithm.
using AnySearch =
    std::variant<Backtracking, Permutations, LookAhead<ForwardChecking>, LookAhead<MostConstrained>,
                 LookAhead<ArcConsistency>, LocalSearch<MinConflicts>, LocalSearch<Annealing>>;

/// An algorithm that goes row by row, one step at a time. It is made from a Board.
template <class Search>
concept Traceable = std::is_trivially_copyable_v<Search> && requires(Search search, Step& step) {
  // What JavaScript calls it.
  { Search::name() } -> std::convertible_to<const char*>;
  // Takes a step and says only what and where; `explain` adds the rest, if it is wanted.
  { search.step() } -> std::same_as<Action>;
  search.explain(step);
  { search.outcome() } -> std::same_as<Outcome>;
  // Without the given ones.
  { search.placedQueens() } -> std::same_as<std::span<const Square>>;
  // How often its listing would have asked whether two squares attack each other.
  { search.checks() } -> std::same_as<std::uint64_t>;
};

/// A local search also takes a seed.
template <class Search>
concept Local = std::is_constructible_v<Search, Board, std::uint32_t>;

struct AlgorithmInfo {
  const char* name;
  bool isLocal;
  AnySearch (*start)(const Board& board, std::uint32_t seed);
};

/// Indexed by Algorithm.
std::span<const AlgorithmInfo> algorithms();

}  // namespace nqueens
