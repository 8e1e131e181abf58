#include "program/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace nqueens::program {
namespace {

/// Beside a parcel that takes this long, making its lists is lost in the noise.
constexpr double LongParcelSeconds = 1;

/// How many parcels a visit times after its first: about 20 ms of them.
std::size_t laterParcels(double parcelCost) {
  return static_cast<std::size_t>(std::clamp(20e6 / parcelCost, 1.0, 8.0));
}

/// A batch costs a few parcels to prepare. Without that, a batch of one parcel would seldom be
/// drawn, and would swing the estimate when it was.
double batchCost(std::size_t parcels, double parcelCost) {
  constexpr std::size_t PreparationParcels = 4;
  return static_cast<double>(parcels + PreparationParcels) * parcelCost;
}

double threadSeconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

std::optional<double> timeAll(std::span<const ParcelId> parcels, const Sampler::Timer& time) {
  double total = 0;
  for (const ParcelId parcel : parcels) {
    const std::optional<double> seconds = time(parcel);
    if (!seconds) return std::nullopt;
    total += *seconds;
  }
  return total;
}

/// Student's t for 95%, to within 1% from 4 degrees of freedom up.
double studentT(double freedom) { return 1.96 + (2.37 / freedom) + (3.4 / (freedom * freedom)); }

}  // namespace

Sampler::Sampler(const CountJob& job, std::uint64_t seed)
    : job_(&job), seed_(seed), visits_(MostVisits) {
  for (const ParcelRange range : job.batches()) {
    const std::size_t parcels = job.parcelsIn(range).size();
    const double parcelCost = job.parcelCost(range.begin);
    if (parcels > 0) batches_.push_back({range, parcelCost, batchCost(parcels, parcelCost)});
    parcelCount_ += parcels;
  }
  std::ranges::stable_sort(batches_, {}, &Batch::parcelCost);
  double total = 0;
  for (Batch& batch : batches_) batch.costSoFar = total += batch.costSoFar;
}

std::optional<Sampler::Visit> Sampler::visit(int number, const Timer& time) const {
  // Golden steps from a random start: however few the visits, they spread over cheap and dear.
  const double totalCost = batches_.back().costSoFar;
  const std::uint32_t place = Random(seed_).next() + scatter(number);
  const Batch& batch = *std::ranges::lower_bound(batches_, std::ldexp(place, -32) * totalCost, {},
                                                 &Batch::costSoFar);
  std::vector<ParcelId> parcels = job_->parcelsIn(batch.range);
  const double share = batchCost(parcels.size(), batch.parcelCost) / totalCost;
  const std::size_t later = std::min(laterParcels(batch.parcelCost), parcels.size() - 1);
  Random random(seed_ + 1 + number);
  for (std::size_t index = 0; index <= later; ++index) {
    std::swap(parcels[index],
              parcels[index + random.below(static_cast<int>(parcels.size() - index))]);
  }

  // The first parcel pays for preparing the batch, as it does in a count. The others are timed on a
  // second pass, which finds their lists ready just if a count would have had room to keep them.
  const std::span<const ParcelId> sample = std::span(parcels).subspan(1, later);
  const std::optional<double> first = time(parcels[0]);
  const std::optional<double> cold = timeAll(sample, time);
  if (!first || !cold) return std::nullopt;
  const std::optional<double> warm = *cold > LongParcelSeconds ? cold : timeAll(sample, time);
  if (!warm) return std::nullopt;
  const double rest =
      later == 0 ? 0 : *warm * static_cast<double>(parcels.size() - 1) / static_cast<double>(later);
  return Visit{(*first + rest) / share, *cold - *warm, 1 + later};
}

void Sampler::run(const Timer& time) {
  if (batches_.empty()) return;
  for (int number = begun_++; number < wanted_; number = begun_++) {
    visits_[number] = visit(number, time);
    if (!visits_[number]) return;
    ++made_;
  }
}

std::optional<Estimate> Sampler::estimate() const {
  if (batches_.empty()) return Estimate{};
  // Visits that came after an unfinished one are left out, or the quick ones would weigh too much.
  std::vector<Visit> visits;
  for (const std::optional<Visit>& visit : visits_) {
    if (!visit) break;
    visits.push_back(*visit);
  }
  if (std::ssize(visits) < LeastVisits) return std::nullopt;

  const auto count = static_cast<double>(visits.size());
  Estimate estimate;
  double mean = 0;
  for (const Visit& visit : visits) {
    mean += visit.jobSeconds / count;
    estimate.seconds += visit.onceSeconds;
    estimate.parcelsTimed += visit.parcels;
  }
  double squares = 0;
  for (const Visit& visit : visits) squares += std::pow(visit.jobSeconds - mean, 2);
  estimate.seconds = mean + std::max(estimate.seconds, 0.0);
  estimate.error = studentT(count - 1) * std::sqrt(squares / (count - 1) / count);
  return estimate;
}

Sampler::Timer timerFor(CountJob& job, const StopFlag& stop) {
  return [&](ParcelId parcel) -> std::optional<double> {
    const double start = threadSeconds();
    std::uint64_t value = 0;
    if (!finishUnlessStopped(job.count(parcel, value), stop)) return std::nullopt;
    return threadSeconds() - start;
  };
}

}  // namespace nqueens::program
