#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "count/books/ledger.hpp"

// The format is in docs/formats.md.

namespace nqueens {

/// What is counted. The board's squares are sorted and distinct, and its regions are numbered in
/// reading order, so that equal counts look equal.
struct CountSpec {
  Board board;
  bool unique = false;
  Shard shard{};
};

struct Checkpoint {
  CountSpec spec;
  Method method = Method::ColourSplit;
  Done done{};
};

/// JSON, on one line.
[[nodiscard]] std::string writeCheckpoint(const Checkpoint& checkpoint);

struct CheckpointReading {
  std::optional<Checkpoint> checkpoint{};
  /// Why it is refused, in sentences. A text that is no checkpoint at all has neither.
  std::string fault{};
};

/// Takes every version. What it gives is safe to make a job of.
[[nodiscard]] CheckpointReading readCheckpoint(std::string_view text);

/// The same, for a count that is to go on from it.
[[nodiscard]] CheckpointReading readCheckpoint(std::string_view text, const CountSpec& wanted);

/// Why this is not a shard of the same count as another, in words that begin with "it". Empty if it
/// is one.
[[nodiscard]] std::string mismatchOf(const Checkpoint& shard, const Checkpoint& other);

/// The count, or the shard's share of it, if it is finished.
[[nodiscard]] std::optional<std::uint64_t> answerOf(const Checkpoint& checkpoint);

}  // namespace nqueens
