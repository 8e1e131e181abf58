#include "program/arguments.hpp"

#include <getopt.h>

#include <array>

#include "program/output.hpp"
#include "support/numbers.hpp"

namespace nqueens::program {
namespace {

constexpr int MostSeconds = 7 * 24 * 3600;

/// Above every letter, so that getopt tells these from short options.
enum Name : std::uint16_t { Threads = 256, Part, Checkpoint, Unique, Estimate, Seconds, Json };

constexpr std::array<option, 8> Options{{
    {"threads", required_argument, nullptr, Threads},
    {"shard", required_argument, nullptr, Part},
    {"checkpoint", required_argument, nullptr, Checkpoint},
    {"unique", no_argument, nullptr, Unique},
    {"estimate", no_argument, nullptr, Estimate},
    {"seconds", required_argument, nullptr, Seconds},
    {"json", no_argument, nullptr, Json},
    {},
}};

std::string spelt(int name) { return std::string("--") + Options.at(name - Threads).name; }

int wholeNumber(const std::string& name, std::string_view text, unsigned most) {
  const unsigned number = numberIn<unsigned>(text).value_or(0);
  if (number >= 1 && number <= most) return static_cast<int>(number);
  throw Refusal(name + " must be a whole number from 1 to " + std::to_string(most) + ", not " +
                inQuotes(text) + ".");
}

int sizeOf(std::string_view text) {
  if (numberIn<std::uint64_t>(text) > std::uint64_t{MaxCountSize}) {
    throw TooLarge("Size " + std::string(text) + " is too large: the sizes are from 1 to " +
                   std::to_string(MaxCountSize) + ".");
  }
  return wholeNumber("The size", text, MaxCountSize);
}

Shard shardOf(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = numberIn<std::uint32_t>(text.substr(0, slash));
  const auto of = numberIn<std::uint32_t>(text.substr(slash + 1));
  if (slash != std::string_view::npos && index && of && *index < *of) return {*index, *of};
  throw Refusal("--shard must be I/K, with I from 0 to K - 1, such as 0/4. " + inQuotes(text) +
                " is not.");
}

/// Says what getopt has objected to. `word` is the last that it has passed.
[[noreturn]] void refuseOption(const std::string& word) {
  if (optopt >= Threads) {
    const bool takesValue = Options.at(optopt - Threads).has_arg == required_argument;
    throw Refusal(spelt(optopt) + (takesValue ? " needs a value." : " takes no value."));
  }
  if (optopt >= '0' && optopt <= '9') throw Refusal("The size cannot be negative.");
  std::string accepted = spelt(Threads);
  for (int name = Threads + 1; name <= Json; ++name) accepted += ", " + spelt(name);
  throw Refusal("There is no option " +
                (optopt == 0 ? word : std::string{'-', static_cast<char>(optopt)}) +
                ". The options are " + accepted + ".");
}

void setValue(Request& request, int name, std::string_view value) {
  if (value.empty() || value.starts_with("--")) throw Refusal(spelt(name) + " needs a value.");
  if (name == Threads) request.threads = wholeNumber(spelt(name), value, MaxThreads);
  if (name == Seconds) request.seconds = wholeNumber(spelt(name), value, MostSeconds);
  if (name == Part) request.shard = shardOf(value);
  if (name == Checkpoint) request.checkpoint = value;
}

void checkTogether(const Request& request) {
  if (request.checkpoint == "-") {
    throw Refusal(
        "--checkpoint needs a file, as it is read and then rewritten. For one named -, write ./-");
  }
  if (request.unique && request.shard) {
    throw Refusal(
        "--unique cannot go with --shard: symmetry classes do not divide into parts. Leave one "
        "out.");
  }
  if (request.estimate && request.checkpoint) {
    throw Refusal("--estimate cannot go with --checkpoint, as it saves nothing. Leave one out.");
  }
  if (request.seconds && !request.estimate) throw Refusal("--seconds is for --estimate alone.");
}

}  // namespace

std::string help() {
  return R"(Usage: nqueens-count N [OPTIONS]

Counts the solutions of the empty board of size N, from 1 to )" +
         std::to_string(MaxCountSize) + R"(.

  --threads T        Threads to count on. The default is one per usable core.
  --checkpoint FILE  Save progress in FILE, and resume from it if it is there.
  --shard I/K        Count part I of K, from 0. `nqueens merge` adds the parts.
  --unique           Treat turns and mirrors as one solution.
  --estimate         Do not count: time a sample, and print the core-hours.
  --seconds S        The most time that --estimate may take.
  --json             Print JSON.
  --help, --version

Examples:
  nqueens-count 18
  nqueens-count 24 --estimate
  nqueens-count 24 --shard 7/256 --checkpoint 24-7.json

Exit status: 0 done, 2 bad input, 4 any other failure.)";
}

Request readArguments(std::span<char*> words) {
  Request request;
  const int count = static_cast<int>(words.size());
  opterr = 0;
  for (int name = 0; (name = getopt_long(count, words.data(), "", Options.data(), nullptr)) >= 0;) {
    switch (name) {
      case '?': refuseOption(words[optind - 1]);
      case Unique: request.unique = true; break;
      case Estimate: request.estimate = true; break;
      case Json: request.json = true; break;
      default: setValue(request, name, optarg);
    }
  }
  if (optind == count) throw Refusal("A size is needed, as in: nqueens-count 18");
  request.size = sizeOf(words[optind]);
  if (optind + 1 < count) {
    throw Refusal("There is one size to a count, and " + inQuotes(words[optind + 1]) +
                  " comes after it.");
  }
  checkTogether(request);
  return request;
}

}  // namespace nqueens::program
