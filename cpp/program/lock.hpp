#pragma once

#include <filesystem>

namespace nqueens::program {

/// Takes a path for as long as this process lives, unless another on this machine has it. It is the
/// lock of bindings/cli/lock.ts, so each program keeps the other out.
[[nodiscard]] bool tryLock(const std::filesystem::path& realPath);

}  // namespace nqueens::program
