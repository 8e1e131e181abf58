#include "trace_snapshot.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

bool isLocal(Algorithm algorithm) { return algorithms()[static_cast<int>(algorithm)].isLocal; }

/// What an algorithm takes. `usual` has the default of each number that applies to it.
struct Terms {
  bool takesStart = false;
  StepsOptions usual{};
};

Terms termsOf(Algorithm algorithm, int size) {
  const AlgorithmInfo& info = algorithms()[static_cast<int>(algorithm)];
  return {info.takesStart, info.usual(size)};
}

Snapshot start(const Board& board, const StepsOptions& options) {
  return snapshotOf(Trace(board, options));
}

/// How far a search has got. Its numbers are doubles, as JavaScript's are.
struct Tally {
  double index = 0;
  Outcome outcome = Outcome::Running;
  double checks = 0;
  /// For each StepType.
  std::vector<double> counts{};
};

Tally runTo(const Snapshot& snapshot, double index, double solutions) {
  auto trace = traceIn(snapshot);
  trace.runTo(static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(solutions));
  save(trace, snapshot);
  std::vector<double> counts(StepTypeCount);
  for (int type = 0; type < StepTypeCount; ++type) {
    counts[type] = static_cast<double>(trace.countOf(static_cast<StepType>(type)));
  }
  return {static_cast<double>(trace.index()), trace.outcome(), static_cast<double>(trace.checks()),
          std::move(counts)};
}

/// What stands on the board of a search. Trace describes each part.
struct Sight {
  std::vector<Square> queens{};
  std::vector<Square> free{};
  std::vector<int> conflictSets{};
  std::optional<Landscape> landscape{};
  std::optional<Neighbourhood> neighbourhood{};
  std::optional<Generation> generation{};
};

Sight sightOf(const Snapshot& snapshot) {
  const auto trace = traceIn(snapshot);
  const std::span<const Mask> sets = trace.conflictSets();
  return {trace.queens(),    trace.freeSquares(),   {sets.begin(), sets.end()},
          trace.landscape(), trace.neighbourhood(), trace.generation()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(Trace) {
  bindEnum<Algorithm>("Algorithm", algorithms(), &AlgorithmInfo::name);
  enum_<Until>("Until").value("first", Until::First).value("all", Until::All);
  enum_<Outcome>("Outcome")
      .value("running", Outcome::Running)
      .value("solved", Outcome::Solved)
      .value("exhausted", Outcome::Exhausted)
      .value("gave_up", Outcome::GaveUp);
  enum_<StepType>("StepType")
      .value("try", StepType::Try)
      .value("conflict", StepType::Conflict)
      .value("place", StepType::Place)
      .value("deadEnd", StepType::DeadEnd)
      .value("remove", StepType::Remove)
      .value("solution", StepType::Solved)
      .value("prune", StepType::Prune)
      .value("move", StepType::Move)
      .value("restart", StepType::Restart)
      .value("select", StepType::Select)
      .value("crossover", StepType::Crossover)
      .value("mutate", StepType::Mutate)
      .value("child", StepType::Child)
      .value("generation", StepType::Generation);

  value_object<StepsOptions>("StepsOptions")
      .field("algorithm", &StepsOptions::algorithm)
      .field("order", &StepsOptions::order)
      .field("until", &StepsOptions::until)
      .field("seed", &StepsOptions::seed)
      .field("start", &StepsOptions::start)
      .field("attempts", &StepsOptions::attempts)
      .field("sideways", &StepsOptions::sideways)
      .field("temperature", &StepsOptions::temperature)
      .field("cooling", &StepsOptions::cooling)
      .field("population", &StepsOptions::population)
      .field("mutation", &StepsOptions::mutation);
  value_object<Terms>("Terms")
      .field("takesStart", &Terms::takesStart)
      .field("usual", &Terms::usual);
  value_object<Tally>("Tally")
      .field("index", &Tally::index)
      .field("outcome", &Tally::outcome)
      .field("checks", &Tally::checks)
      .field("counts", &Tally::counts);
  value_object<Landscape>("Landscape")
      .field("conflicts", &Landscape::conflicts)
      .field("temperature", &Landscape::temperature)
      .field("attackers", &Landscape::attackers);
  register_optional<Landscape>();
  value_object<Neighbourhood>("Neighbourhood")
      .field("squares", &Neighbourhood::squares)
      .field("conflicts", &Neighbourhood::conflicts)
      .field("best", &Neighbourhood::best);
  register_optional<Neighbourhood>();
  // As a value_array, it alone would bring Embind's code for tuples into every download.
  value_object<std::array<int, 2>>("Parents")
      .field("first", emscripten::index<0>())
      .field("second", emscripten::index<1>());
  value_object<Breeding>("Breeding")
      .field("parents", &Breeding::parents)
      .field("cut", &Breeding::cut)
      .field("from", &Breeding::from)
      .field("to", &Breeding::to);
  register_optional<Breeding>();
  value_object<Generation>("Generation")
      .field("places", &Generation::places)
      .field("conflicts", &Generation::conflicts)
      .field("chances", &Generation::chances)
      .field("fewest", &Generation::fewest)
      .field("means", &Generation::means)
      .field("breeding", &Generation::breeding);
  register_optional<Generation>();
  value_object<Sight>("Sight")
      .field("queens", &Sight::queens)
      .field("free", &Sight::free)
      .field("conflictSets", &Sight::conflictSets)
      .field("landscape", &Sight::landscape)
      .field("neighbourhood", &Sight::neighbourhood)
      .field("generation", &Sight::generation);

  function("isLocal(algorithm)", isLocal);
  function("termsOf(algorithm, size)", termsOf);
  function("startTrace(board, options)", start);
  function("runTo(snapshot, index, solutions)", runTo);
  function("sightOf(snapshot)", sightOf);
}

}  // namespace nqueens::bindings
