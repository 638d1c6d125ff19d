#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "gridmax/input.hpp"

namespace gridmax::reader {

/// Buffers an input, and turns UTF-16 into UTF-8. It waits only for bytes that are asked for.
class TextStream {
 public:
  /// Kernels may read this far before and after the buffered text.
  static constexpr std::size_t kMargin = 128;
  static constexpr int kEnd = -1;

  /// `input` must outlive the stream.
  explicit TextStream(const Input& input);

  /// The next byte, or kEnd.
  int peek() {
    return begin_ < end_ || refill() ? static_cast<unsigned char>(buffer_[begin_]) : kEnd;
  }
  /// The next `count` bytes, or all that are left.
  std::string_view peek(std::size_t count);
  /// The text before the next LF, if one comes within `max_bytes`.
  std::optional<std::string_view> peek_line(std::size_t max_bytes);
  void skip(std::size_t count) { begin_ += count; }

 private:
  enum class Encoding { bytes, utf16_little, utf16_big };

  [[nodiscard]] std::string_view buffered() const { return {&buffer_[begin_], end_ - begin_}; }
  bool refill();
  void make_room();
  std::size_t pull(char* into, std::size_t capacity);
  std::size_t pull_utf16(char* into, std::size_t capacity);

  const Input& input_;
  std::string_view unread_text_;
  bool ended_ = false;
  Encoding encoding_ = Encoding::bytes;
  std::string undecoded_;

  std::unique_ptr<char[]> buffer_;  // NOLINT(*-c-arrays): a vector would touch every page
  std::size_t capacity_ = 0;        // where the last margin starts
  std::size_t begin_ = kMargin;
  std::size_t end_ = kMargin;
};

/// All of `bytes` as a TextStream gives them, without a byte-order mark.
std::string decoded(std::string_view bytes);

}  // namespace gridmax::reader
