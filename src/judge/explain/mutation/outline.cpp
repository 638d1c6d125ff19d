#include "judge/explain/mutation/outline.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

void sort_by_place(std::vector<Edit>& edits) {
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& one, const Edit& other) { return one.range < other.range; });
}

Range whole_lines(std::string_view source, Range range) {
  return {source.substr(0, range.begin).rfind('\n') + 1,
          std::min(source.find_first_of("\r\n", range.end), source.size())};
}

// Where no line comes or goes, those that stay as they were are no part of the change.
void add_by_line(const LineEdit& change, std::vector<LineEdit>& changes) {
  const auto before = split(change.before, '\n');
  const auto after = split(change.after, '\n');
  if (before.size() == 1 || before.size() != after.size()) return changes.push_back(change);
  for (int at = 0; at < std::ssize(before); ++at) {
    const auto whole = [](std::string_view line) {
      return std::string(line.substr(0, line.find('\r')));
    };
    if (before[at] != after[at])
      changes.push_back({change.line + at, whole(before[at]),
                         trimmed(after[at]).empty() ? "" : whole(after[at])});
  }
}

}  // namespace

std::string edited(std::string_view source, std::vector<Edit> edits) {
  sort_by_place(edits);
  std::string text;
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    text.append(Range{done, edit.range.begin}.in(source)).append(edit.text);
    done = edit.range.end;
  }
  return text.append(source.substr(done));
}

std::vector<LineEdit> line_edits(std::string_view source, std::vector<Edit> edits) {
  sort_by_place(edits);
  std::vector<LineEdit> changes;
  for (auto next = edits.begin(); next != edits.end();) {
    Range lines = whole_lines(source, next->range);
    std::vector<Edit> here;
    for (; next != edits.end() && next->range.begin <= lines.end; ++next) {
      lines.end = whole_lines(source, next->range).end;
      here.push_back(
          {{next->range.begin - lines.begin, next->range.end - lines.begin}, next->text});
    }
    const std::string after = edited(lines.in(source), here);
    const auto lines_above = std::count(source.begin(), source.begin() + lines.begin, '\n');
    add_by_line({.line = 1 + static_cast<int>(lines_above),
                 .before = std::string(lines.in(source)),
                 .after = trimmed(after).empty() ? "" : after},
                changes);
  }
  return changes;
}

}  // namespace gridmax::judge
