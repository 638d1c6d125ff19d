#include "solve/reader/text_stream.hpp"

#include <algorithm>
#include <cstring>
#include <istream>

#include "base/text.hpp"

namespace gridmax {

Input::Input(std::istream& stream)
    : source([&stream](char* buffer, std::size_t capacity) {
        stream.read(buffer, static_cast<std::streamsize>(capacity));
        if (stream.bad()) throw std::ios_base::failure("the stream could not be read");
        return static_cast<std::size_t>(stream.gcount());
      }) {}

namespace reader {
namespace {

// Small enough to stay in the cache and to cost few page faults.
constexpr std::size_t kBlockBytes = 32'768;
constexpr char32_t kReplacement = 0xFFFD;

}  // namespace

TextStream::TextStream(const Input& input) : input_(input), unread_text_(input.text) {
  if (peek() < 0xFE) return;
  const std::string_view mark = peek(2);
  if (mark != "\xFF\xFE" && mark != "\xFE\xFF") return;
  encoding_ = mark == "\xFF\xFE" ? Encoding::utf16_little : Encoding::utf16_big;
  undecoded_ = buffered().substr(2);
  end_ = begin_;
}

std::string_view TextStream::peek(std::size_t count) {
  while (end_ - begin_ < count && refill()) {
  }
  return buffered().substr(0, count);
}

std::optional<std::string_view> TextStream::peek_line(std::size_t max_bytes) {
  for (std::size_t searched = 0;;) {
    const std::string_view text = buffered().substr(0, max_bytes);
    const std::size_t length = text.find('\n', searched);
    if (length != std::string_view::npos) return text.substr(0, length);
    searched = text.size();
    if (searched == max_bytes || !refill()) return std::nullopt;
  }
}

bool TextStream::refill() {
  make_room();
  char* const into = &buffer_[end_];
  const std::size_t count = encoding_ == Encoding::bytes ? pull(into, capacity_ - end_)
                                                         : pull_utf16(into, capacity_ - end_);
  end_ += count;
  std::memset(&buffer_[end_], 0, kMargin);
  return count > 0;
}

void TextStream::make_room() {
  if (end_ + kBlockBytes / 2 <= capacity_) return;
  const std::size_t kept = end_ - begin_;
  if (kMargin + kept + kBlockBytes / 2 > capacity_) {
    capacity_ = kMargin + 2 * kept + kBlockBytes;
    decltype(buffer_) larger(new char[capacity_ + kMargin]);
    std::memset(larger.get(), 0, kMargin);
    if (kept > 0) std::memcpy(&larger[kMargin], &buffer_[begin_], kept);
    buffer_ = std::move(larger);
  } else {
    std::memmove(&buffer_[kMargin], &buffer_[begin_], kept);
  }
  begin_ = kMargin;
  end_ = kMargin + kept;
}

std::size_t TextStream::pull(char* into, std::size_t capacity) {
  if (ended_) return 0;  // a terminal would ask for a second end of file
  std::size_t count = 0;
  if (input_.source) {
    count = input_.source(into, capacity);
  } else {
    count = unread_text_.copy(into, capacity);
    unread_text_.remove_prefix(count);
  }
  ended_ = count == 0;
  return count;
}

std::size_t TextStream::pull_utf16(char* into, std::size_t capacity) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto unit_at = [&](std::size_t at) {
    return static_cast<char32_t>(static_cast<unsigned char>(undecoded_[at + high]) << 8 |
                                 static_cast<unsigned char>(undecoded_[at + 1 - high]));
  };
  const auto is_lead = [](char32_t unit) { return (unit & 0xFC00) == 0xD800; };
  const auto is_trail = [](char32_t unit) { return (unit & 0xFC00) == 0xDC00; };
  const auto has_character = [&](std::size_t at) {
    return at + 2 <= undecoded_.size() && (!is_lead(unit_at(at)) || at + 4 <= undecoded_.size());
  };

  while (!has_character(0) && !ended_) undecoded_.append(into, pull(into, capacity));
  std::string text;
  std::size_t at = 0;
  for (; has_character(at) && text.size() + 4 <= capacity; at += 2) {
    const char32_t unit = unit_at(at);
    if (is_lead(unit) && is_trail(unit_at(at + 2))) {
      at += 2;
      append_utf8(text, 0x10000 + ((unit & 0x3FF) << 10 | (unit_at(at) & 0x3FF)));
    } else {
      append_utf8(text, is_lead(unit) || is_trail(unit) ? kReplacement : unit);
    }
  }
  if (at == 0 && !undecoded_.empty()) {  // cut off inside a character
    append_utf8(text, kReplacement);
    at = undecoded_.size();
  }
  undecoded_.erase(0, at);
  return text.copy(into, capacity);
}

std::string decoded(std::string_view bytes) {
  const Input input(bytes);
  TextStream stream(input);
  if (stream.peek(3) == "\xEF\xBB\xBF") stream.skip(3);
  return std::string(stream.peek(std::string_view::npos));
}

}  // namespace reader
}  // namespace gridmax
