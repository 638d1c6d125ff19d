#include "solve/cases/rule_check.hpp"

#include "base/cells.hpp"

namespace gridmax::cases {

std::string drawing_of(const std::vector<std::vector<Cell>>& sets) {
  constexpr std::size_t kMostSets = 10;
  constexpr int kGap = 3;
  std::vector<std::string> lines;
  int left = 4;
  for (std::size_t index = 0; index < std::min(sets.size(), kMostSets); ++index) {
    const Box box = bounding_box(sets[index]);
    lines.resize(std::max<std::size_t>(lines.size(), box.rows()));
    for (const Cell cell : cells_of(box)) {
      std::string& line = lines[cell.row - box.first.row];
      line.resize(left + cell.col - box.first.col, ' ');
      line += std::count(sets[index].begin(), sets[index].end(), cell) > 0 ? '#' : '.';
    }
    left += box.cols() + kGap;
  }
  if (sets.size() > kMostSets) lines.front().resize(left, ' '), lines.front() += "...";
  std::string drawing;
  for (const std::string& line : lines) drawing += '\n' + line;
  return drawing;
}

Text any_one_of(const std::vector<Phrase>& choices) {
  Text list;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (index > 0) list.english += index + 1 == choices.size() ? " or " : ", ";
    if (index > 0) list.korean += ", ";
    list.english += choices[index].english;
    list.korean += choices[index].korean;
  }
  return list;
}

}  // namespace gridmax::cases
