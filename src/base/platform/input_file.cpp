#include "base/platform/input_file.hpp"

#include <array>
#include <cerrno>

#include "base/platform/interrupt.hpp"
#include "base/refuse.hpp"

namespace gridmax::platform {

InputFile::InputFile(const std::string& path) : name_(path == "-" ? "<stdin>" : path) {
  if (path != "-") {
    owned_ = open_file(path, Access::read);
    if (!owned_.is_open() && errno == EINTR) throw Cancelled();
    if (!owned_.is_open()) throw SystemError(name_, kCannotOpen, errno);
    descriptor_ = owned_.number();
  }
  size_ = size_of_file(descriptor_);
}

bool InputFile::is_terminal() const { return size_ == 0 && platform::is_terminal(descriptor_); }

std::size_t InputFile::read(char* buffer, std::size_t capacity) {
  for (;;) {
    // A regular file never keeps us waiting, and whoever reads it may have a result to give.
    if (size_ == 0) throw_if_interrupted();
    const std::ptrdiff_t count = read_some(descriptor_, buffer, capacity);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw SystemError(name_, kCannotRead, errno);
  }
}

std::string InputFile::read_all(std::size_t max_bytes) {
  std::string text;
  std::array<char, 16'384> block{};
  while (const std::size_t count = read(block.data(), block.size())) {
    text.append(block.data(), count);
    if (text.size() > max_bytes) {
      throw error({"{0}: past the limit of {1} bytes", "{0}: 크기가 한도인 {1}바이트를 넘습니다"},
                  printable(name_), max_bytes);
    }
  }
  return text;
}

}  // namespace gridmax::platform
