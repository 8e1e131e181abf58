#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "parallel/threads.hpp"
#include "support/random.hpp"

namespace nqueens::program {

/// Processor time in seconds.
struct Estimate {
  double seconds = 0;
  /// Half the width of a 95% confidence interval. It is for the sampling alone.
  double error = 0;
  std::size_t parcelsTimed = 0;
};

/// Estimates the time of a job from visits to some of its batches. A batch is drawn in proportion
/// to its cost, so that only the cost model's errors add to the variance.
class Sampler {
 public:
  /// Counts a parcel and gives the seconds that it took, or nothing if it was stopped.
  using Timer = std::function<std::optional<double>(ParcelId)>;

  static constexpr int LeastVisits = 5;
  static constexpr int MostVisits = 300;

  Sampler(const CountJob& job, std::uint64_t seed);

  [[nodiscard]] std::size_t parcelCount() const { return parcelCount_; }

  /// Makes visits until there are enough or the timer is stopped. Threads may call it together.
  void run(const Timer& time);
  [[nodiscard]] int visitsMade() const { return made_; }
  [[nodiscard]] int visitsWanted() const { return wanted_; }
  /// From now on, no visit is begun beyond this many.
  void settleFor(int visits) { wanted_ = visits; }

  /// Once the threads have ended. Gives nothing if there are too few visits.
  [[nodiscard]] std::optional<Estimate> estimate() const;

 private:
  struct Batch {
    ParcelRange range;
    double parcelCost = 0;
    /// Of this batch and all before it.
    double costSoFar = 0;
  };

  struct Visit {
    /// The whole job's time, if every batch were like this one for its cost.
    double jobSeconds = 0;
    /// What went on lists that later parcels find ready, and so is not multiplied.
    double onceSeconds = 0;
    std::size_t parcels = 0;
  };

  [[nodiscard]] std::optional<Visit> visit(int number, const Timer& time) const;

  const CountJob* job_;
  std::uint64_t seed_;
  std::vector<Batch> batches_;
  std::size_t parcelCount_ = 0;
  std::vector<std::optional<Visit>> visits_;
  std::atomic<int> wanted_ = MostVisits;
  std::atomic<int> begun_ = 0;
  std::atomic<int> made_ = 0;
};

/// Counts a parcel of this job, and reads the calling thread's processor time.
[[nodiscard]] Sampler::Timer timerFor(CountJob& job, const StopFlag& stop);

}  // namespace nqueens::program
