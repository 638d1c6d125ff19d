#include "judge/statement/reading.hpp"

#include <cctype>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/limits/draft.hpp"

namespace gridmax::statements {
namespace {

using constraints::Bound;
using constraints::Expression;
using constraints::kAnyPlace;

// As the 2 of "== 2n" is.
bool is_factor(std::string_view before) {
  return before.size() > 2 && is_digit(before.back()) &&
         before.substr(0, before.size() - 1).ends_with("= ");
}

int subscripts_in(std::string_view term) {
  int count = 0;
  for (int open = 0; const char letter : term) {
    count += letter == '[' && open == 0 ? 1 : 0;
    open += letter == '[' ? 1 : letter == ']' ? -1 : 0;
  }
  return count;
}

std::string balanced(std::string text) {
  for (;;) {
    text = trimmed(text);
    const auto excess =
        std::count(text.begin(), text.end(), '(') - std::count(text.begin(), text.end(), ')');
    if (text.ends_with(',') || text.ends_with('(') || (excess < 0 && text.ends_with(')'))) {
      text.pop_back();
    } else if (text.starts_with(',') || text.starts_with(')') ||
               (excess > 0 && text.starts_with('('))) {
      text.erase(0, 1);
    } else {
      return text;
    }
  }
}

// "0 < a < m, 0 < b < n" is two chains, but "1 <= a, b <= n" is one.
Rules chains_in(std::string_view formula) {
  const auto signs = [](std::string text) { return take_all(text, "[<>!=]=?").size(); };
  const auto starts_with_number = [](std::string_view text) { return has(text, R"(^\s*-?\d)"); };
  Rules chains(1);
  int open = 0;
  for (const std::string_view piece : split(formula, ',')) {
    const std::size_t so_far = signs(chains.back());
    const bool is_whole =
        so_far > 1 ||
        (so_far == 1 && (!starts_with_number(chains.back()) || starts_with_number(piece)));
    if (open == 0 && is_whole &&
        signs(std::string(formula.substr(piece.data() - formula.data()))) > 0)
      chains.emplace_back();
    (chains.back() += chains.back().empty() ? "" : ",") += piece;
    open += static_cast<int>(std::count(piece.begin(), piece.end(), '(') -
                             std::count(piece.begin(), piece.end(), ')'));
  }
  return chains;
}

// Empty unless it is a number, a term, or a term and a number.
std::string spelled(const Expression& limit) {
  if (limit.op != Expression::Op::add || !limit.text.empty()) return limit.text;
  const Expression& shift = limit.operands[1];
  if (shift.op != Expression::Op::constant || limit.operands[0].text.empty()) return "";
  return formatted("{} {} {}", limit.operands[0].text, shift.number < 0 ? '-' : '+',
                   std::abs(shift.number));
}

}  // namespace

std::string in_quotes(std::string_view text) {
  return '"' + replaced(replaced(std::string(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

Reading::Reading(std::vector<constraints::Variable> variables, std::span<const std::string> inputs)
    : parameters(std::move(variables)) {
  for (const std::string& input : inputs)
    examples.push_back(constraints::read_values({parameters}, input));
}

bool Reading::allows(const std::string& rule) const {
  try {
    const constraints::Constraints alone = constraints::parse(rule, "", parameters);
    return all(examples, [&](const constraints::Values& one) { return !objection(alone, one); });
  } catch (const Error&) {
    return false;
  }
}

// In `steps[i][1] < len(board[i])`, the board's width is meant, and not that of its i-th row.
std::string Reading::with_first_row(std::string rule) const {
  for (const constraints::Variable& table : parameters) {
    const std::string width = formatted("len({}[i])", table.name);
    const std::string first = formatted("len({}[0])", table.name);
    if (contains(rule, width) &&
        has(rule, formatted(R"((^|[^\w(])(?!{}\[)\w+\[i\])", table.name)) &&
        allows(formatted("{} == {}", width, first)))
      rule = replaced(rule, width, first);
  }
  return rule;
}

Terms Reading::symbols_of(const std::string& name) const {
  constexpr std::size_t kMostSymbols = 7;
  const constraints::Variable* map = variable_of(name);
  Terms symbols;
  for (const constraints::Rule& rule : limits().rules) {
    if (rule.type != constraints::Rule::Type::choice || rule.choices.size() > kMostSymbols ||
        rule.terms[0].number != map - parameters.data() || rule.terms[0].level() != map->depth)
      continue;
    for (const constraints::Value& one : rule.choices)
      symbols.push_back(is_text(name) ? '"' + constraints::class_of({one.number}) + '"'
                                      : std::to_string(one.number));
  }
  return symbols;
}

std::string Reading::signs_in(const std::string& term) const {
  const constraints::Variable* text = variable_of(term);
  std::vector<constraints::Number> signs;
  for (const constraints::Value* letter :
       constraints::values_at(examples, static_cast<int>(text - parameters.data()),
                              std::vector(text->depth, kAnyPlace))) {
    if (letter->number < 128 && std::ispunct(static_cast<int>(letter->number)) != 0)
      signs.push_back(letter->number);
  }
  return constraints::class_of(signs);
}

bool Reading::accept(const Rules& offered) {
  constexpr std::size_t kMostRules = 120;
  bool is_all = true;
  for (const std::string& offer : offered) {
    // Once n names a length, "n == a.length" says nothing.
    const std::string rule =
        rewritten(with_first_row(offer), R"((len\([^()]*\)) ?==? ?\1(?! ?[-+*/]))", "$1");
    if (rule != offer && !has(rule, "[<>=]")) continue;
    if (rules.size() >= kMostRules || !allows(rule)) {
      is_all = false;
      continue;
    }
    const std::string tidy(trimmed(constraints::parse(rule, "", parameters).text));
    if (std::count(rules.begin(), rules.end(), tidy) == 0) rules.push_back(tidy);
  }
  return is_all;
}

bool Reading::has_rule(std::string_view pattern) const {
  return any(rules, [&](const std::string& rule) { return has(rule, pattern); });
}

constraints::Constraints Reading::limits() const {
  return constraints::parse("limits\n" + join(rules, "\n"), "", parameters);
}

std::vector<constraints::Gap> Reading::gaps() const { return constraints::Bounds(limits()).gaps(); }

const constraints::Variable* Reading::variable_of(std::string_view term) const {
  while (term.starts_with("len(") || term.starts_with("sum(")) term.remove_prefix(4);
  const std::string_view name = term.substr(0, term.find_first_of("[)"));
  const auto found = std::find_if(parameters.begin(), parameters.end(),
                                  [&](const auto& one) { return one.name == name; });
  return found == parameters.end() ? nullptr : &*found;
}

int Reading::levels_in(const std::string& term) const {
  const constraints::Variable* variable = variable_of(term);
  return variable == nullptr || term.ends_with(')') ? 0 : variable->depth - subscripts_in(term);
}

bool Reading::is_text(const std::string& term) const {
  const constraints::Variable* variable = variable_of(term);
  return variable != nullptr && !term.ends_with(')') && variable->kind == constraints::Kind::letter;
}

std::string Reading::item_of(const std::string& term) const {
  return levels_in(term) > 0 ? formatted("{}[{}]", term, "ijpqrw"[subscripts_in(term)]) : term;
}

std::string Reading::length_of(const std::string& term) const {
  return levels_in(term) > 0 ? "len(" + term + ')' : term;
}

std::string Reading::words_of(std::string term) const {
  while (levels_in(term) > (is_text(term) ? 1 : 0)) term = item_of(term);
  return term;
}

Terms Reading::parameters_that(const std::function<bool(const std::string&)>& test) const {
  Terms names;
  for (const constraints::Variable& one : parameters) {
    if (test(one.name)) names.push_back(one.name);
  }
  return names;
}

int Reading::width_of(const std::string& name) const {
  const constraints::Variable* table = variable_of(name);
  if (table == nullptr || table->word_level() != 2) return 0;
  const auto rows = constraints::values_at(examples, static_cast<int>(table - parameters.data()),
                                           std::array{kAnyPlace});
  const bool are_alike =
      all(rows, [&](const auto* row) { return row->number == rows.front()->number; });
  return rows.empty() || !are_alike ? 0 : static_cast<int>(rows.front()->number);
}

std::string Reading::mark(std::string text,
                          const std::function<void(Terms&, std::string&)>& read_on) const {
  std::map<std::string, std::string> names = aliases;
  for (const constraints::Variable& one : parameters) names[one.name] = one.name;
  // The longest name at the start of the text, with its subscripts.
  const auto take_name = [&](std::string& rest) -> std::string {
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
      const bool is_quoted =
          !is_word_byte(name->first[0]) && rest.starts_with('"' + name->first + '"');
      if (!is_quoted &&
          (!rest.starts_with(name->first) ||
           (is_word_byte(rest[name->first.size()]) && is_word_byte(name->first.back()))))
        continue;
      rest.erase(0, name->first.size() + (is_quoted ? 2 : 0));
      const auto subscripts =
          rest.starts_with('[') ? find(rest, R"(^(\[[\w +-]+\])+)") : std::nullopt;
      if (subscripts) rest = subscripts->after;
      return name->second + (subscripts ? (*subscripts)[0] : "");
    }
    return "";
  };
  std::string done;
  while (!text.empty()) {
    Terms run{done.empty() || !is_word_byte(done.back()) || !is_word_byte(text[0]) ||
                      is_factor(done)
                  ? take_name(text)
                  : ""};
    if (run.front().empty()) {
      const bool may_quote =
          contains("'\"\1", text.substr(0, 1)) && (done.empty() || !is_letter(done.back()));
      const std::size_t end =
          may_quote ? text.find(text[0] == '\1' ? '\2' : text[0], 1) : std::string::npos;
      const std::size_t size = end == std::string::npos ? 1 : end + 1;
      done += text.substr(0, size);
      text.erase(0, size);
      continue;
    }
    while (const auto joint = find(text, "^ ?(,|와|과|및|, and|and) ?")) {
      std::string rest = joint->after;
      const std::string next = take_name(rest);
      if (next.empty()) break;
      run.push_back(next);
      text = rest;
    }
    read_on(run, text);
    for (std::string& term : run) term = marked(term);
    done += join(run, ", ");
  }
  return done;
}

bool Reading::name_columns(const std::string& table, const Terms& names) {
  if (width_of(table) != std::ssize(names)) return false;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (!names[at].empty()) aliases[names[at]] = formatted("{}[i][{}]", table, at);
  }
  return accept({formatted("len({}[i]) == {}", table, names.size())});
}

void Reading::name_length(const std::string& term, const std::string& side, Rules& found) {
  if (!is_letter(side.front())) return found.push_back(length_of(term) + " == " + arithmetic(side));
  const auto [known, is_new] = aliases.try_emplace(side, length_of(term));
  if (!is_new && known->second != length_of(term))
    found.push_back(length_of(term) + " == " + known->second);
  // One name for the length of every row says that they are alike.
  if (term.ends_with("[i]"))
    found.push_back(formatted("len({}) == len({}[0])", term, term.substr(0, term.size() - 3)));
}

std::string Reading::arithmetic(std::string text) const {
  std::string done;
  while (const auto term = find(text, "{term}")) {
    // A string that is compared with a number means its length, unless it may be a number itself.
    const std::string word = words_of((*term)[1]);
    const bool means_length = is_string(word) &&
                              has(done + text, R"(^\d+ ?<=? ?\x01[^"]*<=? ?[\d^]+$)") &&
                              done.empty() && !allows(word + R"( in "0-9.\-")");
    done += term->before + (means_length ? length_of(word) : word);
    text = term->after;
  }
  return balanced(done + text);
}

Rules Reading::take_formulas(std::string& text) {
  Rules found;
  text = rewritten(text, R"((\d|\x02) ?x ?(?=\d|\(?\x01))", "$1 * ");
  // "n == nums.length" and "길이 = n" give a length a name.
  for (const bool is_name_first : {true, false}) {
    while (const auto named = find(
               text, is_name_first
                         ? R"(\b([A-Za-z]\w*) ?==? ?\x01len\(([^\x02]*)\)\x02(?! ?[-+*/]))"
                         : R"(\x01len\(([^\x02]*)\)\x02 ?==? ?([A-Za-z]\w*)\b(?! ?[-+*/(]))")) {
      const std::string& term = (*named)[is_name_first ? 2 : 1];
      name_length(term, (*named)[is_name_first ? 1 : 2], found);
      text = named->before + marked(length_of(term)) + named->after;
    }
  }
  std::string kept;
  constexpr std::string_view kRun =
      R"((?:\x01[^\x02]*\x02|\b(?:min|max|sum|abs)\(|'[^']'|[-+*/^%!(),<>=\d ])+)";
  while (const auto run = find(text, kRun)) {
    text = run->after;
    kept += run->before;
    if (!has((*run)[0], "[<>=]") || !contains((*run)[0], "\1")) {
      kept += (*run)[0];
      continue;
    }
    kept += ' ';
    for (const std::string& chain : chains_in(balanced((*run)[0])))
      found.push_back(arithmetic(replaced(chain, "'", "\"")));
  }
  text = kept + text;
  return found;
}

Rules Reading::distinct(const Terms& subjects) const {
  const auto is_single = [&](const std::string& one) {
    return levels_in(one) == 0 && !one.ends_with("[i]") && !one.ends_with("[j]");
  };
  if (subjects.size() == 2 && all(subjects, is_single)) return {subjects[0] + " != " + subjects[1]};
  Rules found;
  for (const std::string& subject : subjects) {
    const std::string list =
        subject.ends_with("[i]") ? subject.substr(0, subject.size() - 3) : subject;
    found.push_back("distinct " + list);
    // Where it is not clear in what way rows differ, they differ in each way that the examples do.
    if (is_text(list) && levels_in(list) == 3) {
      for (int column = 0; column < width_of(list); ++column) {
        const std::string rule = formatted("distinct {}[i][{}]", list, column);
        if (allows(rule)) found.push_back(rule);
      }
    } else if (const std::string simple = graph_rule("simple");
               simple.starts_with("simple " + list + ' ') && allows(simple)) {
      found.push_back(simple);
    }
    const std::string apart =
        formatted("{} not in {}", item_of(list), variable_of(subjects[0])->name);
    if (&subject != subjects.data() && allows(apart)) found.push_back(apart);
  }
  return found.empty() ? Rules{kNotUnderstood} : found;
}

std::string Reading::graph_rule(std::string_view kind) const {
  const constraints::Constraints known = limits();
  const constraints::Bounds bounds(known);
  Rules found;
  for (int at = 0; at < std::ssize(parameters); ++at) {
    const constraints::Variable& table = parameters[at];
    if (table.depth != 2 || is_text(table.name) || width_of(table.name) < 2) continue;
    std::string first;
    std::string last;
    for (const auto& [of, side, limit] : bounds.on(at, 2)) {
      const std::string text = spelled(limit);
      const bool is_any_column = of.operands[1].op == Expression::Op::index;
      if (text.empty() || contains(text, "[")) continue;
      if (side == Bound::Side::least && first.empty() &&
          (is_any_column || of.operands[1].number == 0))
        first = text;
      if (side == Bound::Side::most && last.empty() && limit.op != Expression::Op::constant &&
          (is_any_column || of.operands[1].number == 1))
        last = text;
    }
    if (!first.empty() && !last.empty())
      found.push_back(formatted("{} {} in {}..{}", kind, table.name, first, last));
    // Only one numbering of a tree's vertices can fit the examples.
    for (const constraints::Variable& size : parameters) {
      if (kind != "tree" || !found.empty() || size.depth > 1) continue;
      for (const std::string& vertices :
           {"1.." + length_of(size.name), "0.." + length_of(size.name) + " - 1"}) {
        const std::string rule = formatted("tree {} in {}", table.name, vertices);
        if (allows(rule)) found.push_back(rule);
      }
    }
  }
  return found.size() == 1 ? found.front() : kNotUnderstood;
}

}  // namespace gridmax::statements
