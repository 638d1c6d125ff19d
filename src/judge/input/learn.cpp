#include "judge/input/learn.hpp"

#include <functional>
#include <map>
#include <set>

#include "base/text.hpp"
#include "judge/input/line_shape.hpp"

namespace gridmax::format {
namespace {

using Cursors = std::vector<Cursor>;

/// A depth-first search over all samples at once, for the grammar of least cost. Each line or
/// repeat costs 1, and one whose length nothing explains costs more.
class Search {
 public:
  /// With `is_all_tests`, it tries only grammars that start with tests which nothing counts.
  Search(std::span<const std::vector<Line>> samples, bool guesses_tags, bool is_all_tests)
      : is_all_tests_(is_all_tests) {
    State start{.names = {.guesses_tags = guesses_tags}};
    for (const std::vector<Line>& lines : samples) start.cursors.push_back({&lines});
    for (most_cost_ = 2; most_cost_ <= kMostCost && !found_ && work_ < kMostWork; ++most_cost_) {
      extend(start, 0, [&](const State& state) {
        const auto is_done = [](const Cursor& one) { return one.lines_left() == 0; };
        if (std::all_of(state.cursors.begin(), state.cursors.end(), is_done)) found_ = state.nodes;
      });
    }
  }

  [[nodiscard]] const std::optional<Grammar>& found() const { return found_; }

 private:
  static constexpr int kMostCost = 18;
  static constexpr int kCostOfOpenEnd = 6;
  static constexpr int kMostDepth = 2;
  static constexpr std::int64_t kMostWork = 6'000'000;  // about one for each line that is read

  /// A sequence so far, and where it leaves each sample.
  struct State {
    std::vector<Node> nodes{};
    Cursors cursors{};
    Names names{};
    int cost = 0;
  };
  using Ending = std::function<void(const State&)>;

  /// Offers `end` each sequence that starts with this one.
  void extend(const State& state, int depth, const Ending& end) {
    if (!state.nodes.empty()) end(state);
    if (found_ || state.cost >= most_cost_ || work_ > kMostWork) return;
    if (state.names.next_id > kMostNodes / 2) return;
    work_ += 20 * std::ssize(state.cursors);
    std::vector<Count> counts = possible_counts(state.cursors.front().scope.visible, state.names);
    std::erase_if(counts, [&](const Count& count) { return !may_count(state, count); });
    if (depth == 0) {
      for (const int kept : {1, 0}) {
        if (kept == 0 || has_sentinel(state)) counts.push_back({.plus = kept, .is_free = true});
      }
    }
    if (!is_all_tests_ || depth > 0 || !state.nodes.empty()) {
      for (const Count& count : counts) add_table(state, count, depth, end);
      add_line(state, depth, end);
    }
    if (depth == kMostDepth) return;
    for (const Count& count : counts) {
      if (count.times == 1 && (count.plus == 0 || count.is_free))
        add_blocks(state, count, depth, end);
    }
  }

  static std::int64_t turns_at(const Cursor& cursor, const Count& count) {
    return count.is_free ? cursor.lines_left() - count.plus : count.in(cursor.scope);
  }

  static bool may_count(const State& state, const Count& count) {
    std::int64_t most = 0;
    for (const Cursor& one : state.cursors) {
      const std::int64_t turns = count.in(one.scope);
      if (one.scope.values[count.of] < 0 || turns < 0) return false;
      if (one.line + turns > one.lines->size()) return false;
      most = std::max(most, turns);
    }
    return most > (count.times == 1 && count.plus == 0 ? 0 : 1);
  }

  // A last line such as "0 0".
  static bool has_sentinel(const State& state) {
    const auto last = [](const Cursor& one) {
      return (*one.lines)[one.line + one.lines_left() - 1];
    };
    return std::all_of(state.cursors.begin(), state.cursors.end(), [&](const Cursor& one) {
      return one.lines_left() > 0 && last(one) == last(state.cursors.front());
    });
  }

  static int cost_of(const Count& count) {
    return count.is_free ? kCostOfOpenEnd - 2 * static_cast<int>(count.plus) : 1;
  }

  void add(State state, const std::vector<Node>& nodes, int depth, const Ending& end) {
    if (found_ || state.cost > most_cost_) return;
    for (Cursor& cursor : state.cursors) {
      const std::size_t before = cursor.line;
      const bool fits = cursor.read(nodes, nullptr);
      work_ += static_cast<std::int64_t>(cursor.line - before) + 10;
      if (!fits) return;
    }
    state.nodes.insert(state.nodes.end(), nodes.begin(), nodes.end());
    extend(state, depth, end);
  }

  void add_line(const State& state, int depth, const Ending& end) {
    std::vector<Specimen> lines;
    for (const Cursor& one : state.cursors) {
      if (found_ || one.line >= one.lines->size()) return;
      lines.push_back({&(*one.lines)[one.line], &one.scope, one.scope.row});
    }
    State next = state;
    const LineShape shape = shape_of(lines, false, next.names);
    next.cost += 1 + shape.cost;
    add(std::move(next), shape.nodes, depth, end);
  }

  void add_table(const State& state, const Count& count, int depth, const Ending& end) {
    if (found_ || state.cost + cost_of(count) > most_cost_) return;
    std::vector<Specimen> lines;
    for (const Cursor& one : state.cursors) {
      for (std::int64_t row = 0, rows = turns_at(one, count); row < rows; ++row)
        lines.push_back({&(*one.lines)[one.line + row], &one.scope, row});
    }
    if (lines.empty()) return;
    work_ += 2 * std::ssize(lines);
    State next = state;
    if (!count.is_free) next.names.counting.set(count.of);
    const int id = next.names.next_id++;
    LineShape shape = shape_of(lines, true, next.names);
    next.cost += cost_of(count) + shape.cost;
    add(std::move(next), {{Node::Kind::lines, id, count, std::move(shape.nodes)}}, depth, end);
  }

  // The first turn of each sample suggests a body, and `add` holds it to the others.
  void add_blocks(const State& state, const Count& count, int depth, const Ending& end) {
    State first{.names = state.names, .cost = state.cost + cost_of(count)};
    if (found_ || first.cost >= most_cost_) return;
    for (const Cursor& one : state.cursors) {
      if (turns_at(one, count) > 0) first.cursors.emplace_back(one).scope.row = 0;
    }
    if (first.cursors.empty()) return;
    if (!count.is_free) first.names.counting.set(count.of);
    const int id = first.names.next_id++;
    extend(first, depth + 1, [&](const State& body) {
      const bool is_one_line =
          body.nodes.back().kind == Node::Kind::line_end &&
          std::count_if(body.nodes.begin(), body.nodes.end(), [](const Node& node) {
            return node.kind == Node::Kind::line_end || node.kind == Node::Kind::lines;
          }) == 1;
      if (is_one_line) return;  // that is a table
      add({state.nodes, state.cursors, body.names, body.cost},
          {{Node::Kind::lines, id, count, body.nodes}}, depth, end);
    });
  }

  bool is_all_tests_;
  int most_cost_ = 0;
  std::int64_t work_ = 0;
  std::optional<Grammar> found_;
};

/// What the tokens at one place have been.
struct Tokens {
  std::set<std::string_view> distinct;
  std::int64_t count = 0;
  std::size_t longest = 0;
  bool are_numbers = true;
  bool are_fractions = true;
  bool are_ascii = true;
  std::vector<Count> lengths;  // that all have had

  void add(std::string_view token, const Scope& scope, const std::vector<Count>& possible) {
    if (count++ == 0) lengths = possible;
    if (distinct.size() < 100) distinct.insert(token);
    longest = std::max(longest, token.size());
    are_numbers = are_numbers && number_in(token);
    are_fractions = are_fractions && token.find_first_not_of("-.0123456789") == std::string::npos &&
                    std::count(token.begin(), token.end(), '.') <= 1 && is_digit(token.back());
    are_ascii = are_ascii && std::all_of(token.begin(), token.end(), [](char letter) {
                  return static_cast<unsigned char>(letter) < 0x80;
                });
    std::erase_if(lengths, [&](const Count& one) { return one.in(scope) != std::ssize(token); });
  }

  // As "push" and "pop" are, or "0.5" and "12.25": their letters mean nothing apart.
  [[nodiscard]] bool are_terms() const {
    const bool has_point = std::any_of(distinct.begin(), distinct.end(),
                                       [](std::string_view one) { return contains(one, "."); });
    const bool is_vocabulary = distinct.size() <= 12 && count >= 5 * std::ssize(distinct);
    return !are_ascii || (are_fractions && has_point) || (is_vocabulary && longest > 1);
  }
};

// Whether a number of the sample may have far more digits than 64 bits hold, up to a stated limit.
bool is_digit_string(std::string_view sample, std::string_view number, const Validator& objects) {
  const auto allows = [&](std::size_t digits) {
    return !objects(std::string(sample).replace(number.data() - sample.data(), number.size(),
                                                std::string(digits, '1')));
  };
  // Python's int() refuses over 4300 digits, which is no limit of the problem's.
  return allows(40) && !allows(2'000'000) && (allows(5000) || !allows(4000));
}

// Tells numbers, words and other terms apart.
void refine(Grammar& grammar, std::span<const std::string_view> samples, const Validator& objects) {
  Names names;
  for_each_node(grammar, [&](const Node& node) {
    names.next_id = std::max(names.next_id, node.id + 1);
    if (node.count.of != kNone) names.counting.set(node.count.of);
  });
  std::map<int, Tokens> seen;
  for (const std::string_view sample : samples) {
    const Document document = parse(grammar, sample).value();
    walk(grammar, document, [&](const Node& node, const Item& item, Scope& scope) {
      if (node.kind != Node::Kind::term) return;
      Tokens& tokens = seen[node.id];
      if (tokens.count == 0 && objects && !names.counting[node.id] && number_in(item.text))
        tokens.are_numbers = !is_digit_string(sample, item.text, objects);
      tokens.add(item.text, scope,
                 tokens.count == 0 ? possible_counts(scope.visible, names) : std::vector<Count>{});
      scope.values[node.id] = item.value;
      scope.visible.push_back(node.id);
    });
  }
  std::bitset<kMostNodes> numbers;
  for_each_node(grammar, [&](Node& node) {
    if (node.kind != Node::Kind::term) return;
    Tokens& tokens = seen[node.id];
    std::erase_if(tokens.lengths, [&](const Count& one) {
      const bool is_plain = one.times == 1 && one.plus == 0;
      return !numbers[one.of] || tokens.longest < (tokens.are_numbers ? 3 : 2) ||
             (!is_plain && tokens.count < 8);
    });
    const bool is_counted = !tokens.lengths.empty() && tokens.are_ascii;
    if (names.counting[node.id] || (tokens.are_numbers && !is_counted)) {
      node.kind = Node::Kind::number;
      numbers.set(node.id);
    } else if ((is_counted || !tokens.are_terms()) && names.next_id < kMostNodes) {
      node = {Node::Kind::letters,
              node.id,
              is_counted ? tokens.lengths.front() : Count{.is_free = true},
              {{Node::Kind::letter, names.next_id++}}};
    }
  });
}

Grammar simplest_grammar(std::span<const std::string_view> samples, bool guesses_tags,
                         const Validator& objects) {
  const Node any_tokens{Node::Kind::tokens, 1, {.is_free = true}, {{Node::Kind::term, 2}}};
  Grammar anything{
      {Node::Kind::lines, 0, {.is_free = true}, {any_tokens, {Node::Kind::line_end, 3}}}};
  std::vector<std::vector<Line>> lines;
  for (const std::string_view sample : samples) lines.push_back(lines_of(sample));
  if (lines.empty()) return anything;
  std::optional<Grammar> grammar = Search(lines, guesses_tags, false).found();
  // Where every sample has several tests, spelling those out one by one can take all the work.
  if (!grammar) grammar = Search(lines, guesses_tags, true).found();
  if (grammar) {
    refine(*grammar, samples, objects);
    // A token that counts in some turns may be no number in others.
    const auto is_read = [&](std::string_view one) { return parse(*grammar, one).has_value(); };
    if (std::all_of(samples.begin(), samples.end(), is_read)) return std::move(*grammar);
  }
  refine(anything, samples, objects);
  return anything;
}

// Whether the validator takes a number that no sample had, in the place of a choice's tag.
bool has_false_tags(const Grammar& grammar, std::string_view sample, const Validator& objects) {
  std::string changed;
  const Document document = parse(grammar, sample).value();
  walk(grammar, document, [&](const Node& node, const Item& item, const Scope& /*scope*/) {
    if (node.kind != Node::Kind::choice || !changed.empty() || !number_in(item.text)) return;
    std::int64_t most = 0;
    for (const Node& branch : node.body) most = std::max(most, number_in(branch.tag).value_or(0));
    changed = std::string(sample).replace(item.text.data() - sample.data(), item.text.size(),
                                          std::to_string(most + 6));
  });
  return !changed.empty() && !objects(changed);
}

}  // namespace

Grammar learn_grammar(std::span<const std::string_view> samples, const Validator& objects) {
  Grammar grammar = simplest_grammar(samples, true, objects);
  const bool is_misled =
      objects && !samples.empty() && has_false_tags(grammar, samples.back(), objects);
  return is_misled ? simplest_grammar(samples, false, objects) : grammar;
}

}  // namespace gridmax::format
