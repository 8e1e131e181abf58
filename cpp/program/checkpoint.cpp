#include "program/checkpoint.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <iomanip>
#include <map>
#include <sstream>

#include "program/numbers.hpp"
#include "program/output.hpp"

namespace nqueens::program {
namespace {

using std::to_string;

/// The JSON of each value, with no spaces. That is what the checksum is taken of, and a value is
/// right if it is the text that we would write, so little has to be parsed.
using Fields = std::map<std::string, std::string>;

constexpr std::array Summed{"size",  "queens", "blocked", "unique",
                            "shard", "method", "done",    "sum"};

/// Reads one JSON value less its spaces, and leaves the comma or brace that ends it.
std::string nextValue(std::istream& stream) {
  std::string value;
  int depth = 0;
  for (char next = 0; stream >> next;) {
    if (depth == 0 && (next == ',' || next == '}')) break;
    if (next == '[' || next == '{') ++depth;
    if (next == ']' || next == '}') --depth;
    if (std::string string; next == '"' && stream.unget() >> std::quoted(string)) {
      value += inQuotes(string);
    } else {
      value += next;
    }
  }
  stream.unget();
  return value;
}

/// Cuts a JSON object into its members. Anything else has none.
Fields fieldsOf(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::istringstream stream{std::string(text)};
  const auto nextMark = [&] { return (stream >> std::ws).get(); };
  Fields fields;
  int mark = nextMark();
  if (mark != '{') return {};
  do {
    std::string key;
    stream >> std::quoted(key);
    if (nextMark() != ':') return {};
    fields[key] = nextValue(stream);
    mark = nextMark();
  } while (mark == ',');
  return mark == '}' && nextMark() == EOF ? fields : Fields{};
}

/// Each run of digits, up to the first that does not fit.
template <class Number>
std::vector<Number> numbersIn(std::string text) {
  std::ranges::replace_if(text, [](char next) { return next < '0' || next > '9'; }, ' ');
  std::vector<Number> numbers;
  std::istringstream stream(text);
  for (Number number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

std::string pairOf(std::uint32_t first, std::uint32_t second) {
  return "[" + to_string(first) + "," + to_string(second) + "]";
}

Fields fieldsOf(const Request& request, const Done& done) {
  std::string ranges;
  for (const auto [begin, end] : done.ranges) {
    ranges += (ranges.empty() ? "" : ",") + pairOf(begin, end);
  }
  const Shard shard = request.shard.value_or(Shard{});
  return {{"format", inQuotes("nqueens-count")},
          {"size", to_string(request.size)},
          {"queens", "[]"},
          {"blocked", "[]"},
          {"unique", request.unique ? "true" : "false"},
          {"shard", pairOf(shard.index, shard.of)},
          {"method", inQuotes("colour-split")},
          {"done", "[" + ranges + "]"},
          {"sum", inQuotes(to_string(done.sum))}};
}

std::string checksumOf(Fields& fields) {
  std::string values;
  for (const char* name : Summed) values += (values.empty() ? "[" : ",") + fields[name];
  std::ostringstream digits;
  digits << std::hex << std::setfill('0') << std::setw(8)
         << fnv1a<std::uint32_t>(values + "]", 0x811C9DC5, 0x01000193);
  return inQuotes(digits.str());
}

/// Whatever is malformed comes out as something that is written differently.
Done doneOf(Fields& fields) {
  Done done;
  const std::vector<UnitId> bounds = numbersIn<UnitId>(fields["done"]);
  if (std::ranges::adjacent_find(bounds, std::greater_equal{}) == bounds.end()) {
    for (std::size_t end = 1; end < bounds.size(); end += 2) {
      done.ranges.push_back({bounds[end - 1], bounds[end]});
    }
  }
  for (const std::uint64_t sum : numbersIn<std::uint64_t>(fields["sum"])) done.sum = sum;
  return done;
}

std::string kindOf(Fields& job) {
  return job["unique"] == "true" ? "unique solutions" : "all solutions";
}

std::string partOf(Fields& job) {
  const std::vector<std::uint32_t> shard = numbersIn<std::uint32_t>(job["shard"]);
  if (shard.size() != 2) return "the shard " + job["shard"];
  if (shard[1] == 1) return "the whole count";
  return "shard " + to_string(shard[0]) + " of " + to_string(shard[1]);
}

/// Empty if the two count the same.
std::string differenceOf(Fields& stored, Fields& wanted) {
  const auto differs = [&](const char* name) { return stored[name] != wanted[name]; };
  if (stored.contains("rules")) return "under the rules " + stored["rules"] + ", not \"classic\"";
  if (differs("size")) return "a board of size " + stored["size"] + ", not " + wanted["size"];
  if (differs("queens")) return "a board with given queens";
  if (differs("blocked")) return "a board with blocked squares";
  if (differs("unique")) return kindOf(stored) + ", not " + kindOf(wanted);
  if (differs("shard")) return partOf(stored) + ", not " + partOf(wanted);
  return differs("method") ? "by the method " + stored["method"] : "";
}

[[noreturn]] void refuseDamage(const std::string& damage) {
  throw Refusal("The checkpoint is damaged: " + damage + ". Use an earlier one, or start again.");
}

[[noreturn]] void refuseField(const std::string& name) {
  refuseDamage("its '" + name + "' is missing or malformed");
}

}  // namespace

std::string writeCheckpoint(const Request& request, const Done& done) {
  Fields fields = fieldsOf(request, done);
  std::string text = R"({"format":)" + fields["format"] + R"(,"version":1,)";
  for (const char* name : Summed) text += inQuotes(name) + ":" + fields[name] + ",";
  return text + R"("checksum":)" + checksumOf(fields) + "}\n";
}

Done readCheckpoint(std::string_view text, const Request& request) {
  Fields stored = fieldsOf(text);
  Done done = doneOf(stored);
  Fields wanted = fieldsOf(request, done);
  if (stored["format"] != wanted["format"]) {
    throw Refusal(request.checkpoint.value_or("It") +
                  " is not a checkpoint, or is damaged. Name another file, or delete it.");
  }
  const unsigned version = numberIn<unsigned>(stored["version"]).value_or(0);
  if (version == 0) refuseField("version");
  // The later versions that there are so far are for other boards, which says more than a number.
  const bool hasOtherBoard = stored.contains("rules") ||
                             !numbersIn<unsigned>(stored["queens"] + stored["blocked"]).empty();
  if (version > 1 && !hasOtherBoard) {
    throw Refusal("The checkpoint has format version " + to_string(version) +
                  ", which this release does not read. Resume it with a newer release.");
  }
  if (version == 1 && stored["checksum"] != checksumOf(stored)) {
    refuseDamage("its checksum does not match");
  }
  if (const std::string difference = differenceOf(stored, wanted); !difference.empty()) {
    throw Refusal("The checkpoint is from another job: it counts " + difference + ".");
  }
  for (const char* name : {"done", "sum"}) {
    if (stored[name] != wanted[name]) refuseField(name);
  }
  return done;
}

}  // namespace nqueens::program
