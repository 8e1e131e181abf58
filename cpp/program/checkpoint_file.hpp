#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace nqueens::program {

/// A file that always holds a whole text, whenever the process or the machine stops.
class CheckpointFile {
 public:
  /// Follows links, takes the lock, and reads the file. A missing file reads as an empty one.
  explicit CheckpointFile(std::string name);

  /// What the file held when this process last read or wrote it.
  [[nodiscard]] const std::string& text() const { return text_; }

  /// Brings the file up to date, or gives a sentence on why it is not.
  [[nodiscard]] std::optional<std::string> save(const std::string& text);

 private:
  [[nodiscard]] std::string notWritten(const std::exception& error) const;

  std::string name_;
  std::filesystem::path path_;
  std::string text_;
};

}  // namespace nqueens::program
