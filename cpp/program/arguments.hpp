#pragma once

#include <optional>
#include <span>
#include <string>

#include "count/job.hpp"

namespace nqueens::program {

struct Request {
  int size = 0;
  bool unique = false;
  std::optional<Shard> shard{};
  std::optional<int> threads{};
  std::optional<std::string> checkpoint{};
  bool estimate = false;
  /// The most time that an estimate may take.
  std::optional<int> seconds{};
  bool json = false;
};

[[nodiscard]] std::string help();

/// Takes the words that `main` gets, and may reorder them. Throws a Refusal.
[[nodiscard]] Request readArguments(std::span<char*> words);

}  // namespace nqueens::program
