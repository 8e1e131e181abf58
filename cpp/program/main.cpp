#include <algorithm>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "program/commands.hpp"
#include "program/output.hpp"

namespace {

using namespace nqueens::program;

bool has(std::span<char*> words, std::string_view word) {
  return std::ranges::find(words.subspan(1), word) != words.end();
}

Status run(std::span<char*> words) {
  if (words.size() == 1) {
    std::fprintf(stderr, "%s\n", help().c_str());
    return BadInput;
  }
  if (has(words, "--help") || has(words, "-h")) {
    print(help());
  } else if (has(words, "--version") || has(words, "-v")) {
    print(NQUEENS_VERSION);
  } else {
    const Request request = readArguments(words);
    (request.estimate ? runEstimate : runCount)(request);
  }
  return Success;
}

}  // namespace

int main(int count, char** arguments) {
  // A closed pipe or a limit on the size of files is then an error of one write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const std::span words(arguments, count);
  const auto report = [&](const char* code, const std::string& message) {
    tell(has(words, "--json")
             ? R"({"error":)" + inQuotes(code) + R"(,"message":)" + inQuotes(message) + "}"
             : "nqueens-count: " + message);
    return code == std::string_view("failed") ? Failed : BadInput;
  };
  try {
    return run(words);
  } catch (const TooLarge& refusal) {
    return report("too-large", refusal.what());
  } catch (const Refusal& refusal) {
    return report("invalid-input", refusal.what());
  } catch (const std::bad_alloc&) {
    return report("failed", "Memory ran out. Use fewer --threads, or find more memory.");
  } catch (const std::system_error& error) {
    return report("failed", "The threads could not be started: " + error.code().message() +
                                ". Use fewer --threads.");
  } catch (const std::exception& error) {
    return report("failed", error.what());
  }
}
