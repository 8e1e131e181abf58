#include "support/json.hpp"

namespace nqueens {
namespace {

constexpr std::string_view Spaces = " \t\r\n";

/// Takes the text up to the next of these marks that is outside all brackets and strings, or else
/// all of it.
std::string takeUntil(std::string_view marks, std::string_view& text) {
  std::string taken;
  int depth = 0;
  bool isInString = false;
  bool isEscaped = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char next = text.front();
    if (isInString) {
      isInString = isEscaped || next != '"';
      isEscaped = !isEscaped && next == '\\';
    } else {
      if (depth == 0 && marks.find(next) != std::string_view::npos) break;
      if (Spaces.find(next) != std::string_view::npos) continue;
      if (next == '[' || next == '{') ++depth;
      if (next == ']' || next == '}') --depth;
      isInString = next == '"';
    }
    taken += next;
  }
  return taken;
}

bool skip(std::string_view mark, std::string_view& text) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(mark.size());
  return true;
}

}  // namespace

JsonFields jsonFieldsOf(std::string_view text) {
  skip("\xEF\xBB\xBF", text);
  if (!takeUntil("{", text).empty() || !skip("{", text)) return {};
  JsonFields fields;
  do {
    const std::string key = takeUntil(":", text);
    const bool isQuoted = key.size() >= 2 && key.front() == '"' && key.back() == '"';
    if (!isQuoted || !skip(":", text)) return {};
    fields[key.substr(1, key.size() - 2)] = takeUntil(",}", text);
  } while (skip(",", text));
  return skip("}", text) && takeUntil("", text).empty() ? fields : JsonFields{};
}

}  // namespace nqueens
