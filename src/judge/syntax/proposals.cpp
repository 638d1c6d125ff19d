#include "judge/syntax/proposals.hpp"

#include <algorithm>
#include <array>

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

std::string without_digits(std::string_view code) {
  std::string rest(code);
  std::erase_if(rest, is_digit);
  return rest;
}

using Likeness = std::array<std::string, 4>;  // what is before, the old and new text, and after

constexpr const char* kInBrackets = "in (";

// The ways in which the place of an edit may be a copy of another, slip and all.
std::vector<Likeness> likenesses_of(std::string_view source, const judge::Edit& edit,
                                    double weight) {
  constexpr double kLeastWeight = 0.4;
  constexpr std::size_t kLeastCopiedBytes = 5;
  const std::string old(edit.range.in(source));
  // One cell, wherever it is named.
  std::vector<Likeness> all;
  if (contains(old, "][") && old.ends_with(']') && edit.text.ends_with(']'))
    all.push_back({"cell", old, edit.text});
  if (weight < kLeastWeight || old.empty()) return all;
  const std::string_view before = source.substr(0, edit.range.begin);
  const std::string_view after = source.substr(edit.range.end);
  const std::string_view line_start = before.substr(before.rfind('\n') + 1);
  const std::string_view line_end = after.substr(0, after.find_first_of("\n#/"));
  // Code for columns, of that for rows. No shape has a letter, so the others stay apart from these.
  all.push_back({shape_of(line_start), old, edit.text, shape_of(line_end)});
  // Code for one number, of that for another.
  if (old.size() == 1 && contains("+-*/%", old))
    all.push_back({"but for numbers " + without_digits(line_start), old, edit.text,
                   without_digits(line_end)});
  // A wrong name or number, wherever it stands.
  if (is_digit(old.back()) ? old.size() > 1 : is_letter(old.back()))
    all.push_back({"everywhere", old, edit.text});
  // One bound of the next, as in `x < 0 || y < 0`.
  if (weight >= 2 * kLeastWeight && (is_digit(old.back()) || is_among(old, "< <= > >=")))
    all.push_back({formatted("line {}", before.rfind('\n')), old, edit.text});
  // A memo's key, of the arguments of a call.
  const std::size_t open = line_start.find_last_of("([");
  const std::size_t close = line_end.find_first_of(")]");
  if (open == std::string_view::npos || close == std::string_view::npos) return all;
  const std::string left = replaced(std::string(line_start.substr(open + 1)), " ", "");
  const std::string right = replaced(std::string(line_end.substr(0, close)), " ", "");
  if (left.size() + right.size() >= kLeastCopiedBytes)
    all.push_back({kInBrackets + left, old, edit.text, right});
  return all;
}

// Whether both sides of `whole` are one value, with this text in place of a part of it.
bool would_have_twin_sides(Node whole, Node part, const std::string& text) {
  const auto changed = [&](Node side) {
    return side.range().holds(part.range())
               ? judge::edited(side.text(), {{part.range_in(side), text}})
               : std::string(side.text());
  };
  const std::vector<Node> sides = whole.parts();
  return sides.size() == 2 && changed(sides[0]) == changed(sides[1]) && !may_act(whole);
}

}  // namespace

int Proposals::edit(Range range, std::string text) {
  check_in();
  const auto [known, is_new] = numbers_.try_emplace({range, text}, edits_.size());
  if (is_new) edits_.push_back({range, std::move(text)});
  return known->second;
}

int Proposals::edit_with_own_build(Range range, std::string text) {
  const int number = edit(range, std::move(text));
  edits_[number].fits_a_site = false;
  return number;
}

int Proposals::insertion(const Gap& gap, std::string_view statement) {
  return edit({gap.place, gap.place}, gap.lead + std::string(statement) + gap.trail);
}

int Proposals::exchange(Node one, Node other) {
  const Range middle{one.range().end, other.range().begin};
  return edit({one.range().begin, other.range().end},
              formatted("{}{}{}", other.text(), middle.in(tree.source()), one.text()));
}

void Proposals::propose(std::vector<int> edits, double weight, int line) {
  std::sort(edits.begin(), edits.end());
  if (line > 0) lines_[edits].push_back(line);
  double& heaviest = weights_[std::move(edits)];
  heaviest = std::max(heaviest, weight);
}

void Proposals::replace(Node node, std::string text, double weight) {
  if (!node || text == node.text()) return;
  // Nobody means `s + s`, `s < s` or `s - s`, though the first makes a binary search a plain one.
  const Node whole = node.inside(kBinaries);
  if (!is_among(operator_of(whole), "* ** <<") && would_have_twin_sides(whole, node, text)) {
    if (operator_of(whole) == "-") replace(whole, "0", weight);
    return;
  }
  propose({edit(node.range(), std::move(text))}, weight);
}

std::vector<int> Proposals::joined_along_lines(std::vector<int> edits) {
  std::sort(edits.begin(), edits.end(),
            [&](int one, int other) { return edits_[one].range < edits_[other].range; });
  std::vector<int> joined;
  for (const int next : edits) {
    const judge::Edit last = edits_[joined.empty() ? next : joined.back()];
    const judge::Edit own = edits_[next];
    const std::string_view between = Range{last.range.end, own.range.begin}.in(tree.source());
    if (joined.empty() || (last.range.end <= own.range.begin && contains(between, "\n"))) {
      joined.push_back(next);
    } else if (last.range.end <= own.range.begin) {
      joined.back() =
          edit({last.range.begin, own.range.end}, last.text + std::string(between) + own.text);
    }
  }
  return joined;
}

void Proposals::propose_twins() {
  constexpr std::size_t kMostTwins = 8;
  std::map<Likeness, std::pair<std::vector<int>, double>> groups;
  for (const auto& [edits, weight] : weights_) {
    check_in();
    if (edits.size() > 1) continue;
    for (const Likeness& likeness : likenesses_of(tree.source(), edits_[edits.front()], weight)) {
      auto& [twins, heaviest] = groups[likeness];
      twins.push_back(edits.front());
      heaviest = std::max(heaviest, weight);
    }
  }
  for (const auto& [likeness, group] : groups) {
    const auto& [twins, heaviest] = group;
    if (twins.size() < 2 || twins.size() > kMostTwins) continue;
    propose(joined_along_lines(twins), 0.6 * heaviest);
    if (!likeness.front().starts_with(kInBrackets)) continue;
    // A call and its memo's key may be copies of an earlier pair, which is right.
    for (std::size_t at = 0; at + 1 < twins.size(); at += 2)
      propose(joined_along_lines({twins[at], twins[at + 1]}), 0.6 * heaviest);
  }
}

judge::Outline Proposals::finish() {
  propose_twins();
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
