#pragma once

#include <map>
#include <string>
#include <string_view>

namespace nqueens {

/// The text of each value of a JSON object, without the spaces between its tokens.
using JsonFields = std::map<std::string, std::string>;

/// Cuts an object into its members, and leaves the values unchecked. Anything else has none.
[[nodiscard]] JsonFields jsonFieldsOf(std::string_view text);

}  // namespace nqueens
