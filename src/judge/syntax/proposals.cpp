#include "judge/syntax/proposals.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace gridmax::syntax {
namespace {

// Its signs and numbers, without the names.
std::string shape_of(std::string_view code) {
  std::string shape(code);
  std::erase_if(shape, [](char letter) {
    return is_letter(letter) || contains("_ \t\r{", {&letter, 1});
  });
  return shape;
}

}  // namespace

int Proposals::edit(Range range, std::string text) {
  check_in();
  const auto [known, is_new] = numbers_.try_emplace({range, text}, edits_.size());
  if (is_new) edits_.push_back({range, std::move(text)});
  return known->second;
}

void Proposals::propose(std::vector<int> edits, double weight, int line) {
  std::sort(edits.begin(), edits.end());
  if (line > 0) lines_[edits].push_back(line);
  double& heaviest = weights_[std::move(edits)];
  heaviest = std::max(heaviest, weight);
}

void Proposals::replace(Node node, std::string text, double weight) {
  if (node && text != node.text()) propose({edit(node.range(), std::move(text))}, weight);
}

// Code for columns is often a copy of that for rows, slip and all. So is a memo's key, of the
// arguments of a call.
void Proposals::propose_twins() {
  constexpr std::size_t kMostTwins = 8;
  constexpr double kLeastWeight = 0.4;
  constexpr std::size_t kLeastCopiedBytes = 5;
  const std::string_view source = tree.source();
  using Likeness = std::array<std::string, 4>;  // what is before, the old and new text, and after
  std::map<Likeness, std::pair<std::vector<int>, double>> groups;
  const auto join = [&](const Likeness& likeness, int edit, double weight) {
    auto& [twins, heaviest] = groups[likeness];
    twins.push_back(edit);
    heaviest = std::max(heaviest, weight);
  };
  for (const auto& [edits, weight] : weights_) {
    check_in();
    const auto& [range, text, line, site] = edits_[edits.front()];
    if (edits.size() > 1 || weight < kLeastWeight || range.begin == range.end) continue;
    const std::string_view before = source.substr(0, range.begin);
    const std::string_view after = source.substr(range.end);
    const std::string_view line_start = before.substr(before.rfind('\n') + 1);
    const std::string_view line_end = after.substr(0, after.find_first_of("\n#/"));
    const std::string old(range.in(source));
    join({shape_of(line_start), old, text, shape_of(line_end)}, edits.front(), weight);
    const std::size_t open = line_start.find_last_of("([");
    const std::size_t close = line_end.find_first_of(")]");
    if (open == std::string_view::npos || close == std::string_view::npos) continue;
    const std::string left = replaced(std::string(line_start.substr(open + 1)), " ", "");
    const std::string right = replaced(std::string(line_end.substr(0, close)), " ", "");
    if (left.size() + right.size() >= kLeastCopiedBytes)  // no shape has a letter
      join({"in (" + left, old, text, right}, edits.front(), weight);
  }
  for (const auto& [key, group] : groups) {
    if (group.first.size() > 1 && group.first.size() <= kMostTwins)
      propose(group.first, 0.6 * group.second);
  }
}

// As in `x < 0 || y < 0`. They become one edit, since a site holds only one at a time.
void Proposals::propose_along_lines() {
  const std::string_view source = tree.source();
  using Likeness = std::tuple<std::size_t, std::string_view, std::string>;  // line, old, new
  std::map<Likeness, std::pair<std::set<Range>, double>> groups;
  for (const auto& [edits, weight] : weights_) {
    const judge::Edit& one = edits_[edits.front()];
    const std::string_view old = one.range.in(source);
    const bool is_of_a_bound = !old.empty() && (is_digit(old.back()) || is_among(old, "< <= > >="));
    if (edits.size() > 1 || weight < 0.8 || !is_of_a_bound) continue;
    auto& [places, heaviest] = groups[{source.rfind('\n', one.range.begin), old, one.text}];
    places.insert(one.range);
    heaviest = std::max(heaviest, weight);
  }
  for (const auto& [likeness, group] : groups) {
    check_in();
    const std::set<Range>& places = group.first;
    if (places.size() < 2) continue;
    const Range whole{places.begin()->begin, places.rbegin()->end};
    std::string text;
    for (std::size_t done = whole.begin; const Range place : places) {
      text += Range{std::min(done, place.begin), place.begin}.in(source);
      text += std::get<std::string>(likeness);
      done = place.end;
    }
    propose({edit(whole, std::move(text))}, 0.6 * group.second);
  }
}

judge::Outline Proposals::finish() {
  propose_twins();
  propose_along_lines();
  constexpr std::size_t kMostMutants = 6000;
  judge::Outline outline{std::move(edits_)};
  for (const auto& [edits, weight] : weights_)
    outline.mutants.push_back({edits, weight, lines_[edits]});
  std::stable_sort(outline.mutants.begin(), outline.mutants.end(),
                   [](const auto& one, const auto& other) { return one.weight > other.weight; });
  if (outline.mutants.size() > kMostMutants) outline.mutants.resize(kMostMutants);

  std::vector<std::size_t> line_ends;
  for (std::size_t at = 0; at < tree.source().size(); ++at) {
    if (tree.source()[at] == '\n') line_ends.push_back(at);
  }
  for (judge::Edit& edit : outline.edits) {
    edit.line = 1 + static_cast<int>(
                        std::lower_bound(line_ends.begin(), line_ends.end(), edit.range.begin) -
                        line_ends.begin());
  }
  return outline;
}

std::string extreme_of(const Tree& tree, std::string_view choice, std::string_view one,
                       std::string_view other) {
  if (tree.is_c() && !contains(tree.source(), formatted("{}(", choice)))
    return formatted("{0} {1} {2} ? {0} : {2}", one, choice == "max" ? '>' : '<', other);
  return formatted("{}{}({}, {})", tree.is_python() || tree.is_c() ? "" : "Math.", choice, one,
                   other);
}

}  // namespace gridmax::syntax
