#include "program/checkpoint_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <tuple>

#include "program/lock.hpp"
#include "program/output.hpp"

namespace nqueens::program {
namespace {

namespace fs = std::filesystem;

/// Far above any checkpoint, so that a file named by mistake is not read whole.
constexpr std::uintmax_t MostBytes = 1 << 25;

void require(bool hasWorked) {
  if (!hasWorked) throw std::system_error(errno, std::generic_category());
}

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

std::unique_ptr<std::FILE, Closer> opened(const fs::path& path, const char* mode) {
  std::unique_ptr<std::FILE, Closer> file(std::fopen(path.c_str(), mode));
  require(file != nullptr);
  return file;
}

/// The system's own words, such as "No such file or directory".
std::string causeOf(const std::exception& error) {
  const auto* const system = dynamic_cast<const std::system_error*>(&error);
  return system != nullptr ? system->code().message() : error.what();
}

/// The file that a path leads to through any links, whether or not it exists yet.
fs::path targetOf(const fs::path& path) {
  if (fs::exists(path)) return fs::canonical(path);
  const fs::path folder = fs::canonical(fs::absolute(path).parent_path());
  const fs::path entry = folder / path.filename();
  return fs::is_symlink(entry) ? targetOf(folder / fs::read_symlink(entry)) : entry;
}

std::string textOf(const fs::path& path) {
  if (!fs::exists(path)) return "";
  if (!fs::is_regular_file(path)) throw std::runtime_error("it is not a plain file");
  const std::uintmax_t size = fs::file_size(path);
  if (size > MostBytes) throw std::runtime_error("it is too large to be a checkpoint");
  const auto file = opened(path, "rb");
  std::string text(size, '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file.get()));
  require(std::ferror(file.get()) == 0);
  return text;
}

/// Flushes a new file beside this one to disk, and renames it.
void replace(const fs::path& path, const std::string& text) {
  const fs::path folder = path.parent_path();
  const fs::path draft = folder / (".nqueens-" + std::to_string(std::random_device()()));
  const auto file = opened(draft, "wbx");
  const int descriptor = fileno(file.get());
  try {
    if (struct stat old{}; stat(path.c_str(), &old) == 0) {
      // Not every user may give a file away, and not every disk has modes.
      std::ignore = fchown(descriptor, old.st_uid, old.st_gid);
      std::ignore = fchmod(descriptor, old.st_mode);
    }
    require(std::fputs(text.c_str(), file.get()) != EOF && std::fflush(file.get()) == 0);
    require(fsync(descriptor) == 0);
    fs::rename(draft, path);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
  // Where a folder cannot be flushed, a power cut may bring back the last file, which is whole too.
  if (const int entries = open(folder.c_str(), O_RDONLY); entries >= 0) {
    fsync(entries);
    close(entries);
  }
}

}  // namespace

CheckpointFile::CheckpointFile(std::string name) : name_(std::move(name)) {
  try {
    path_ = targetOf(name_);
  } catch (const std::system_error& error) {
    throw std::runtime_error(notWritten(error));
  }
  if (!tryLock(path_)) {
    throw Refusal(name_ + " is in use by another count. Wait for it, or name another file.");
  }
  try {
    text_ = textOf(path_);
  } catch (const std::runtime_error& error) {
    throw Refusal(name_ + " could not be read: " + causeOf(error) + ".");
  }
}

std::string CheckpointFile::notWritten(const std::exception& error) const {
  return name_ + " could not be written: " + causeOf(error) + ".";
}

std::optional<std::string> CheckpointFile::save(const std::string& text) {
  if (text == text_) return std::nullopt;
  try {
    // The lock does not reach the other machines that share a folder.
    if (const std::string found = textOf(path_); !found.empty() && found != text_) {
      throw std::runtime_error("another process has changed it");
    }
    replace(path_, text);
  } catch (const std::runtime_error& error) {
    return notWritten(error);
  }
  text_ = text;
  return std::nullopt;
}

}  // namespace nqueens::program
