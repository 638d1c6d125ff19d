#pragma once

#include <string>
#include <string_view>

#include "base/formatted.hpp"

namespace gridmax::cli {

/// The user's language. It is set once, before any command runs.
Language language();
void set_language(Language chosen);

/// `say`, in the user's language.
template <class... Values>
std::string tell(const Phrase& pattern, const Values&... values) {
  return say(language(), pattern, values...);
}

/// To standard output. Throws SystemError.
void print(std::string_view text);

/// A line on standard error. A failure is ignored, since there is nowhere to report it.
void note(std::string_view line);

/// A note that starts with the program's name.
template <class... Values>
void remark(const Phrase& pattern, const Values&... values) {
  note("gridmax: " + tell(pattern, values...));
}
inline void remark(const Text& text) { note("gridmax: " + text.in(language())); }

/// A line at the foot of a terminal that is rewritten as work goes on. Elsewhere it shows nothing.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  void show(std::string_view text);
  void clear();

 private:
  std::string shown_;
};

}  // namespace gridmax::cli
