#include "search/algorithms.hpp"

#include <array>

namespace nqueens {
namespace {

template <class Search>
AnySearch start(const Board& board, [[maybe_unused]] std::uint32_t seed) {
  if constexpr (Local<Search>) {
    return Search(board, seed);
  } else {
    return Search(board);
  }
}

template <Traceable... Search>
constexpr auto tableOf(std::type_identity<std::variant<Search...>>) {
  return std::array{AlgorithmInfo{Search::name(), Local<Search>, start<Search>}...};
}

constexpr auto Table = tableOf(std::type_identity<AnySearch>{});

}  // namespace

std::span<const AlgorithmInfo> algorithms() { return Table; }

}  // namespace nqueens
