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
    changes.push_back({.line = 1 + static_cast<int>(std::count(source.begin(),
                                                               source.begin() + lines.begin, '\n')),
                       .before = std::string(lines.in(source)),
                       .after = trimmed(after).empty() ? "" : after});
  }
  return changes;
}

}  // namespace gridmax::judge
