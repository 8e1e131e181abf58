#include "solve/rival.hpp"

#include "solve/job.hpp"

namespace nqueens {

// Any other solution keeps some queens of the known one, from the top, and then differs.
Work RivalJob::run(Board board, Solution known, SolveOptions options) {
  assert(board.size <= MaxCompleteSize && std::ssize(known) == board.size);
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, known[row]});
  for (int row = board.size - 1; row >= 0 && result_.verdict != Verdict::Solved; --row) {
    board.blocked.push_back(board.queens.back());
    board.queens.pop_back();
    SolveJob job(board, options);
    do {
      co_yield Pause{};
    } while (job.advance());
    result_ = job.result();
    board.blocked.pop_back();
  }
}

}  // namespace nqueens
