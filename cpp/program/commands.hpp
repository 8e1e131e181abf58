#pragma once

#include "program/arguments.hpp"

namespace nqueens::program {

/// Prints the count. After a signal, it saves and then dies of that signal.
void runCount(const Request& request);

void runEstimate(const Request& request);

[[nodiscard]] JobOptions jobOptionsFor(const Request& request);

/// How many threads to use. Throws if memory is short.
[[nodiscard]] int threadsFor(const Request& request);

/// A JSON object that has the size, these members, and then the rest of what is counted.
[[nodiscard]] std::string resultOf(const Request& request, const std::string& members);

}  // namespace nqueens::program
