#include "judge/report/writer.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "solve/render/layout.hpp"

namespace gridmax::report {

std::string Writer::styled(std::string_view text, std::string_view look) const {
  return style_.colour ? formatted("\x1B[{}m{}\x1B[0m", look, text) : std::string(text);
}

void Writer::source_line(std::string_view file, int number, std::string_view code) {
  quote(code, 1, formatted("  {}:{}: ", printable(file), number));
}

void Writer::heading(std::string_view title) {
  line();
  line(styled(title, kBold));
}

void Writer::paragraph(std::string_view text, std::string_view bullet) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  const int indent = render::display_width(bullet);
  std::string margin(bullet);
  for (const auto& part : render::wrap(text.substr(0, end), std::max(style_.width - indent, 20))) {
    line(margin + part);
    margin.assign(indent, ' ');
  }
  if (end < text.size()) line(text.substr(end + 1));
}

void Writer::quote(std::string_view text, std::size_t most_lines, std::string_view margin) {
  constexpr std::size_t kMostBytes = 240;
  if (text.ends_with('\n')) text.remove_suffix(1);
  auto lines = split(text, '\n');
  if (lines.size() > most_lines + 1) {
    const auto last = static_cast<std::ptrdiff_t>(most_lines / 3);
    lines.insert(lines.erase(lines.begin() + most_lines - last, lines.end() - last), "...");
  }
  for (const std::string_view one : lines) {
    const std::string whole = replaced(replaced(std::string(one), "\t", "    "), "\r", "");
    line(std::string(margin) + printable(replaced(both_ends(whole, kMostBytes / 2), "\n", " ")));
  }
}

}  // namespace gridmax::report
