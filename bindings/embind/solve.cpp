#include "convert.hpp"
#include "solve/job.hpp"

namespace nqueens::bindings {
namespace {

std::unique_ptr<SolveJob> makeJob(const PackedBoard& board, std::uint32_t seed) {
  return std::make_unique<SolveJob>(toBoard(board), SolveOptions{.seed = seed});
}

bool gaveUp(SolveJob& job) { return job.result().verdict == Verdict::GaveUp; }

/// Empty where there is no solution.
Int32Array solutionOf(SolveJob& job) { return toInt32Array(job.result().solution); }

}  // namespace

EMSCRIPTEN_BINDINGS(Solve) {
  emscripten::class_<SolveJob>("SolveJob")
      .constructor(makeJob)
      .function("advance", &SolveJob::advance)
      .function("gaveUp", gaveUp)
      .function("solution", solutionOf);
}

}  // namespace nqueens::bindings
