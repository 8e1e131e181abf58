#include <doctest/doctest.h>

#include <algorithm>

#include "count/books/checkpoint.hpp"
#include "reference.hpp"

using namespace nqueens;

namespace {

/// What reading a text and writing it again gives, or else why it is refused.
std::string rewritten(std::string_view text) {
  const auto [checkpoint, fault] = readCheckpoint(text);
  return checkpoint ? writeCheckpoint(*checkpoint) : fault;
}

bool says(const std::string& text, const char* words) {
  return text.find(words) != std::string::npos;
}

/// Counts a few pauses of a batch, as a worker does that then dies.
Receipt countSome(CountJob& job, ParcelRange range, int pauses) {
  job.start(range);
  while (pauses-- > 0 && job.advance()) {
  }
  return job.takeReceipt();
}

}  // namespace

TEST_CASE("a checkpoint keeps every field, and all 64 bits of its sum") {
  const Board regions{2, {{0, 1}}, {{1, 1}}, Rules::Regions, {0, 0, 1, 1}};
  const Done done{{{0, 7}, {9, 1 << 28}}, ~std::uint64_t{0}};
  const std::string text = writeCheckpoint(
      {{regions, false, {4'294'967'294, 4'294'967'295}}, Method::OpeningSearch, done});
  CHECK(says(text,
             R"("size":2,"queens":[0,1],"blocked":[1,1],"rules":"regions","regions":[0,0,1,1],)"
             R"("unique":false,"shard":[4294967294,4294967295],"method":"opening-search",)"
             R"("done":[[0,7],[9,268435456]],"sum":"18446744073709551615")"));
  CHECK(rewritten(text) == text);
  CHECK(rewritten("\xEF\xBB\xBF {\"a \\\"}, note\" :\t[{}],\r\n" + text.substr(1)) == text);
}

TEST_CASE("a checkpoint that is cut short or has a byte changed is refused, or means the same") {
  const std::string text = writeCheckpoint(
      {{{.size = 16}, false, {2, 3}}, Method::ColourSplit, {{{256, 300}, {1024, 2048}}, 98'765}});
  for (std::size_t length = 0; length + 1 < text.size(); ++length) {
    CHECK_FALSE(readCheckpoint(text.substr(0, length)).checkpoint);
  }
  Random random(1);
  int refusals = 0;
  for (int round = 0; round < 2000; ++round) {
    const std::string_view bytes = "\"\\{}[],:-.e019 \xFF";
    std::string changed = text;
    changed.replace(random.below(std::ssize(text)), random.below(2), 1,
                    bytes[random.below(std::ssize(bytes))]);
    if (readCheckpoint(changed).checkpoint) {
      REQUIRE(rewritten(changed) == text);
    } else {
      ++refusals;
    }
  }
  CHECK(refusals > 1800);
}

TEST_CASE("a checkpoint of a later version is not called damaged") {
  CHECK(says(rewritten(R"({"format":"nqueens-count","version":5})"), "with a newer release"));
}

TEST_CASE("what no count could have written is damage, even under a right checksum") {
  const CountSpec empty{{.size = 16}};
  const auto faultOf = [](const Checkpoint& written) {
    return rewritten(writeCheckpoint(written));
  };
  for (const Done& done : {Done{{{0, 9}, {5, 20}}}, Done{{{9, 5}}}, Done{{{0, 5}, {5, 9}}}}) {
    CHECK(says(faultOf({empty, Method::ColourSplit, done}), "its 'done' is missing or malformed"));
  }
  for (const Board& board : {Board{.size = 29}, Board{.size = 0}, Board{4, {{4, 0}}}}) {
    CHECK(says(faultOf({{board}}), "its board cannot be counted"));
  }
  const Board corner{.size = 16, .blocked = {{0, 0}}};
  for (const Checkpoint& unsuited :
       {Checkpoint{empty, Method::Blend}, Checkpoint{empty, Method::OpeningSearch},
        Checkpoint{{corner, false, {0, 2}}, Method::Blend}, Checkpoint{{corner, true}},
        Checkpoint{{{.size = 7, .rules = Rules::Torus}}}}) {
    CHECK(says(faultOf(unsuited), "its method cannot count its board"));
  }
}

TEST_CASE("a checkpoint is refused for any other count, and the difference is named") {
  const Board board{.size = 9};
  const std::string text = writeCheckpoint({{board}});
  CHECK(readCheckpoint(text, {board}).checkpoint);
  const std::vector<std::pair<CountSpec, const char*>> others{
      {{{.size = 9, .rules = Rules::Torus}}, "the rules 'classic', not 'torus'"},
      {{{.size = 8}}, "size 9, not 8"},
      {{{.size = 9, .queens = {{0, 0}}}}, "other given queens"},
      {{{.size = 9, .blocked = {{0, 0}}}}, "other blocked squares"},
      {{board, true}, "all solutions, not unique"},
      {{board, false, {1, 2}}, "the whole count, not shard 1 of 2"}};
  for (const auto& [spec, words] : others) CHECK(says(readCheckpoint(text, spec).fault, words));

  const Checkpoint first{{board, false, {0, 2}}};
  CHECK(mismatchOf({{board, false, {1, 2}}}, first).empty());
  CHECK(says(mismatchOf({{board, false, {1, 3}}}, first), "shards is 3, not 2"));
  CHECK(says(mismatchOf({first.spec, Method::PlainSearch}, first), "another method"));
  CHECK(says(mismatchOf({{{.size = 8}, false, {1, 2}}}, first), "size 8, not 9"));
}

TEST_CASE("batches that are dropped, put back and saved at any moment are each counted once") {
  const CountSpec spec{{.size = 11}, true};
  CountJob job(spec.board, {.unique = true});
  Random random(2);
  Checkpoint saved{spec};
  int saves = 0;
  for (double fraction = 0; !answerOf(saved); ++saves) {
    Ledger ledger(job, saved.done);
    CHECK(ledger.fraction() == doctest::Approx(fraction));
    for (int turn = 0; turn < 5; ++turn) {
      const ParcelRange range = ledger.takeBatch().value_or(ParcelRange{});
      if (range.begin == range.end) break;
      const Receipt receipt = countSome(job, range, random.below(30));
      REQUIRE(ledger.book(receipt));
      if (receipt.range.end < range.end) ledger.release({receipt.range.end, range.end});
    }
    fraction = ledger.fraction();
    const std::string text = writeCheckpoint({spec, job.method(), ledger.done()});
    saved = readCheckpoint(text, spec).checkpoint.value_or(Checkpoint{spec});
  }
  CHECK(saves > 2);
  CHECK(answerOf(saved) == reference::Uniques[11]);
}
