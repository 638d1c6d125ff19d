#include "console.hpp"

#include <string>
#include <utility>

#include "base/platform/descriptor.hpp"
#include "base/platform/terminal.hpp"
#include "solve/render/layout.hpp"

namespace gridmax::cli {
namespace {

using platform::Stream;

constexpr std::string_view kEraseLine = "\r\x1B[K";

Language user_language = Language::english;

void write_error(std::string_view text) {
  try {
    platform::write(Stream::error, text);
  } catch (const platform::SystemError&) {
    // The result can still reach standard output.
  }
}

}  // namespace

Language language() { return user_language; }
void set_language(Language chosen) { user_language = chosen; }

void print(std::string_view text) { platform::write(Stream::output, text); }

void note(std::string_view line) { write_error(std::string(line) + '\n'); }

void StatusLine::show(std::string_view text) {
  if (text == shown_ || !platform::is_terminal(Stream::error)) return;
  const int room = platform::terminal_width(Stream::error) - 1;
  const bool fits = render::display_width(text) <= room;
  write_error(
      std::string(kEraseLine).append(fits ? std::string(text) : render::wrap(text, room).front()));
  shown_ = text;
}

void StatusLine::clear() {
  if (!std::exchange(shown_, {}).empty()) write_error(kEraseLine);
}

}  // namespace gridmax::cli
