#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace nqueens {

/// The value of a text that is all digits, if it fits the unsigned type.
template <class Number>
std::optional<Number> numberIn(std::string_view text) {
  Number number = 0;
  const char* const begin = text.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
  const auto [end, error] = std::from_chars(begin, begin + text.size(), number);
  if (error != std::errc{} || end != begin + text.size()) return std::nullopt;
  return number;
}

/// FNV-1a, for checksums and the names of locks.
template <class Hash>
constexpr Hash fnv1a(std::string_view text, Hash basis, Hash prime) {
  for (const char byte : text) basis = (basis ^ static_cast<unsigned char>(byte)) * prime;
  return basis;
}

}  // namespace nqueens
