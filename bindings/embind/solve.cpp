#include "convert.hpp"
#include "solve/job.hpp"
#include "solve/rival.hpp"

namespace nqueens::bindings {
namespace {

using namespace emscripten;

// These two move what may be tens of megabytes. The board is Embind's own copy.
std::unique_ptr<SolveJob> makeJob(Board& board, SolveOptions options) {
  return std::make_unique<SolveJob>(std::move(board), options);
}
SolveResult takeResult(SolveJob& job) { return std::move(job.result()); }

}  // namespace

EMSCRIPTEN_BINDINGS(Solve) {
  enum_<Verdict>("Verdict")
      .value("solved", Verdict::Solved)
      .value("impossible", Verdict::Impossible)
      .value("gave_up", Verdict::GaveUp);
  value_object<SolveOptions>("SolveOptions").field("seed", &SolveOptions::seed);
  value_object<SolveResult>("SolveResult")
      .field("verdict", &SolveResult::verdict)
      .field("solution", &SolveResult::solution);

  class_<SolveJob>("SolveJob")
      .constructor(makeJob)
      .function("advance", &SolveJob::advance)
      .function("result", takeResult);
  class_<RivalJob>("RivalJob")
      .constructor<Board, Solution, SolveOptions>()
      .function("advance", &RivalJob::advance)
      .function("result", &RivalJob::result);
}

}  // namespace nqueens::bindings
