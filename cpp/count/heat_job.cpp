#include "count/heat_job.hpp"

#include <utility>

#include "board/geometry.hpp"
#include "checks/checks.hpp"
#include "count/openings.hpp"
#include "nqueens/count.hpp"

namespace nqueens {

HeatJob::HeatJob(Board board)
    : board_(std::move(board)), counts_(board_.size * board_.size), work_(run()) {
  assert(isWellFormed(board_) && board_.size <= MaxRulesSize);
}

Work HeatJob::run() {
  bool isRefuted = false;
  co_yield refute(board_, isRefuted);
  if (isRefuted) co_return;

  const Openings openings(board_);
  Census census(board_);
  SquareCounts heat{};
  std::uint64_t total = 0;
  for (int opening = 0; opening < openings.count(); ++opening) {
    co_yield census.count(openings.queensOf(opening), openings.weightOf(opening), total, &heat);
    if (opening % 16 == 0) co_yield Pause{};
  }
  // Each solution stood for its images too, so its weight is shared out among their squares.
  for (int row = 0; row < board_.size; ++row) {
    for (int col = 0; col < board_.size; ++col) {
      std::uint64_t sum = 0;
      for (const Openings::Shuffle& shuffle : openings.symmetries()) sum += heat[row][shuffle[col]];
      counts_[(row * board_.size) + col] = sum / openings.symmetries().size();
    }
  }
}

std::vector<std::uint64_t> heat(const Board& board) {
  if constexpr (ChecksInput) Check("heat").board(board, MaxRulesSize);
  HeatJob job(board);
  while (job.advance()) {
  }
  return job.counts();
}

}  // namespace nqueens
