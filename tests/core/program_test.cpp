#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <random>
#include <utility>

#include "program/estimate.hpp"
#include "program/machine.hpp"
#include "program/output.hpp"
#include "support/random.hpp"

using namespace nqueens;
using namespace nqueens::program;

namespace {

/// What `thisMachine` makes of these files, in place of Linux's own.
Machine machineWith(const std::map<std::string, std::string>& files) {
  namespace fs = std::filesystem;
  const fs::path root =
      fs::temp_directory_path() / ("nqueens-test-" + std::to_string(std::random_device()()));
  for (const auto& [name, text] : files) {
    fs::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }
  Machine machine = thisMachine(root);
  fs::remove_all(root);
  return machine;
}

/// Times that the cost model knows nothing of: a batch has a preparation and a pace of its own, and
/// so has each parcel.
class MadeUpTimes {
 public:
  explicit MadeUpTimes(const CountJob& job) : job_(&job) {}

  double operator()(ParcelId parcel) {
    const ParcelId batch = parcel >> 8;
    const auto pace = [](ParcelId number) { return 0.5 + std::ldexp(Random(number).next(), -32); };
    const bool isPrepared = std::exchange(prepared_, batch) == batch;
    return 1e-9 * job_->parcelCost(parcel) * pace(batch) * (pace(parcel) + (isPrepared ? 0 : 20));
  }

 private:
  const CountJob* job_;
  std::optional<ParcelId> prepared_;
};

}  // namespace

TEST_CASE("the tightest limit of any enclosing control group counts, in both versions") {
  const Machine second = machineWith({{"proc/self/cgroup", "0::/jobs/7/step"},
                                      {"proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 8000 kB"},
                                      {"sys/fs/cgroup/jobs/7/step/memory.max", "max"},
                                      {"sys/fs/cgroup/jobs/7/memory.max", "5000000"},
                                      {"sys/fs/cgroup/jobs/memory.max", "7000000"},
                                      {"sys/fs/cgroup/jobs/cpu.max", "50000 100000"}});
  CHECK(second.bytes == 5'000'000);
  CHECK(second.cores == 1);

  // A container sees its own group at the top.
  const Machine first = machineWith({{"proc/self/cgroup", "4:memory:/a/b\n2:cpu,cpuacct:/a/b"},
                                     {"sys/fs/cgroup/memory/memory.limit_in_bytes", "3000000"},
                                     {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000"},
                                     {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000"}});
  CHECK(first.bytes == 3'000'000);
  CHECK(first.cores == 1);

  CHECK(machineWith({{"proc/meminfo", "MemAvailable: 8000 kB"}}).bytes == 8'192'000);
}

TEST_CASE("threads that memory cannot hold are refused if asked for, and otherwise left out") {
  const auto bytesFor = [](int threads) { return 500'000'000 + (threads * 1'000'000'000ULL); };
  const Machine machine{8, 4'000'000'000, "the job allows"};
  CHECK(chooseThreads(machine, std::nullopt, bytesFor) == 3);
  CHECK(chooseThreads(machine, 2, bytesFor) == 2);
  CHECK_THROWS_WITH(std::ignore = chooseThreads(machine, 4, bytesFor),
                    "Memory is short: this count needs 4.5 GB on 4 threads, and the job allows "
                    "4.0 GB. Use --threads 3, or find more memory.");
  CHECK_THROWS_WITH(std::ignore = chooseThreads({8, 900'000'000, "it has"}, std::nullopt, bytesFor),
                    "Memory is short: this count needs 1.5 GB on 1 thread, and it has 900 MB.");
}

TEST_CASE("an estimate's error bar is narrow, and holds the true time nine times in ten") {
  const CountJob job({.size = 16}, {});
  double truth = 0;
  MadeUpTimes whole(job);
  for (const ParcelRange batch : job.batches()) {
    for (const ParcelId parcel : job.parcelsIn(batch)) truth += whole(parcel);
  }
  int hits = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Sampler sampler(job, seed);
    MadeUpTimes time(job);
    int callsLeft = 500;
    sampler.run(
        [&](ParcelId parcel) { return --callsLeft < 0 ? std::optional<double>() : time(parcel); });
    const Estimate estimate = sampler.estimate().value_or(Estimate{});
    CHECK(estimate.error < 0.2 * truth);
    if (std::abs(estimate.seconds - truth) <= estimate.error) ++hits;
  }
  CHECK(hits >= 36);
}

TEST_CASE("a sample that settles for fewer visits ends with that many") {
  const CountJob job({.size = 16}, {});
  Sampler sampler(job, 1);
  sampler.run([&](ParcelId /*unused*/) {
    sampler.settleFor(7);
    return 1.0;
  });
  CHECK(sampler.visitsMade() == 7);
  CHECK(sampler.estimate());
}

TEST_CASE("a sample that is stopped too soon gives no estimate") {
  const CountJob job({.size = 16}, {});
  Sampler sampler(job, 1);
  sampler.run([&](ParcelId /*unused*/) {
    return sampler.visitsMade() + 1 < Sampler::LeastVisits ? std::optional(1.0) : std::nullopt;
  });
  CHECK_FALSE(sampler.estimate());
}

TEST_CASE("a message cannot steer a terminal") {
  CHECK(visible("é\x1b[2J\n\xC2\x9B\xE2\x80\xAE♛") == "é\\u001b[2J\\u000a\\u009b\\u202e♛");
}
