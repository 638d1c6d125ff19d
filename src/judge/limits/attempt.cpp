#include "judge/limits/attempt.hpp"

#include <numeric>

#include "base/key_set.hpp"
#include "base/select.hpp"

namespace gridmax::constraints {
namespace {

constexpr Number kMostCells = 6'500'000;

void collect_words(const Value& value, int levels, std::vector<Value>& words) {
  if (levels == 0 && value.number <= 100 && words.size() < 50) words.push_back(value);
  if (levels == 0) return;
  for (const Value& item : value.items) collect_words(item, levels - 1, words);
}

}  // namespace

Attempt::Attempt(const Generator& generator, const Recipe& recipe)
    : generator_(generator),
      variables_(generator.constraints.variables),
      recipe_(recipe),
      random_(recipe.seed),
      values_(variables_.size()),
      spent_(generator.bounds.totals().size()),
      cells_left_(kMostCells) {
  scope_.steps_left = 4 * kMostCells;
  shared_taste_.salt = random_.next();
  shared_taste_.width = random_.pick(std::array<Number, 7>{1, 2, 2, 3, 5, 9, 48});
  if (generator.examples.empty()) return;
  const Values& example =
      generator.examples[between(random_, {0, std::ssize(generator.examples) - 1})];
  if (recipe.follows_example) example_ = &example;
  if (recipe.follows_example && !variables_.empty() && random_.one_in(2))
    only_change_ = static_cast<int>(between(random_, {0, std::ssize(variables_) - 1}));
  if (!random_.one_in(3)) return;
  for (std::size_t at = 0; at < variables_.size(); ++at) {
    if (variables_[at].kind == Kind::letter)
      collect_words(example[at], variables_[at].word_level(), words_);
  }
}

bool Attempt::succeeds() {
  if (!generator_.constraints.is_function()) return make_block(generator_.constraints.layout);
  return make_block({{generator_.order}});
}

bool Attempt::is_at_limits() const {
  return reached_.empty() ? are_numbers_highest_
                          : all(reached_, [](const auto& one) { return one.second; });
}

Value& Attempt::at_place(int variable) {
  Value* value = &values_[variable];
  for (const Number subscript : place_) value = &value->items[subscript];
  return *value;
}

bool Attempt::allot(Value& list, Number length) {
  if (length < 0 || length > cells_left_) return false;
  cells_left_ -= length;
  list.number = length;
  list.items.resize(length);
  return true;
}

// Numbers and lengths come before the items of any list, since those may be indexes.
bool Attempt::make_block(const std::vector<Part>& parts) {
  const std::vector<int> own = those(generator_.order, [&](int variable) {
    return any(parts, [&](const Part& part) {
      return part.turns ? false
                        : std::count(part.variables.begin(), part.variables.end(), variable) > 0;
    });
  });
  std::vector<int> later;  // an item of a list, which must wait for that list
  for (const Part& part : parts) {
    if (!part.closing) continue;
    const auto count = static_cast<int>(part.turns->length.number);
    if (!make_slot(count, at_place(count))) return false;
  }
  for (const int variable : own) {
    const bool waits = any(generator_.constraints.rules, [&](const Rule& rule) {
      return rule.type == Rule::Type::member && rule.terms.front().number == variable &&
             rule.terms.front().level() == std::ssize(place_);
    });
    if (waits) later.push_back(variable);
    if (!waits && !make_slot(variable, at_place(variable))) return false;
  }
  for (const int variable : own) {
    if (!make_items(variable, at_place(variable))) return false;
  }
  if (!all(parts, [&](const Part& part) { return !part.turns || make_repeat(part); })) return false;
  if (!all(later, [&](int variable) { return make_slot(variable, at_place(variable)); }))
    return false;
  meet_counts();
  return true;
}

bool Attempt::make_repeat(const Part& part) {
  const Number count = scope_.evaluate(part.turns->length).least;
  if (!all(part.variables, [&](int variable) { return allot(at_place(variable), count); }))
    return false;
  Number& index = scope_.indexes[part.turns->index];
  return make_rows(part.variables, count, [&] {
    index = place_.back();
    const bool is_made = make_block(part.body);
    index = kUnset;
    return is_made;
  });
}

bool Attempt::make_items(int variable, Value& list) {
  if (list.items.empty()) return true;
  const Variable& about = variables_[variable];
  const bool is_word = about.kind == Kind::letter && std::ssize(place_) == about.word_level();
  if (is_word && list.items.front().number != kUnset) return true;  // it was made whole
  const bool is_made = make_rows({&variable, 1}, list.number, [&] {
    Value& item = list.items[place_.back()];
    return make_slot(variable, item) && make_items(variable, item);
  });
  model_word_ = nullptr;
  if (is_made && is_word && list.number <= 100 && words_.size() < 100) words_.push_back(list);
  return is_made;
}

std::vector<const Rule*> Attempt::rules_on_rows(std::span<const int> variables) const {
  std::vector<const Rule*> rules;
  for (const Rule& rule : generator_.constraints.rules) {
    if (rule.running.empty()) continue;
    const Expression& term = rule.terms.front();
    if (term.level() <= std::ssize(place_) ||
        std::count(variables.begin(), variables.end(), term.number) == 0)
      continue;
    const Expression& subscript = term.operands[place_.size()];
    if (subscript.op == Expression::Op::index && subscript.number == rule.running.front().index)
      rules.push_back(&rule);
  }
  return rules;
}

// Nothing if no rule is about a graph.
std::optional<Attempt::Edges> Attempt::edges_for(std::span<const Rule* const> rules, Number count) {
  const auto has = [&](Rule::Type type) {
    return any(rules, [&](const Rule* one) { return one->type == type; });
  };
  const auto graph = std::find_if(rules.begin(), rules.end(), std::mem_fn(&Rule::is_graph));
  if (graph == rules.end()) return std::nullopt;
  const Number first = scope_.evaluate((*graph)->terms[2]).least;
  const Number span = plus(scope_.evaluate((*graph)->terms[3]).least, -first);
  if (span < 0 || span == kEndless) return Edges{};
  const bool is_sparse = times(span, span + 1) / 2 >= count;
  const GraphPlan plan{
      span + 1, count, has(Rule::Type::tree) || has(Rule::Type::connected),
      has(Rule::Type::simple) || (is_sparse && (has(Rule::Type::distinct) || random_.one_in(2)))};
  Edges edges = draw_graph(random_, plan,
                           recipe_.style.value_or(random_.pick(std::array{
                               Style::random, Style::random, Style::lowest, Style::falling})));
  for (auto& [from, to] : edges) {
    from += first;
    to += first;
  }
  return edges;
}

// Its ends change places if a rule wants them the other way round.
bool Attempt::put_edge(const Rule& graph, std::pair<Number, Number> edge) {
  const std::size_t level = place_.size();
  std::array<Value*, 2> ends{};
  for (const int end : {0, 1}) {
    const Expression& term = graph.terms[end];
    const auto variable = static_cast<int>(term.number);
    ends[end] = &at_place(variable);
    if (term.operands.size() == level) continue;
    const Number column = term.operands.back().number;
    if (!make_slot(variable, *ends[end]) || column < 0 || column >= std::ssize(ends[end]->items))
      return false;
    ends[end] = &ends[end]->items[column];
  }
  ends[0]->number = edge.first;
  if (graph.terms[1].operands.size() > level)
    place_.push_back(graph.terms[1].operands.back().number);
  if (!room_for(static_cast<int>(graph.terms[1].number)).range.has(edge.second))
    std::swap(ends[0]->number, edge.second);
  place_.resize(level);
  ends[1]->number = edge.second;
  return true;
}

// What a rule that runs over the rows at `place_` has in one of them.
std::vector<const Value*> Attempt::row_of(const Rule& rule, Number row) {
  const auto outer = scope_.indexes;
  const std::size_t level = lengths_.size() - 1;
  for (std::size_t at = 0; at <= level; ++at) {
    const Expression& subscript = rule.terms.front().operands[at];
    if (subscript.op == Expression::Op::index)
      scope_.indexes[subscript.number] = at == level ? row : place_[at];
  }
  std::vector<const Value*> terms;
  for (const Expression& term : rule.terms) {
    if (const Value* value = scope_.find(term)) terms.push_back(value);
  }
  scope_.indexes = outer;
  return terms;
}

bool Attempt::make_rows(std::span<const int> variables, Number count, const MakeRow& make_row) {
  constexpr int kMostTries = 25;
  const std::vector<const Rule*> rules = rules_on_rows(variables);
  const std::optional<Edges> edges = edges_for(rules, count);
  if (edges && std::ssize(*edges) < count) return false;
  for (const Rule* rule : rules) next_free_.erase(rule);
  KeySet seen;
  const auto is_new = [&](const Rule* rule) {
    const Expression& term = rule->terms.front();
    const bool is_kept_already =
        rule->terms.size() == 1 && term.level() == variables_[term.number].depth;
    if (rule->type != Rule::Type::distinct || is_kept_already || rule->running.size() > 1)
      return true;
    std::uint64_t hash = rule - generator_.constraints.rules.data();
    for (const Value* value : row_of(*rule, place_.back())) hash = scramble(hash) + hash_of(*value);
    return seen.insert(hash);
  };
  const auto try_row = [&] {
    const auto graph = std::find_if(rules.begin(), rules.end(), std::mem_fn(&Rule::is_graph));
    return (!edges || put_edge(**graph, (*edges)[place_.back()])) && make_row() &&
           all(rules, is_new);
  };
  const bool was_retrying = is_retrying_;
  const bool is_innermost = variables_[variables.back()].depth <= std::ssize(place_) + 2;
  lengths_.push_back(count);
  bool is_made = true;
  for (place_.push_back(0); is_made && place_.back() < count; ++place_.back()) {
    const std::vector<Number> spent = spent_;
    const Number cells = cells_left_;
    for (int tries = 0; !(is_made = try_row()) && tries < (is_innermost ? kMostTries : 2);
         ++tries) {
      if ((scope_.steps_left -= 20 + cells - cells_left_) <= 0) break;
      for (const int variable : variables) at_place(variable) = {};
      spent_ = spent;
      cells_left_ = cells;
      is_retrying_ = was_retrying || tries > 0 || recipe_.is_large();
    }
    is_retrying_ = was_retrying;
  }
  place_.pop_back();
  for (const Rule* rule : rules) {
    if (is_made && (rule->type == Rule::Type::rising || rule->type == Rule::Type::falling))
      sort_rows(*rule, variables, count);
  }
  lengths_.pop_back();
  return is_made;
}

void Attempt::sort_rows(const Rule& rule, std::span<const int> variables, Number count) {
  std::vector<const Value*> keys;
  for (Number row = 0; row < count; ++row) append(keys, row_of(rule, row));
  const auto width = std::ssize(rule.terms);
  if (std::ssize(keys) != count * width) return;
  std::vector<Number> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](Number one, Number other) {
    int sign = 0;
    for (Number at = 0; at < width && sign == 0; ++at)
      sign = compare(*keys[one * width + at], *keys[other * width + at]);
    return rule.type == Rule::Type::rising ? sign < 0 : sign > 0;
  });
  for (const int variable : variables) {
    std::vector<Value>& rows = at_place(variable).items;
    std::vector<Value> sorted;
    sorted.reserve(rows.size());
    for (const Number row : order) sorted.push_back(std::move(rows[row]));
    rows = std::move(sorted);
  }
}

// Cells are changed until each counted value is there often enough, and not too often.
void Attempt::meet_counts() {
  const std::vector<Bound>& totals = generator_.bounds.totals();
  for (const auto& [of, side, limit] : totals) {
    if (of.op != Expression::Op::count || of.operands[0].op != Expression::Op::slot) continue;
    const Expression& slot = of.operands[0];
    const Interval counted = scope_.evaluate(of.operands[1]);
    const Interval wanted = scope_.evaluate(limit);
    if (!counted.is_point() || !wanted.is_point()) continue;
    const auto is_counted = [&](Number number) {
      return any(totals, [&](const Bound& one) {
        return one.of.op == Expression::Op::count && one.of.operands[0].number == slot.number &&
               scope_.evaluate(one.of.operands[1]).has(number);
      });
    };
    std::vector<Value*> hits;
    std::vector<Value*> plain;
    const bool is_whole = scope_.for_each_turn(of.loops, [&] {
      auto* cell = const_cast<Value*>(scope_.find(slot));
      if (cell != nullptr && counted.has(cell->number)) hits.push_back(cell);
      if (cell != nullptr && !is_counted(cell->number)) plain.push_back(cell);
      return cell != nullptr;
    });
    if (!is_whole || plain.empty()) continue;
    random_.shuffle(hits);
    random_.shuffle(plain);
    for (Number at = wanted.most; side == Bound::Side::most && at >= 0 && at < std::ssize(hits);
         ++at)
      hits[at]->number = plain[at % std::ssize(plain)]->number;
    const Number lacking = side == Bound::Side::least ? wanted.least - std::ssize(hits) : 0;
    for (Number at = 0; at < std::min<Number>(lacking, std::ssize(plain)); ++at)
      plain[at]->number = counted.least;
  }
}

}  // namespace gridmax::constraints
