#pragma once

#include <concepts>
#include <span>
#include <type_traits>
#include <utility>
#include <variant>

// CMake writes this. It includes every header in algorithms/, and counts them.
#include "all_algorithms.hpp"
#include "search/population.hpp"

namespace nqueens {

template <int... Number>
std::variant<typename Registered<static_cast<Algorithm>(Number)>::Search...> variantOf(
    std::integer_sequence<int, Number...>);

using AnySearch = decltype(variantOf(std::make_integer_sequence<int, AlgorithmCount>()));

/// It keeps many boards, in a room that its trace holds for it and passes to `step`.
template <class Search>
concept KeepsPopulation = requires(Search search, std::span<Individual> room) {
  { search.roomNeeded() } -> std::same_as<int>;
  { search.step(room) } -> std::same_as<Action>;
};

/// An algorithm that goes row by row, one step at a time. It is made from a Board.
template <class Search>
concept Traceable = std::is_trivially_copyable_v<Search> && requires(Search search, Step& step) {
  // What JavaScript calls it.
  { Search::name() } -> std::convertible_to<const char*>;
  // Takes a step and says only what and where; `explain` adds the rest, if it is wanted.
  requires KeepsPopulation<Search> || std::same_as<decltype(search.step()), Action>;
  search.explain(step);
  { search.outcome() } -> std::same_as<Outcome>;
  // Its own copy, which is all that it knows of who attacks whom.
  { search.rules() } -> std::same_as<const Rulebook&>;
  // Without the given ones.
  { search.placedQueens() } -> std::same_as<std::span<const Square>>;
  // How often its listing would have asked whether two squares attack each other.
  { search.checks() } -> std::same_as<std::uint64_t>;
};

/// A local search also takes options: `attempts`, and those whose defaults `usual` gives.
template <class Search>
concept Local = std::is_constructible_v<Search, Board, StepsOptions> && requires(int size) {
  { Search::usual(size) } -> std::same_as<StepsOptions>;
};

struct AlgorithmInfo {
  const char* name;
  bool isLocal;
  bool takesStart;
  StepsOptions (*usual)(int size);
  AnySearch (*start)(const Board& board, const StepsOptions& options);
};

/// Indexed by Algorithm.
std::span<const AlgorithmInfo> algorithms();

}  // namespace nqueens
