#include <algorithm>
#include <unordered_map>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/input/disjoint_sets.hpp"
#include "judge/limits/constraints.hpp"

namespace gridmax::constraints {
namespace {

template <class Items>
bool has_repeat(Items items) {
  std::sort(items.begin(), items.end());
  return std::adjacent_find(items.begin(), items.end()) != items.end();
}

class RuleCheck {
 public:
  RuleCheck(const Constraints& constraints, const Rule& rule, const Values& values)
      : variables_(constraints.variables), rule_(rule), scope_(values) {
    scope_.steps_left = 30'000'000;  // a rule about every pair could take hours
  }

  std::optional<Text> objection() {
    std::vector<std::string> seen;
    const bool is_kept = scope_.for_each_turn(rule_.loops, [&] {
      if (holds()) return true;
      seen = values_seen();
      return false;
    });
    const std::string rule = printable(rule_.text);
    if (scope_.steps_left <= 0)
      return worded({"it is too large to check `{0}`", "너무 커서 `{0}` 제한을 확인할 수 없습니다"},
                    rule);
    if (is_kept) return std::nullopt;
    return worded(seen.empty() ? Phrase{"it breaks `{0}`", "`{0}` 제한을 어깁니다"}
                               : Phrase{"it breaks `{0}`, with {1}", "`{0}` 제한을 어깁니다({1})"},
                  rule, join(seen, ", "));
  }

 private:
  // A comparison with a place outside its list says nothing.
  bool holds(const Comparison& comparison) {
    const Interval left = scope_.evaluate(comparison.left);
    const Interval right = scope_.evaluate(comparison.right);
    if (!left.is_point() || !right.is_point()) return true;
    switch (comparison.relation) {
      case Comparison::Relation::less:
        return left.least < right.least;
      case Comparison::Relation::at_most:
        return left.least <= right.least;
      default:
        return (left.least == right.least) == (comparison.relation == Comparison::Relation::equal);
    }
  }

  bool holds() {
    if (rule_.type == Rule::Type::comparison) {
      return any(rule_.alternatives, [&](const std::vector<Comparison>& alternative) {
        return all(alternative, [&](const Comparison& one) { return holds(one); });
      });
    }
    if (rule_.is_graph()) return is_such_a_graph();
    if (rule_.type == Rule::Type::distinct) return is_distinct();
    if (!rule_.running.empty()) return is_sorted();
    const Value* value = scope_.find(rule_.terms.front());
    if (value == nullptr) return true;
    if (rule_.type == Rule::Type::unlike)
      return compare(*value, *scope_.find(rule_.terms.back())) != 0;
    if (rule_.type == Rule::Type::pattern) return rule_.pattern.matches(*value);
    if (rule_.type != Rule::Type::choice)
      return is_member(*value) == (rule_.type == Rule::Type::member);
    return std::binary_search(
        rule_.choices.begin(), rule_.choices.end(), *value,
        [](const Value& one, const Value& other) { return compare(one, other) < 0; });
  }

  bool is_member(const Value& value) {
    const Value* list = scope_.find(rule_.terms.back());
    if (list == nullptr) return false;
    if (std::exchange(hashed_, list) != list) {
      members_.clear();
      for (const Value& item : list->items) members_.push_back(hash_of(item));
      std::sort(members_.begin(), members_.end());
    }
    const auto [first, last] = std::equal_range(members_.begin(), members_.end(), hash_of(value));
    return last - first > (rule_.is_once ? uses_[hash_of(value)]++ : 0);
  }

  // Calls `work` with the first few terms of each row that has them all.
  template <class Work>
  bool for_each_row(std::size_t terms, const Work& work) {
    std::vector<const Value*> row(terms);
    return scope_.for_each_turn(rule_.running, [&] {
      for (std::size_t at = 0; at < terms; ++at) {
        if ((row[at] = scope_.find(rule_.terms[at])) == nullptr) return true;
      }
      return work(row);
    });
  }

  bool is_distinct() {
    std::vector<std::uint64_t> hashes;
    for_each_row(rule_.terms.size(), [&](const auto& row) {
      std::uint64_t& hash = hashes.emplace_back();
      for (const Value* value : row) hash = scramble(hash) + hash_of(*value);
      return true;
    });
    return !has_repeat(std::move(hashes));
  }

  bool is_sorted() {
    std::vector<const Value*> last;
    return for_each_row(rule_.terms.size(), [&](const auto& row) {
      int order = 0;
      for (std::size_t at = 0; at < last.size() && order == 0; ++at)
        order = compare(*last[at], *row[at]);
      last = row;
      return rule_.type == Rule::Type::rising ? order <= 0 : order >= 0;
    });
  }

  bool is_such_a_graph() {
    const Interval vertices{scope_.evaluate(rule_.terms[2]).least,
                            scope_.evaluate(rule_.terms[3]).least};
    std::vector<std::pair<Number, Number>> edges;
    if (!for_each_row(2, [&](const auto& row) {
          edges.emplace_back(std::minmax(row[0]->number, row[1]->number));
          return vertices.has(row[0]->number) && vertices.has(row[1]->number);
        }))
      return false;
    if (rule_.type == Rule::Type::simple)
      return all(edges, [](auto one) { return one.first != one.second; }) && !has_repeat(edges);
    Number apart = plus(vertices.most, -vertices.least);
    if (apart < 0 || apart > std::ssize(edges)) return false;
    if (rule_.type == Rule::Type::tree && apart != std::ssize(edges)) return false;
    format::DisjointSets sets(apart + 1);
    for (const auto& [from, to] : edges)
      apart -= sets.merge(from - vertices.least, to - vertices.least) ? 1 : 0;
    return apart == 0;
  }

  // Such as "a[3] = 7".
  std::vector<std::string> values_seen() {
    std::vector<std::string> seen;
    for (const auto& alternative : rule_.alternatives) {
      for (const Comparison& one : alternative) {
        add_seen(one.left, seen);
        add_seen(one.right, seen);
      }
    }
    if (!rule_.terms.empty() && rule_.running.empty()) add_seen(rule_.terms.front(), seen);
    return seen;
  }

  void add_seen(const Expression& term, std::vector<std::string>& seen) {
    const Interval value = scope_.evaluate(term);
    if (term.op == Expression::Op::constant || !value.is_point()) return;
    std::string name = term.text;
    std::string shown = std::to_string(value.least);
    if (term.op == Expression::Op::slot && !name.starts_with("len(")) {
      const Variable& variable = variables_[term.number];
      name = variable.name;
      for (const Expression& subscript : std::span(term.operands).subspan(variable.repeats.size()))
        name += formatted("[{}]", scope_.evaluate(subscript).least);
      const Value& found = *scope_.find(term);
      if (variable.kind == Kind::letter) {
        const bool is_letter = term.level() == variable.depth;
        shown = '"' + excerpt(text_of(is_letter ? Value{1, {found}} : found)) + '"';
      }
    }
    const std::string text = printable(name) + " = " + shown;
    if (std::count(seen.begin(), seen.end(), text) == 0) seen.push_back(text);
  }

  const std::vector<Variable>& variables_;
  const Rule& rule_;
  Scope scope_;
  const Value* hashed_ = nullptr;
  std::vector<std::uint64_t> members_;  // of `hashed_`
  std::unordered_map<std::uint64_t, int> uses_;
};

}  // namespace

std::optional<Text> objection(const Constraints& constraints, const Values& values) {
  for (const Rule& rule : constraints.rules) {
    if (auto reason = RuleCheck(constraints, rule, values).objection()) return reason;
  }
  return std::nullopt;
}

std::optional<Text> objection(const Constraints& constraints, std::string_view input) {
  try {
    return objection(constraints, read_values(constraints, input));
  } catch (const Error& error) {
    return error.text();
  }
}

}  // namespace gridmax::constraints
