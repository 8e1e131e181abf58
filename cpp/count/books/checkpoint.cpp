// A value is right if it is the text that we would write for what we read in it. So reading only
// has to pick out numbers and names, and writing is the one definition of the format.

#include "count/books/checkpoint.hpp"

#include <algorithm>
#include <array>

#include "board/geometry.hpp"
#include "support/json.hpp"
#include "support/numbers.hpp"

namespace nqueens {
namespace {

using std::to_string;

constexpr unsigned Version = 4;
constexpr const char* Format = R"("nqueens-count")";

/// The fields that the checksum covers, in its order.
constexpr std::array Summed{"size",   "queens", "blocked", "rules", "regions",
                            "unique", "shard",  "method",  "done",  "sum"};

std::string quoted(const std::string& word) { return '"' + word + '"'; }

std::string bracketed(const std::string& items) { return '[' + items + ']'; }

const char* nameOf(Method method) { return MethodNames[static_cast<int>(method)]; }

std::string pairOf(std::uint32_t first, std::uint32_t second) {
  return to_string(first) + "," + to_string(second);
}

template <class Items>
std::string listOf(const Items& items, auto textOf) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : ",").append(textOf(item));
  return bracketed(list);
}

JsonFields fieldsOf(const Checkpoint& checkpoint) {
  const auto& [board, unique, shard] = checkpoint.spec;
  const auto flattened = [](Square square) { return pairOf(square.row, square.col); };
  const auto nested = [](ParcelRange range) { return bracketed(pairOf(range.begin, range.end)); };
  JsonFields fields;
  fields["size"] = to_string(board.size);
  fields["queens"] = listOf(board.queens, flattened);
  fields["blocked"] = listOf(board.blocked, flattened);
  fields["rules"] = quoted(ruleSetOf(board.rules).name);
  fields["regions"] = listOf(board.regions, [](int region) { return to_string(region); });
  fields["unique"] = unique ? "true" : "false";
  fields["shard"] = bracketed(pairOf(shard.index, shard.of));
  fields["method"] = quoted(nameOf(checkpoint.method));
  fields["done"] = listOf(checkpoint.done.ranges, nested);
  fields["sum"] = quoted(to_string(checkpoint.done.sum));
  return fields;
}

std::string checksumOf(JsonFields& fields) {
  std::vector<std::string> values;
  for (const char* name : Summed) {
    if (!fields[name].empty()) values.push_back(fields[name]);
  }
  const auto hash = fnv1a<std::uint32_t>(listOf(values, std::identity{}), 0x811C9DC5, 0x01000193);
  std::string digits;
  for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) % 16];
  return quoted(digits);
}

/// Each run of digits. One that does not fit is 0.
template <class Number>
std::vector<Number> numbersIn(std::string_view text) {
  constexpr std::string_view Digits = "0123456789";
  std::vector<Number> numbers;
  for (std::size_t begin = text.find_first_of(Digits); begin < text.size();) {
    const std::size_t end = text.find_first_not_of(Digits, begin);
    numbers.push_back(numberIn<Number>(text.substr(begin, end - begin)).value_or(0));
    begin = text.find_first_of(Digits, end);
  }
  return numbers;
}

std::vector<Square> squaresIn(std::string_view text) {
  const std::vector<int> numbers = numbersIn<int>(text);
  std::vector<Square> squares;
  for (std::size_t col = 1; col < numbers.size(); col += 2) {
    squares.push_back({numbers[col - 1], numbers[col]});
  }
  return squares;
}

/// None, unless they ascend without touching.
std::vector<ParcelRange> rangesIn(std::string_view text) {
  const std::vector<ParcelId> bounds = numbersIn<ParcelId>(text);
  if (std::ranges::adjacent_find(bounds, std::greater_equal{}) != bounds.end()) return {};
  std::vector<ParcelRange> ranges;
  for (std::size_t end = 1; end < bounds.size(); end += 2) {
    ranges.push_back({bounds[end - 1], bounds[end]});
  }
  return ranges;
}

/// Whatever is malformed comes out as something that is written differently.
Checkpoint contentOf(JsonFields& fields) {
  Checkpoint content;
  auto& [board, unique, shard] = content.spec;
  board = {.size = numberIn<int>(fields["size"]).value_or(0),
           .queens = squaresIn(fields["queens"]),
           .blocked = squaresIn(fields["blocked"]),
           .regions = numbersIn<int>(fields["regions"])};
  for (int rules = 0; rules < std::ssize(ruleSets()); ++rules) {
    if (fields["rules"] == quoted(ruleSets()[rules].name)) board.rules = static_cast<Rules>(rules);
  }
  unique = fields["unique"] == "true";
  if (const std::vector<ParcelRange> pair = rangesIn(fields["shard"]); !pair.empty()) {
    shard = {pair[0].begin, pair[0].end};
  }
  for (int method = 0; method < std::ssize(MethodNames); ++method) {
    if (fields["method"] == quoted(MethodNames[method])) {
      content.method = static_cast<Method>(method);
    }
  }
  content.done.ranges = rangesIn(fields["done"]);
  for (const std::uint64_t sum : numbersIn<std::uint64_t>(fields["sum"])) content.done.sum = sum;
  return content;
}

/// Empty if there is none.
std::string damageOf(JsonFields& stored, unsigned version, const Checkpoint& content) {
  const auto malformed = [](const std::string& name) {
    return "its '" + name + "' is missing or malformed";
  };
  if (version == 0) return malformed("version");
  JsonFields wanted = fieldsOf(content);
  // These versions were for the classic rules, and did not say so.
  if (version == 1 || version == 3) wanted["rules"] = wanted["regions"] = "";
  for (const char* name : Summed) {
    if (stored[name] != wanted[name]) return malformed(name);
  }
  if (stored["checksum"] != checksumOf(stored)) return "its checksum does not match";

  const auto& [board, unique, shard] = content.spec;
  const int largest = board.rules == Rules::Classic ? MaxCountSize : MaxRulesSize;
  if (board.size > largest || !isWellFormed(board)) return "its board cannot be counted";
  return suits(content.method, board, unique, shard) ? "" : "its method cannot count its board";
}

std::string partOf(Shard shard) {
  if (shard.of == 1) return "the whole count";
  return "shard " + to_string(shard.index) + " of " + to_string(shard.of);
}

/// Ends "it counts…". Empty if the two count the same.
std::string differenceOf(const CountSpec& stored, const CountSpec& wanted) {
  const Board& ours = stored.board;
  const Board& theirs = wanted.board;
  if (ours.rules != theirs.rules) {
    return std::string("under the rules '") + ruleSetOf(ours.rules).name + "', not '" +
           ruleSetOf(theirs.rules).name + "'";
  }
  if (ours.size != theirs.size) {
    return "a board of size " + to_string(ours.size) + ", not " + to_string(theirs.size);
  }
  if (ours.regions != theirs.regions) return "a board with other regions";
  if (ours.queens != theirs.queens) return "a board with other given queens";
  if (ours.blocked != theirs.blocked) return "a board with other blocked squares";
  if (stored.unique != wanted.unique) {
    return stored.unique ? "unique solutions, not all solutions"
                         : "all solutions, not unique solutions";
  }
  return stored.shard == wanted.shard ? "" : partOf(stored.shard) + ", not " + partOf(wanted.shard);
}

}  // namespace

std::string writeCheckpoint(const Checkpoint& checkpoint) {
  JsonFields fields = fieldsOf(checkpoint);
  std::string text = std::string(R"({"format":)") + Format + R"(,"version":)" + to_string(Version);
  for (const char* name : Summed) text.append(",").append(quoted(name) + ":" + fields[name]);
  return text + R"(,"checksum":)" + checksumOf(fields) + "}\n";
}

CheckpointReading readCheckpoint(std::string_view text) {
  JsonFields stored = jsonFieldsOf(text);
  if (stored["format"] != Format) return {};
  const unsigned version = numberIn<unsigned>(stored["version"]).value_or(0);
  if (version > Version) {
    return {.fault = "The checkpoint has format version " + to_string(version) +
                     ", and this release reads up to version " + to_string(Version) +
                     ". Resume it with a newer release."};
  }
  Checkpoint content = contentOf(stored);
  const std::string damage = damageOf(stored, version, content);
  if (damage.empty()) return {std::move(content)};
  return {.fault =
              "The checkpoint is damaged: " + damage + ". Use an earlier one, or start again."};
}

CheckpointReading readCheckpoint(std::string_view text, const CountSpec& wanted) {
  CheckpointReading reading = readCheckpoint(text);
  if (!reading.checkpoint) return reading;
  const std::string difference = differenceOf(reading.checkpoint->spec, wanted);
  if (difference.empty()) return reading;
  return {.fault = "The checkpoint is from another job: it counts " + difference + "."};
}

std::string mismatchOf(const Checkpoint& shard, const Checkpoint& other) {
  const CountSpec& spec = shard.spec;
  const std::string difference =
      differenceOf({spec.board, spec.unique, other.spec.shard}, other.spec);
  if (!difference.empty()) return "it counts " + difference;
  if (spec.shard.of != other.spec.shard.of) {
    return "the number of its shards is " + to_string(spec.shard.of) + ", not " +
           to_string(other.spec.shard.of);
  }
  if (shard.method == other.method) return "";
  return std::string("it is from a release that chose another method ('") + nameOf(shard.method) +
         "', not '" + nameOf(other.method) + "')";
}

std::optional<std::uint64_t> answerOf(const Checkpoint& checkpoint) {
  const auto& [spec, method, done] = checkpoint;
  const CountJob job(spec.board, {spec.unique, spec.shard, method});
  // Listing the parcels of size 28 takes a while, and there may be thousands of shards.
  const bool saysFinished = done.ranges == std::vector{AllParcels};
  if (!saysFinished && Ledger(job, done).parcelsLeft() > 0) return std::nullopt;
  return job.answer(done.sum);
}

}  // namespace nqueens
