#include <csignal>

#include "count/books/checkpoint.hpp"
#include "parallel/threads.hpp"
#include "program/checkpoint_file.hpp"
#include "program/commands.hpp"
#include "program/output.hpp"
#include "program/progress.hpp"

namespace nqueens::program {
namespace {

constexpr double SecondsBetweenSaves = 1;

std::atomic<int> caughtSignal = 0;
static_assert(decltype(caughtSignal)::is_always_lock_free);

/// Ctrl-C, a scheduler's time limit, and a terminal that closes, unless this runs under nohup.
void catchStopSignals() {
  const auto note = [](int signal) { caughtSignal = signal; };
  std::signal(SIGINT, note);
  std::signal(SIGTERM, note);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, note);
}

/// Counts until the ledger is finished or a signal comes. `save` gives the reason if it fails.
void countAndSave(const Request& request, int threads, const CountJob& job, Dispatcher& dispatcher,
                  const std::function<std::optional<std::string>()>& save) {
  // A wrong path shows at once. A disk that fills up later must not cost hours of counting.
  if (const auto failure = save()) throw std::runtime_error(*failure);
  ProgressBar bar(dispatcher.read(&Ledger::fraction), !request.json);
  Stopwatch sinceSave;
  bool isFailing = false;
  try {
    countOnThreads(job, dispatcher, threads, [&] {
      bar.update(dispatcher.read(&Ledger::fraction));
      if (sinceSave.seconds() >= SecondsBetweenSaves) {
        const auto failure = save();
        if (failure && !isFailing) {
          bar.clear();
          tell("nqueens-count: " + *failure + " The count goes on.");
        }
        isFailing = failure.has_value();
        sinceSave = {};
      }
      return caughtSignal == 0;
    });
  } catch (...) {
    // What is in the books is right, whatever has become of a thread.
    save();
    throw;
  }
}

Checkpoint checkpointIn(const std::string& text, const std::string& name, const CountSpec& spec) {
  const auto [checkpoint, fault] = readCheckpoint(text, spec);
  if (checkpoint) return *checkpoint;
  if (!fault.empty()) throw Refusal(fault);
  throw Refusal(name + " is not a checkpoint, or is damaged. Name another file, or delete it.");
}

}  // namespace

void runCount(const Request& request) {
  std::optional<CheckpointFile> file;
  if (request.checkpoint) file.emplace(*request.checkpoint);
  const bool isResumed = file && !file->text().empty();
  const std::string name = request.checkpoint.value_or("");
  const CountSpec spec{{.size = request.size}, request.unique, request.shard.value_or(Shard{})};
  const Checkpoint stored = isResumed ? checkpointIn(file->text(), name, spec) : Checkpoint{spec};

  JobOptions options = jobOptionsFor(request);
  options.method = stored.method;
  const CountJob job(spec.board, options);
  Dispatcher dispatcher(job, stored.done);
  const std::size_t parcelsAtStart = dispatcher.read(&Ledger::parcelsLeft);
  const auto save = [&]() -> std::optional<std::string> {
    if (!file || (isResumed && parcelsAtStart == 0)) return std::nullopt;
    return file->save(writeCheckpoint({spec, job.method(), dispatcher.read(&Ledger::done)}));
  };

  const int threads = parcelsAtStart == 0 ? 0 : threadsFor(request);
  catchStopSignals();
  if (isResumed && !request.json) {
    const int percent = static_cast<int>(100 * dispatcher.read(&Ledger::fraction));
    tell("Resuming from " + name + " at " + std::to_string(percent) + "%.");
  }
  countAndSave(request, threads, job, dispatcher, save);

  const std::optional<std::string> failure = save();
  if (dispatcher.read(&Ledger::parcelsLeft) > 0) {
    if (file) tell("Stopped. " + failure.value_or("The same command resumes from " + name + "."));
    // Dying of the signal, and not just exiting, is what stops a shell's loop round this command.
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
    // The first process of a container is spared that.
    std::_Exit(128 + caughtSignal);
  }
  const std::string answer = std::to_string(dispatcher.read(&Ledger::answer));
  print(request.json ? resultOf(request, R"("count":)" + inQuotes(answer)) : answer);
  if (failure) throw std::runtime_error(*failure);
}

}  // namespace nqueens::program
