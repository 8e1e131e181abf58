#include <algorithm>
#include <cmath>
#include <iomanip>
#include <random>
#include <sstream>

#include "program/commands.hpp"
#include "program/estimate.hpp"
#include "program/output.hpp"
#include "program/progress.hpp"

namespace nqueens::program {
namespace {

using std::to_string;

// Unless it is given a time, an estimate that is slow settles for a smaller sample. The cost model
// cannot tell how slow: it compares the batches of one size, and at size 28 a visit takes minutes.
constexpr int DefaultSeconds = 1800;
constexpr int SecondsUntilSettling = 20;
constexpr int EnoughVisits = 24;

/// As in "12.3 ± 1.4", to two digits of the error.
std::string withError(double value, double error) {
  const int decimals = error > 0 ? 1 - static_cast<int>(std::floor(std::log10(error))) : 0;
  const double step = std::pow(10, -decimals);
  std::ostringstream text;
  text << std::fixed << std::setprecision(std::max(decimals, 0)) << std::round(value / step) * step
       << " ± " << std::round(error / step) * step;
  return text.str();
}

}  // namespace

void runEstimate(const Request& request) {
  const int threads = std::min(threadsFor(request), Sampler::MostVisits);
  const CountJob job({.size = request.size}, jobOptionsFor(request));
  Sampler sampler(job, std::random_device()());
  const int seconds = request.seconds.value_or(DefaultSeconds);
  if (!request.json) tell("Timing a random sample, for " + clockOf(seconds) + " at most.");

  ProgressBar bar(0, !request.json);
  const Stopwatch stopwatch;
  runOnThreads(
      job, threads, [&](CountJob& own, const StopFlag& stop) { sampler.run(timerFor(own, stop)); },
      [&] {
        if (!request.seconds && stopwatch.seconds() > SecondsUntilSettling) {
          sampler.settleFor(EnoughVisits);
        }
        const double used = stopwatch.seconds() / seconds;
        const double made = 1.0 * sampler.visitsMade() / sampler.visitsWanted();
        bar.update(std::min(std::max(used, made), 1.0));
        return used < 1;
      });
  bar.clear();

  const std::optional<Estimate> estimate = sampler.estimate();
  if (!estimate) {
    throw std::runtime_error("Too few parcels were finished in " + clockOf(seconds) +
                             " for an estimate. Allow more time with --seconds.");
  }
  const double hours = estimate->seconds / 3600;
  const double error = estimate->error / 3600;
  if (request.json) {
    std::ostringstream members;
    members << R"("coreHours":)" << hours << R"(,"error":)" << error << R"(,"unitsTimed":)"
            << estimate->parcelsTimed << R"(,"units":)" << sampler.parcelCount();
    print(resultOf(request, members.str()));
    return;
  }
  print(withError(hours, error) + " core-hours");
  tell("That is a 95% interval, from " + to_string(estimate->parcelsTimed) +
       " timings. With --threads " + to_string(threads) +
       " and a core for each, the count takes about " + clockOf(estimate->seconds / threads) + ".");
}

}  // namespace nqueens::program
