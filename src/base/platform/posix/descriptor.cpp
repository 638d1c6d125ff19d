#include "base/platform/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace gridmax::platform {
namespace {

// For a pipe that another program left non-blocking.
void wait_until_ready(int descriptor, short event) {
  pollfd watched{descriptor, event, 0};
  ::poll(&watched, 1, -1);
}

}  // namespace

bool Descriptor::close() { return !is_open() || ::close(std::exchange(number_, -1)) == 0; }

Descriptor open_file(const std::filesystem::path& path, Access access) {
  const int flags = access == Access::read             ? O_RDONLY
                    : access == Access::write_existing ? O_WRONLY
                                                       : O_WRONLY | O_CREAT | O_EXCL;
  return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));
}

std::ptrdiff_t read_some(int descriptor, char* buffer, std::size_t capacity) {
  const ssize_t count = ::read(descriptor, buffer, capacity);
  if (count < 0 && errno == EAGAIN) {
    wait_until_ready(descriptor, POLLIN);
    errno = EINTR;
  }
  return count;
}

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      wait_until_ready(descriptor, POLLOUT);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

std::size_t size_of_file(int descriptor) {
  struct stat status {};
  const bool is_regular = ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  return is_regular ? static_cast<std::size_t>(status.st_size) : 0;
}

bool is_terminal(int descriptor) { return ::isatty(descriptor) == 1; }

bool may_write(const std::filesystem::path& path) { return ::access(path.c_str(), W_OK) == 0; }

bool is_special(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::is_other(path, error);
}

bool is_same_file(const std::filesystem::path& input, const std::filesystem::path& output) {
  struct stat one {};
  struct stat other {};
  const int found = input == "-" ? ::fstat(STDIN_FILENO, &one) : ::stat(input.c_str(), &one);
  return found == 0 && ::stat(output.c_str(), &other) == 0 && S_ISREG(one.st_mode) &&
         one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

}  // namespace gridmax::platform
