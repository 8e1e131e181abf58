#pragma once

#include <string>
#include <string_view>

#include "parallel/ledger.hpp"
#include "program/arguments.hpp"

// The format is in docs/formats.md. This is its part for the empty classic board.

namespace nqueens::program {

/// The same bytes as the `nqueens` command would write.
[[nodiscard]] std::string writeCheckpoint(const Request& request, const Done& done);

/// Throws a Refusal unless the text is a whole checkpoint of the count that is requested.
[[nodiscard]] Done readCheckpoint(std::string_view text, const Request& request);

}  // namespace nqueens::program
