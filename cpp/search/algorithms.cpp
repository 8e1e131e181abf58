#include "search/algorithms.hpp"

#include <array>

namespace nqueens {
namespace {

template <class Search>
AnySearch start(const Board& board, [[maybe_unused]] const StepsOptions& options) {
  if constexpr (Local<Search>) {
    return Search(board, options);
  } else {
    return Search(board);
  }
}

template <class Search>
StepsOptions usual([[maybe_unused]] int size) {
  if constexpr (Local<Search>) {
    StepsOptions options = Search::usual(size);
    options.attempts = UsualAttempts;
    return options;
  } else {
    return {};
  }
}

template <Traceable... Search>
constexpr auto tableOf(std::type_identity<std::variant<Search...>>) {
  return std::array{AlgorithmInfo{Search::name(), Local<Search>,
                                  Local<Search> && !KeepsPopulation<Search>, usual<Search>,
                                  start<Search>}...};
}

constexpr auto Algorithms = tableOf(std::type_identity<AnySearch>{});

}  // namespace

std::span<const AlgorithmInfo> algorithms() { return Algorithms; }

}  // namespace nqueens
