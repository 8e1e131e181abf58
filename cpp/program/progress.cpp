#include "program/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <iomanip>
#include <sstream>
#include <utility>

#include "program/output.hpp"

namespace nqueens::program {
namespace {

constexpr double SecondsBetweenFrames = 0.2;
constexpr double SecondsBetweenLogLines = 600;

bool hasTerminal() {
  const char* const kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) == 1 && (kind == nullptr || kind != std::string_view("dumb"));
}

int terminalColumns() {
  winsize window{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
}

}  // namespace

ProgressBar::ProgressBar(double firstFraction, bool mayLog)
    : firstFraction_(firstFraction), mayLog_(mayLog), isOnTerminal_(hasTerminal()) {}

std::string ProgressBar::figures(double fraction) const {
  const double elapsed = stopwatch_.seconds();
  const double gained = fraction - firstFraction_;
  std::ostringstream text;
  text << std::fixed << std::setprecision(1) << std::setw(4) << std::floor(1000 * fraction) / 10
       << "%  " << clockOf(elapsed);
  if (gained > 0) text << ", " << clockOf(elapsed * (1 - fraction) / gained) << " left";
  return text.str();
}

void ProgressBar::update(double fraction) {
  const double now = stopwatch_.seconds();
  if (now < lastUpdate_ + (isOnTerminal_ ? SecondsBetweenFrames : SecondsBetweenLogLines)) return;
  lastUpdate_ = now;
  if (!isOnTerminal_) {
    if (mayLog_) tell(figures(fraction));
    return;
  }
  const int columns = terminalColumns();
  const int width = std::clamp(columns - 40, 5, 40);
  std::string bar(static_cast<std::size_t>(width * fraction), '#');
  bar.resize(width, '-');
  const std::string line = "[" + bar + "] " + figures(fraction);
  std::fprintf(stderr, "\r%.*s\x1b[K", columns - 1, line.c_str());
  isShown_ = true;
}

void ProgressBar::clear() {
  if (std::exchange(isShown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace nqueens::program
