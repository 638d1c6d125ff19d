#pragma once

#include <cstddef>
#include <string>

#include "base/platform/descriptor.hpp"

namespace gridmax::platform {

/// A file that is being read. Members throw Error, or Cancelled while they wait.
class InputFile {
 public:
  /// "-" is standard input.
  explicit InputFile(const std::string& path);

  /// The path, or "<stdin>".
  [[nodiscard]] const std::string& name() const { return name_; }
  /// 0 for a pipe or a terminal.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool is_terminal() const;

  /// Returns 0 at the end.
  std::size_t read(char* buffer, std::size_t capacity);
  /// All that is left. More than `max_bytes` is an error.
  std::string read_all(std::size_t max_bytes);

 private:
  std::string name_;
  Descriptor owned_;
  int descriptor_ = 0;
  std::size_t size_ = 0;
};

}  // namespace gridmax::platform
