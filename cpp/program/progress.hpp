#pragma once

#include <chrono>
#include <string>

namespace nqueens::program {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Shows how work is going on standard error: a bar on a terminal, and in a log a line every ten
/// minutes.
class ProgressBar {
 public:
  /// Where this run begins, which after resuming is not 0.
  ProgressBar(double firstFraction, bool mayLog);
  ProgressBar(ProgressBar&&) = delete;
  ~ProgressBar() { clear(); }

  void update(double fraction);
  /// Makes way for a message.
  void clear();

 private:
  [[nodiscard]] std::string figures(double fraction) const;

  Stopwatch stopwatch_;
  double firstFraction_;
  bool mayLog_;
  bool isOnTerminal_;
  bool isShown_ = false;
  double lastUpdate_ = 0;
};

}  // namespace nqueens::program
