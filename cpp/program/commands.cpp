#include "program/commands.hpp"

#include "program/machine.hpp"
#include "program/output.hpp"

namespace nqueens::program {

using std::to_string;

int threadsFor(const Request& request) {
  const Machine machine = thisMachine();
  const int threads = chooseThreads(machine, request.threads, [&](int /*count*/) { return 0; });
  if (!request.threads && threads < machine.cores && !request.json) {
    tell("There is memory for " + to_string(threads) + " of " + to_string(machine.cores) +
         " cores, so the others are not used.");
  }
  return threads;
}

std::string resultOf(const Request& request, const std::string& members) {
  std::string text = R"({"size":)" + to_string(request.size) + "," + members + R"(,"unique":)" +
                     (request.unique ? "true" : "false");
  if (request.shard) {
    text += R"(,"shard":{"index":)" + to_string(request.shard->index) + R"(,"of":)" +
            to_string(request.shard->of) + "}";
  }
  return text + "}";
}

}  // namespace nqueens::program
