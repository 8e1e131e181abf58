#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace nqueens::program {

/// What this process may use.
struct Machine {
  int cores = 1;
  std::uint64_t bytes = 0;
  /// What sets that limit on memory, as the subject of a sentence.
  std::string limiter{};
};

/// Heeds affinity, control groups and `ulimit`. Linux's files are looked for under `root`.
[[nodiscard]] Machine thisMachine(const std::filesystem::path& root = "/");

/// The threads that are wanted, or by default one for each core as far as memory goes. Throws if
/// memory is short.
[[nodiscard]] int chooseThreads(const Machine& machine, std::optional<int> wanted,
                                const std::function<std::uint64_t(int threads)>& bytesFor);

}  // namespace nqueens::program
