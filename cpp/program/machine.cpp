#include "program/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <thread>
#include <vector>

#include "nqueens/limits.hpp"
#include "support/numbers.hpp"

namespace nqueens::program {
namespace {

namespace fs = std::filesystem;

/// Nothing if the file is missing, or has a word such as "max" or "-1" in that place.
std::optional<std::uint64_t> numberAt(const fs::path& path, int place = 0) {
  std::ifstream file(path);
  std::string word;
  for (int index = 0; index <= place; ++index) file >> word;
  return file ? numberIn<std::uint64_t>(word) : std::nullopt;
}

std::optional<std::uint64_t> numberAfter(const fs::path& path, const std::string& label) {
  std::ifstream file(path);
  for (std::string word; file >> word;) {
    if (word == label && file >> word) return numberIn<std::uint64_t>(word);
  }
  return std::nullopt;
}

/// The folders of this process's control groups, of both versions, and of all that enclose them.
std::vector<fs::path> controlGroups(const fs::path& root) {
  std::vector<fs::path> folders;
  std::ifstream list(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(list, number, ':') &&
                                               std::getline(list, controllers, ':') &&
                                               std::getline(list, group);) {
    fs::path folder = root / "sys/fs/cgroup" / controllers;
    folders.push_back(folder);
    for (const fs::path& part : fs::path(group).relative_path()) folders.push_back(folder /= part);
  }
  return folders;
}

int allowedCores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

std::string amountOf(std::uint64_t bytes) {
  std::ostringstream text;
  text.precision(1);
  if (bytes < 1'000'000'000) {
    text << (bytes + 500'000) / 1'000'000 << " MB";
  } else {
    text << std::fixed << static_cast<double>(bytes) / 1e9 << " GB";
  }
  return text.str();
}

std::string counted(int threads) {
  return std::to_string(threads) + (threads == 1 ? " thread" : " threads");
}

}  // namespace

Machine thisMachine(const fs::path& root) {
  Machine machine{std::clamp(allowedCores(), 1, MaxThreads), ~std::uint64_t{0}};
  const auto limitMemory = [&](std::optional<std::uint64_t> bytes, const char* limiter) {
    if (bytes && *bytes < machine.bytes) machine = {machine.cores, *bytes, limiter};
  };
  const auto limitCores = [&](std::optional<std::uint64_t> quota,
                              std::optional<std::uint64_t> period) {
    if (!quota || !period || *period == 0) return;
    machine.cores = std::clamp<std::uint64_t>((*quota + *period - 1) / *period, 1, machine.cores);
  };

  limitMemory(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE), "this machine has");
  if (const auto kibibytes = numberAfter(root / "proc/meminfo", "MemAvailable:")) {
    limitMemory(*kibibytes * 1024, "this machine has free");
  }
  for (const fs::path& group : controlGroups(root)) {
    for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      limitMemory(numberAt(group / file), "the job or container allows");
    }
    limitCores(numberAt(group / "cpu.max"), numberAt(group / "cpu.max", 1));
    limitCores(numberAt(group / "cpu.cfs_quota_us"), numberAt(group / "cpu.cfs_period_us"));
  }
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) {
    limitMemory(limit.rlim_cur, "ulimit -v allows");
  }
  if (rlimit limit{}; getrlimit(RLIMIT_DATA, &limit) == 0) {
    limitMemory(limit.rlim_cur, "ulimit -d allows");
  }
  return machine;
}

int chooseThreads(const Machine& machine, std::optional<int> wanted,
                  const std::function<std::uint64_t(int threads)>& bytesFor) {
  int fitting = wanted.value_or(machine.cores);
  while (fitting > 0 && bytesFor(fitting) > machine.bytes) --fitting;
  const int least = wanted.value_or(1);
  if (fitting >= least) return fitting;
  std::string advice = "Use --threads " + std::to_string(fitting) + ", or find more memory.";
  if (fitting == 0)
    advice = least == 1 ? "" : "Even one thread needs " + amountOf(bytesFor(1)) + ".";
  throw std::runtime_error("Memory is short: this count needs " + amountOf(bytesFor(least)) +
                           " on " + counted(least) + ", and " + machine.limiter + " " +
                           amountOf(machine.bytes) + "." + (advice.empty() ? "" : " " + advice));
}

}  // namespace nqueens::program
