#pragma once

#include <coroutine>
#include <cstddef>
#include <exception>
#include <utility>

namespace nqueens {

/// What long work yields every few milliseconds, so that its caller can have the thread back.
struct Pause {
  /// How many small items, of some nanoseconds each, are worth a pause.
  static constexpr std::size_t Interval = 1 << 15;
};

/// A coroutine that its owner advances. Inside it, `co_yield Pause{}` hands control back, and
/// `co_yield otherWork()` runs that work to its end, pauses included.
class [[nodiscard]] Work {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the language chooses these names.
  struct promise_type {
    Work* inner = nullptr;

    Work get_return_object() { return Work(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Pause /*unused*/) { return {}; }
    // The temporary lives in the coroutine's frame until the coroutine goes on.
    std::suspend_always yield_value(Work&& work) {
      inner = &work;
      return {};
    }
    void return_void() {}
#ifdef __cpp_exceptions
    /// It comes out of `advance`, as when memory runs out.
    void unhandled_exception() { throw; }
#else
    void unhandled_exception() { std::terminate(); }
#endif
  };
  // NOLINTEND(readability-identifier-naming)

  Work(Work&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Work(const Work&) = delete;
  Work& operator=(Work&&) = delete;
  Work& operator=(const Work&) = delete;
  ~Work() {
    if (handle_) handle_.destroy();
  }

  /// Runs to the next pause. Returns false if the work has ended instead.
  bool advance() {
    Work*& inner = handle_.promise().inner;
    while (!handle_.done()) {
      if (inner != nullptr && inner->advance()) return true;
      inner = nullptr;
      handle_.resume();
      if (inner == nullptr) break;
    }
    return !handle_.done();
  }

  /// Runs to the end, for a caller that has no use for pauses.
  void finish() {
    while (advance()) {
    }
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Work(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace nqueens
