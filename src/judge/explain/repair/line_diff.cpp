#include "judge/explain/repair/line_diff.hpp"

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

struct Line {
  Range range;  // without its end
  std::string_view key;
  int number;
};

std::vector<Line> lines_with_code(std::string_view text, bool minds_indents) {
  std::vector<Line> lines;
  for (int number = 1; const std::string_view whole : split(text, '\n')) {
    const std::string_view line = trimmed_right(whole);
    const auto begin = static_cast<std::size_t>(whole.data() - text.data());
    if (!line.empty())
      lines.push_back({{begin, begin + line.size()}, minds_indents ? line : trimmed(line), number});
    ++number;
  }
  return lines;
}

}  // namespace

// By the longest common subsequence of lines.
std::vector<Edit> line_diff(std::string_view source, std::string_view other, bool minds_indents) {
  const std::vector<Line> old = lines_with_code(source, minds_indents);
  const std::vector<Line> now = lines_with_code(other, minds_indents);
  if (old.empty()) return {{{0, source.size()}, std::string(other), 1}};
  std::vector common(old.size() + 1, std::vector<int>(now.size() + 1));
  for (std::size_t from = old.size(); from-- > 0;) {
    for (std::size_t to = now.size(); to-- > 0;) {
      common[from][to] = old[from].key == now[to].key
                             ? common[from + 1][to + 1] + 1
                             : std::max(common[from + 1][to], common[from][to + 1]);
    }
  }
  const std::string line_end = contains(source, "\r\n") ? "\r\n" : "\n";
  std::vector<Edit> edits;
  for (std::size_t from = 0, to = 0; from < old.size() || to < now.size();) {
    const bool has_both = from < old.size() && to < now.size();
    if (has_both && old[from].key == now[to].key) {
      ++from, ++to;
    } else if (has_both && common[from + 1][to + 1] == common[from][to]) {
      edits.push_back({old[from].range, std::string(now[to++].range.in(other)), old[from].number});
      ++from;
    } else if (to == now.size() || (has_both && common[from + 1][to] == common[from][to])) {
      edits.push_back({old[from].range, "", old[from].number});
      ++from;
    } else {  // a new line goes after the one before it
      const std::string text(now[to++].range.in(other));
      const std::size_t place = from == 0 ? old[0].range.begin : old[from - 1].range.end;
      edits.push_back({{place, place},
                       from == 0 ? text + line_end : line_end + text,
                       old[from == 0 ? 0 : from - 1].number});
    }
  }
  return edits;
}

}  // namespace gridmax::judge
