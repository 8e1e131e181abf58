#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>
#include <version>

#ifdef __cpp_lib_jthread
#include <stop_token>
#endif

#include "nqueens/board.hpp"

namespace nqueens {

/// The number of solutions, computed on the calling thread.
[[nodiscard]] std::uint64_t count(const Board& board);

/// The number of solutions of the empty board, with turns and mirrors counted as one.
[[nodiscard]] std::uint64_t countUnique(int size);

/// For each square in reading order, the number of solutions with a queen on it. It takes any board
/// up to MaxRulesSize.
[[nodiscard]] std::vector<std::uint64_t> heat(const Board& board);

// Before release 20, libc++ has no std::stop_token.
#ifdef __cpp_lib_jthread

struct CountProgress {
  /// From 0 to 1, by estimated time. It never falls, and is 1 only in a finished count's last call.
  double fraction = 0;
  /// The solutions found so far. `heat` leaves it at 0.
  std::uint64_t found = 0;
};

struct CountOptions {
  /// From 1 to MaxThreads.
  int threads = 1;
  /// Called on the calling thread, about ten times a second. What it throws ends the count.
  std::function<void(const CountProgress&)> onProgress{};
  std::stop_token stop{};
};

/// These give nothing if they are stopped. Their threads have ended when they return or throw.
[[nodiscard]] std::optional<std::uint64_t> count(const Board& board, const CountOptions& options);
[[nodiscard]] std::optional<std::uint64_t> countUnique(int size, const CountOptions& options);
/// Not an overload, so that `heat` can be passed to a template by its name.
[[nodiscard]] std::optional<std::vector<std::uint64_t>> heatOnThreads(const Board& board,
                                                                      const CountOptions& options);

#endif

}  // namespace nqueens
