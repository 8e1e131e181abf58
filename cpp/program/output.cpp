#include "program/output.hpp"

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <iomanip>
#include <sstream>
#include <system_error>

namespace nqueens::program {
namespace {

/// Controls, line breaks, and the marks that reorder text.
bool steers(unsigned code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x61C || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/// The code and length of the first character, if it is UTF-8 of two or three bytes. Any other byte
/// stands alone, and above ASCII counts as the replacement character.
std::pair<unsigned, std::size_t> firstOf(std::string_view text) {
  const auto byte = [&](std::size_t index) -> unsigned {
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
  };
  const auto follows = [&](std::size_t index) { return byte(index) >> 6 == 2; };
  if (byte(0) >> 5 == 6 && follows(1)) return {((byte(0) % 32) << 6) | (byte(1) % 64), 2};
  if (byte(0) >> 4 == 14 && follows(1) && follows(2)) {
    return {((byte(0) % 16) << 12) | ((byte(1) % 64) << 6) | (byte(2) % 64), 3};
  }
  return {byte(0) < 0x80 ? byte(0) : 0xFFFD, 1};
}

}  // namespace

std::string visible(std::string_view text) {
  std::ostringstream line;
  line << std::hex << std::setfill('0');
  while (!text.empty()) {
    const auto [code, length] = firstOf(text);
    if (steers(code)) {
      line << "\\u" << std::setw(4) << code;
    } else {
      line << text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return line.str();
}

std::string inQuotes(std::string_view text) {
  std::ostringstream line;
  line << std::quoted(text);
  return line.str();
}

std::string clockOf(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  std::ostringstream text;
  text << whole / 3600 << std::setfill('0') << ':' << std::setw(2) << whole / 60 % 60 << ':'
       << std::setw(2) << whole % 60;
  return text.str();
}

void tell(std::string_view line) { std::fputs((visible(line) + '\n').c_str(), stderr); }

void print(std::string_view line) {
  const bool isWritten = std::puts(std::string(line).c_str()) != EOF && std::fflush(stdout) == 0;
  if (isWritten || errno == EPIPE) return;
  throw std::runtime_error(
      "The output could not be written: " + std::generic_category().message(errno) + ".");
}

}  // namespace nqueens::program
