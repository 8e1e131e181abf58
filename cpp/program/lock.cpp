#include "program/lock.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cerrno>
#include <string>

#include "support/numbers.hpp"

namespace nqueens::program {

// A sandbox that forbids the lock is no reason not to count, so only a rival makes this false.
bool tryLock(const std::filesystem::path& realPath) {
  std::string name = "nqueens-" + std::to_string(fnv1a<std::uint64_t>(
                                      realPath.native(), 0xCBF29CE484222325, 0x100000001B3));
#ifdef __linux__
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  name.resize(sizeof address.sun_path - 1, '-');
  name.copy(&address.sun_path[1], name.size());
  const int holder = socket(AF_UNIX, SOCK_STREAM, 0);
  return holder < 0 ||
         bind(holder, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ||
         errno != EADDRINUSE;
#else
  return open(("/tmp/" + name).c_str(), O_CREAT | O_NONBLOCK | O_EXLOCK, 0666) >= 0 ||
         errno != EAGAIN;
#endif
}

}  // namespace nqueens::program
