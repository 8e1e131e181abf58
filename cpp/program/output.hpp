#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace nqueens::program {

/// The exit statuses of the `nqueens` command.
enum Status : std::uint8_t { Success = 0, BadInput = 2, Failed = 4 };

/// A fault of the input. Any other exception is one of the machine, such as a full disk.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The refusal of a number that is beyond its limit.
struct TooLarge : Refusal {
  using Refusal::Refusal;
};

/// One line that cannot steer a terminal. Escapes are JSON's, so JSON stays valid.
[[nodiscard]] std::string visible(std::string_view text);

/// In double quotes, with those inside it escaped.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// As in 1:05:09.
[[nodiscard]] std::string clockOf(double seconds);

/// A line for people, on standard error.
void tell(std::string_view line);

/// A result, on standard output. Throws if it cannot be written, unless the reader has gone.
void print(std::string_view line);

}  // namespace nqueens::program
