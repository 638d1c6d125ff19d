#include "judge/input/line_shape.hpp"

#include <map>
#include <set>

namespace gridmax::format {
namespace {

constexpr std::size_t kMostFields = 8;
constexpr std::size_t kMostTags = 12;

/// The rest of each line, from one token on.
class ShapeFinder {
 public:
  ShapeFinder(std::span<const Specimen> lines, std::size_t first, Names& names)
      : lines_(lines), first_(first), names_(names) {
    for (const Specimen& line : lines) {
      narrowest_ = std::min(narrowest_, line.tokens->size() - first);
      widest_ = std::max(widest_, line.tokens->size() - first);
    }
  }

  /// Null if the lines' lengths are a mystery.
  std::optional<std::vector<Node>> regular() {
    // A few tokens are more likely to be fields than to be as many as some number by chance.
    const bool is_even = narrowest_ == widest_;
    if (is_even && widest_ <= (lines_.size() < 8 ? 2 : 3)) return fields(widest_);
    if (auto nodes = counted()) return nodes;
    if (!is_even) return std::nullopt;
    return widest_ <= kMostFields ? fields(widest_)
                                  : with_list(0, {.plus = static_cast<std::int64_t>(widest_)});
  }

  std::vector<Node> irregular() { return with_list(0, {.is_free = true}); }

 private:
  std::vector<Node> fields(std::size_t count) {
    std::vector<Node> nodes;
    while (nodes.size() < count) nodes.push_back({Node::Kind::term, names_.next_id++});
    return nodes;
  }

  std::vector<Node> with_list(std::size_t head, Count count) {
    std::vector<Node> nodes = fields(head);
    const int id = names_.next_id++;
    nodes.push_back({Node::Kind::tokens, id, count, fields(1)});
    if (count.of != kNone) names_.counting.set(count.of);
    return nodes;
  }

  [[nodiscard]] bool fits(std::size_t head, const Count& count) const {
    return std::all_of(lines_.begin(), lines_.end(), [&](const Specimen& line) {
      std::int64_t number = 0;
      if (count.of >= names_.next_id) {
        number = number_in((*line.tokens)[first_ + count.of - names_.next_id]).value_or(-1);
      } else if (count.of != kNone) {
        number = line.scope->values[count.of];
      }
      return number >= 0 && number <= std::ssize(*line.tokens) + line.row + 2 &&
             number * count.times + count.step * line.row + count.plus ==
                 static_cast<std::int64_t>(line.tokens->size() - first_ - head);
    });
  }

  std::optional<std::vector<Node>> counted() {
    const std::vector<int>& visible = lines_.front().scope->visible;
    const bool is_even = narrowest_ == widest_;
    for (std::size_t head = 0; head <= std::min<std::size_t>(narrowest_, 4); ++head) {
      std::vector<Count> counts = possible_counts(visible, names_);
      if (head > 0) {
        const int own = names_.next_id + static_cast<int>(head) - 1;
        counts = possible_counts({{own}}, names_);
        for (int other = names_.next_id; other < own; ++other) counts.push_back({other});
        for (const int number : visible) counts.push_back({number});
      } else {  // triangles
        counts.push_back({.step = 1, .plus = 1});
        for (const int number : visible) {
          for (const int plus : {0, -1}) counts.push_back({number, 1, -1, plus});
        }
      }
      for (const Count& count : counts) {
        const bool is_plain = count.times == 1 && count.plus == 0 && count.step == 0;
        if ((!is_even || (is_plain && widest_ > head + 2)) && fits(head, count))
          return with_list(head, count);
      }
    }
    return std::nullopt;
  }

  std::span<const Specimen> lines_;
  std::size_t first_;
  Names& names_;
  std::size_t narrowest_ = SIZE_MAX;
  std::size_t widest_ = 0;
};

// Queries, such as "1 i x" and "2 l r". Where all are as long, the first token must look the part.
std::optional<Node> choice_of(std::span<const Specimen> lines, bool is_needed, Names& names) {
  std::map<std::string_view, std::vector<Specimen>> by_tag;
  std::set<std::string_view> seconds;
  for (const Specimen& line : lines) {
    if (line.tokens->empty() || by_tag.size() > kMostTags) return std::nullopt;
    by_tag[line.tokens->front()].push_back(line);
    if (line.tokens->size() > 1) seconds.insert((*line.tokens)[1]);
  }
  const bool looks_like_tags = names.guesses_tags && by_tag.size() <= 4 && lines.size() >= 30 &&
                               seconds.size() > by_tag.size() + 2;
  if (by_tag.size() < 2 || (!is_needed && !looks_like_tags)) return std::nullopt;
  if (lines.size() > 2 * kMostTags && by_tag.size() > lines.size() / 3) return std::nullopt;
  Names tried = names;
  Node choice{Node::Kind::choice, tried.next_id++};
  for (const auto& [tag, own] : by_tag) {
    const int id = tried.next_id++;
    auto body =
        tried.next_id < kMostNodes - 32 ? ShapeFinder(own, 1, tried).regular() : std::nullopt;
    if (!body) return std::nullopt;
    choice.body.push_back({Node::Kind::branch, id, {}, std::move(*body), std::string(tag)});
  }
  names = tried;
  return choice;
}

}  // namespace

std::vector<Count> possible_counts(std::span<const int> numbers, const Names& names) {
  std::vector<int> order(numbers.begin(), numbers.end());
  std::stable_partition(order.begin(), order.end(), [&](int id) { return !names.counting[id]; });
  std::vector<Count> counts;
  for (const auto& [times, plus] :
       {std::pair(1, 0), {1, -1}, {2, 0}, {1, 1}, {2, -1}, {3, 0}, {2, 1}, {1, -2}, {2, -2}}) {
    for (const int id : order) counts.push_back({.of = id, .times = times, .plus = plus});
  }
  return counts;
}

LineShape shape_of(std::span<const Specimen> lines, bool is_table, Names& names) {
  Names tried = names;
  auto nodes = ShapeFinder(lines, 0, tried).regular();
  const bool has_list = nodes && !nodes->empty() && nodes->back().repeats();
  LineShape shape;
  if (auto choice = is_table && !has_list ? choice_of(lines, !nodes, names) : std::nullopt) {
    shape = {{std::move(*choice)}, nodes ? 0 : 3};
  } else if (nodes) {
    shape = {std::move(*nodes)};
    names = tried;
  } else {
    shape = {ShapeFinder(lines, 0, names).irregular(), is_table ? 7 : 4};
  }
  shape.nodes.push_back({Node::Kind::line_end, names.next_id++});
  return shape;
}

}  // namespace gridmax::format
