#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <utility>

#include "base/platform/system_error.hpp"

// The system's calls on files. One that fails sets errno.
namespace gridmax::platform {

/// Owns an open file.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  /// Returns false if data may have been lost.
  bool close();

 private:
  int number_ = -1;
};

enum class Access { read, write_existing, write_new };

Descriptor open_file(const std::filesystem::path& path, Access access);

/// Returns how many bytes, 0 at the end, or -1. EINTR means that it may be called again.
std::ptrdiff_t read_some(int descriptor, char* buffer, std::size_t capacity);

/// Returns 0, or the reason why it failed.
[[nodiscard]] int write_all(int descriptor, std::string_view text);

/// 0 unless it is a regular file.
std::size_t size_of_file(int descriptor);
bool is_terminal(int descriptor);

/// Of a file or a folder.
bool may_write(const std::filesystem::path& path);
/// A device or a pipe.
bool is_special(const std::filesystem::path& path);

/// Whether both name one existing regular file. "-" is standard input.
bool is_same_file(const std::filesystem::path& input, const std::filesystem::path& output);

}  // namespace gridmax::platform
