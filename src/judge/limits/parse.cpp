#include <algorithm>
#include <set>

#include "base/select.hpp"
#include "judge/limits/terms.hpp"

namespace gridmax::constraints {
namespace {

using Type = Rule::Type;

constexpr int kMostLevels = 6;

bool is_keyword(std::string_view word) {
  return is_among(word,
                  "input limits repeat until end in once not like or distinct sorted descending "
                  "tree connected simple len sum count min max abs");
}

// "letters" is no keyword, since it is a parameter's name too.
bool is_on_letters(const Tokens& line) {
  return line.peek(1) == "letters" && is_name(line.peek(2)) && !is_keyword(line.peek(2));
}

std::string_view inside_quotes(std::string_view token) { return token.substr(1, token.size() - 2); }

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) plain += text[text[at] == '\\' ? ++at : at];
  return plain;
}

// The names that a line gives letters to, as `s, t in "a-z"` does.
std::vector<std::string> strings_in(const Tokens& line) {
  const std::vector<std::string>& tokens = line.all();
  const auto verb = std::find_if(tokens.begin(), tokens.end(), [](const std::string& one) {
    return one == "in" || one == "like";
  });
  std::vector<std::string> names;
  if (std::none_of(verb, tokens.end(), is_quoted)) return names;
  for (auto token = tokens.begin(); token != verb; ++token) {
    if (token == tokens.begin() || token[-1] == ",") names.push_back(*token);
  }
  return names;
}

// With no examples to show them, a function's parameters are as the rules use them.
std::vector<Variable> parameters_used_by(std::span<const Tokens> lines) {
  std::vector<Variable> found;
  for (const Tokens& line : lines) {
    const std::vector<std::string> strings = strings_in(line);
    const auto ahead = [&](std::size_t at) { return line.peek(at); };
    for (std::size_t at = is_on_letters(line) ? 2 : 0; at < line.all().size(); ++at) {
      const std::string name(ahead(at));
      if (!is_name(name) || is_keyword(name) || name == "i" || name == "j" ||
          (at > 0 && is_digit(ahead(at - 1)[0])))
        continue;
      int depth = at > 1 && ahead(at - 2) == "len" ? 1 : 0;
      for (; ahead(at + 1) == "["; ++depth) {
        while (!ahead(at + 1).empty() && ahead(++at) != "]") {
        }
      }
      auto known = std::find_if(found.begin(), found.end(),
                                [&](const Variable& one) { return one.name == name; });
      Variable& variable = known == found.end() ? found.emplace_back(Variable{name}) : *known;
      if (std::count(strings.begin(), strings.end(), name) > 0) {
        variable.kind = Kind::letter;
        if (any(line.all(), [](const auto& one) { return one == "like" || one == "{"; })) ++depth;
        depth = std::max(depth, 1);
      }
      variable.depth = std::min(std::max(variable.depth, depth), kMostLevels);
    }
  }
  return found;
}

class LimitsParser {
 public:
  LimitsParser(std::string_view text, std::string_view file) {
    constexpr std::size_t kMostLines = 300;
    for (int number = 0; const std::string_view line : split(text, '\n')) {
      Tokens tokens(line, file, ++number);
      if (!tokens.is_done() || !tokens.comment().empty()) tidy_.emplace_back(trimmed_right(line));
      if (tokens.is_done()) continue;
      if (lines_.size() == kMostLines)
        tokens.refuse({"there are more than {0} lines", "{0}줄을 넘습니다"}, kMostLines);
      for (const std::string& name : strings_in(tokens)) {
        strings_.insert(name);
        const std::string& last = tokens.all().back();
        if (is_quoted(last) && contains(last, " ")) with_blanks_.insert(name);
      }
      lines_.push_back(std::move(tokens));
      places_.push_back(tidy_.size() - 1);
    }
    if (lines_.empty())
      throw error({"{0} has no limits in it", "{0}: 제한이 하나도 없습니다"}, printable(file));
  }

  Constraints finish(std::vector<Variable> parameters) {
    if (take_heading("input")) {
      made_.layout = block(-1);
      if (made_.layout.empty())
        lines_.front().refuse({"the input part is empty", "input 부분이 비어 있습니다"});
    } else {
      made_.variables = parameters.empty() ? parameters_used_by(lines_) : std::move(parameters);
    }
    take_heading("limits");
    for (; next_ < lines_.size(); ++next_) {
      Tokens& line = lines_[next_];
      const std::string text = rule_line(line);
      line.expect_end();
      tidy_[places_[next_]] = "  " + text + (line.comment().empty() ? "" : "  " + line.comment());
    }
    made_.text = join(tidy_, "\n") + '\n';
    return std::move(made_);
  }

 private:
  [[nodiscard]] bool is_at_heading(std::string_view word) const {
    if (next_ == lines_.size()) return false;
    const Tokens& line = lines_[next_];
    return line.peek() == word && line.all().size() == (line.peek(1) == ":" ? 2U : 1U);
  }

  bool take_heading(std::string_view word) {
    const bool is_there = is_at_heading(word);
    if (is_there) ++next_;
    return is_there;
  }

  std::vector<Part> block(int outer_indent) {
    std::vector<Part> parts;
    while (next_ < lines_.size() && !is_at_heading("limits") &&
           lines_[next_].indent() > outer_indent)
      parts.push_back(part(lines_[next_++]));
    return parts;
  }

  Part part(Tokens& line) {
    if (line.take("repeat")) return repeat(line);
    Part fields;
    bool has_table = false;
    while (!line.is_done()) {
      fields.variables.push_back(declare(line));
      has_table |= made_.variables.back().lengths.size() > around_.size() + 1;
      line.take(",");
    }
    if (has_table && fields.variables.size() > 1)
      line.refuse({"a table needs a line of its own", "2차원 배열은 한 줄에 따로 적어야 합니다"});
    const Variable& last = made_.variables.back();
    made_.variables.back().has_blanks =
        with_blanks_.contains(last.name) && last.lengths.size() == around_.size();
    return fields;
  }

  Part repeat(Tokens& line) {
    Part turns;
    const bool has_closing = line.peek(1) == "until";
    if (has_closing) {
      Tokens name = line;
      declare(name);
    }
    const Expression count = size(line);
    if (has_closing && line.take("until")) {
      std::string closing;
      while (!line.is_done() && line.peek() != ":") {
        closing += closing.empty() || closing.ends_with('-') ? "" : " ";
        const std::string word = line.next();
        closing += is_quoted(word) ? inside_quotes(word) : word;
      }
      turns.closing = closing == "end" ? "" : closing;
    }
    line.expect(":");
    const Expression index = terms_.index(formatted("#repeat {}", ++repeats_), line);
    turns.turns = around_.emplace_back(Loop{static_cast<int>(index.number), count});
    const std::size_t first = made_.variables.size();
    turns.body = line.is_done() ? block(line.indent()) : std::vector{part(line)};
    around_.pop_back();
    if (turns.body.empty()) {
      line.refuse({"nothing is repeated; indent the lines that are",
                   "반복할 내용이 없습니다. 반복할 줄을 들여 쓰세요"});
    }
    for (std::size_t at = first; at < made_.variables.size(); ++at)
      turns.variables.push_back(static_cast<int>(at));
    return turns;
  }

  // It must be one number wherever it stands.
  Expression size(Tokens& line) {
    Expression count = terms_.number(line);
    for_each_part(count, [&](const Expression& one) {
      if (one.op != Expression::Op::index ||
          any(around_, [&](const Loop& loop) { return loop.index == one.number; }))
        return;
      line.refuse({"{0} has no single value here", "여기서는 {0}의 값이 하나로 정해지지 않습니다"},
                  printable(count.text));
    });
    return count;
  }

  int declare(Tokens& line) {
    const bool is_joined = is_name(line.peek(1)) && line.peek(2) == "[" && line.take("letters");
    if (!is_name(line.peek()) || is_keyword(line.peek())) line.refuse_next({"a name", "이름"});
    Variable variable{.name = line.next(), .line = line.line()};
    if (any(made_.variables, [&](const Variable& one) { return one.name == variable.name; }))
      line.refuse({"'{0}' is named twice", "'{0}' 이름이 두 번 나옵니다"}, excerpt(variable.name));
    for (const Loop& loop : around_) {
      variable.repeats.push_back(loop.index);
      variable.lengths.push_back(loop.length);
    }
    for (int sides = 0; sides < 2 && line.take("["); ++sides) {
      variable.lengths.push_back(size(line));
      line.expect("]");
    }
    variable.depth = static_cast<int>(variable.lengths.size());
    if (is_joined || strings_.contains(variable.name)) variable.kind = Kind::letter;
    if (!is_joined && variable.kind == Kind::letter) ++variable.depth;
    if (variable.depth > kMostLevels)
      line.refuse({"the repeats are nested too deeply", "repeat이 너무 깊게 겹쳐 있습니다"});
    made_.variables.push_back(std::move(variable));
    return static_cast<int>(made_.variables.size()) - 1;
  }

  // Returns the line, tidied.
  std::string rule_line(Tokens& line) {
    const std::size_t first = made_.rules.size();
    const std::string_view word = line.peek();
    const auto is_verb = [](const std::string& one) { return one == "in" || one == "like"; };
    std::string text = word == "distinct" || word == "sorted"                      ? order(line)
                       : word == "tree" || word == "connected" || word == "simple" ? graph(line)
                       : any(line.all(), is_verb)                                  ? choice(line)
                                                                                   : chains(line);
    for (Rule& rule : std::span(made_.rules).subspan(first)) rule.text = text;
    return text;
  }

  void add(Rule rule) {
    for (const auto& alternative : rule.alternatives) {
      for (const Comparison& one : alternative) {
        terms_.add_loops(one.left, rule.loops);
        terms_.add_loops(one.right, rule.loops);
      }
    }
    for (const Expression& term : rule.terms) terms_.add_loops(term, rule.loops);
    std::erase_if(rule.loops, [&](const Loop& loop) {
      return any(rule.running, [&](const Loop& one) { return one.index == loop.index; });
    });
    made_.rules.push_back(std::move(rule));
  }

  std::vector<Expression> numbers(Tokens& line, std::string& text) {
    std::vector<Expression> side;
    do {
      text += side.empty() ? "" : ", ";
      text += side.emplace_back(terms_.number(line)).text;
    } while (line.take(","));
    return side;
  }

  std::vector<Comparison> chain(Tokens& line, std::string& text) {
    using enum Comparison::Relation;
    constexpr std::size_t kMostInLine = 100;
    std::vector<Comparison> all;
    std::vector<Expression> left = numbers(line, text);
    do {
      if (!is_among(line.peek(), "< <= > >= = == !="))
        line.refuse_next({"a comparison such as <=", "<= 같은 비교 기호"});
      const std::string sign = line.next();
      text += formatted(" {} ", sign == "=" ? "==" : sign);
      const auto relation = sign[0] == '='     ? equal
                            : sign == "!="     ? unequal
                            : sign.size() == 1 ? less
                                               : at_most;
      std::vector<Expression> right = numbers(line, text);
      if (all.size() + left.size() * right.size() > kMostInLine)
        line.refuse({"the line is too long", "줄이 너무 깁니다"});
      for (const Expression& one : left) {
        for (const Expression& other : right)
          all.push_back({sign[0] == '>' ? other : one, relation, sign[0] == '>' ? one : other});
      }
      left = std::move(right);
    } while (!line.is_done() && line.peek() != "or");
    return all;
  }

  [[nodiscard]] bool is_string(std::string_view name) const {
    return any(made_.variables, [&](const Variable& one) {
      return one.name == name && one.kind == Kind::letter && one.depth == 1;
    });
  }

  std::string unlike_strings(Tokens& line) {
    const Expression first = terms_.slot(line);
    line.expect("!=");
    const Expression second = terms_.slot(line);
    add({.type = Type::unlike, .terms = {first, second}});
    return first.text + " != " + second.text;
  }

  // Each comparison is a rule of its own where it can be, so that `a[i], b[j]` is not a product.
  std::string chains(Tokens& line) {
    if (line.all().size() == 3 && line.peek(1) == "!=" && is_string(line.peek()) &&
        is_string(line.peek(2)))
      return unlike_strings(line);
    std::string text;
    Rule either{.alternatives = {chain(line, text)}};
    while (line.take("or")) either.alternatives.push_back(chain(line, text += " or "));
    if (either.alternatives.size() > 1) {
      add(std::move(either));
      return text;
    }
    for (const Comparison& one : either.alternatives.front()) add({.alternatives = {{one}}});
    return text;
  }

  std::string choice(Tokens& line) {
    std::vector<Expression> subjects{terms_.slot(line)};
    std::string text = subjects.front().text;
    while (line.take(",")) text += ", " + subjects.emplace_back(terms_.slot(line)).text;
    Rule rule{.type = Type::choice};
    bool is_of_strings = true;  // and not of their letters
    bool needs_letters = true;
    if (line.take("like")) {
      const auto pattern =
          is_quoted(line.peek()) ? Pattern::read(inside_quotes(line.peek())) : std::nullopt;
      if (!pattern) line.refuse_next({"a pattern in quotes", "따옴표로 묶은 패턴"});
      rule = {.type = Type::pattern, .pattern = *pattern};
      text += " like " + line.next();
    } else {
      const bool is_negated = line.take("not");
      line.expect("in");
      text += is_negated ? " not in " : " in ";
      if (is_negated || is_name(line.peek())) return text + membership(line, subjects, is_negated);
      if (is_quoted(line.peek())) {
        for (const Number letter : alphabet_of(inside_quotes(line.peek())))
          rule.choices.push_back({letter});
        if (rule.choices.empty()) line.refuse_next({"some letters", "글자"});
        is_of_strings = false;
        text += line.next();
      } else {
        is_of_strings = needs_letters = is_quoted(line.peek(1));
        text += set(line, rule.choices, is_of_strings);
      }
    }
    for (const Expression& subject : subjects) {
      const Variable& variable = terms_.variable_of(subject);
      const int level = is_of_strings ? variable.word_level() : variable.depth;
      if (needs_letters != (variable.kind == Kind::letter) || subject.level() > level)
        refuse_type(line, subject);
      rule.terms = {terms_.down_to(level, subject, line)};
      add(rule);
    }
    return text;
  }

  [[noreturn]] static void refuse_type(const Tokens& line, const Expression& subject) {
    line.refuse({"{0} is of another type", "{0}의 자료형과 맞지 않습니다"},
                printable(subject.text));
  }

  std::string set(Tokens& line, std::vector<Value>& choices, bool is_of_strings) {
    std::vector<std::string> texts;
    line.expect("{");
    do {
      if (is_of_strings != is_quoted(line.peek()))
        line.refuse_next({"a value like the first", "첫 값과 같은 종류의 값"});
      if (is_of_strings) {
        choices.push_back(string_value(unescaped(inside_quotes(texts.emplace_back(line.next())))));
        continue;
      }
      const Expression one = terms_.number(line);
      if (one.op != Expression::Op::constant) refuse_type(line, one);
      choices.push_back({one.number});
      texts.push_back(one.text);
    } while (line.take(","));
    line.expect("}");
    std::sort(choices.begin(), choices.end(),
              [](const Value& one, const Value& other) { return compare(one, other) < 0; });
    return '{' + join(texts, ", ") + '}';
  }

  std::string membership(Tokens& line, std::span<const Expression> subjects, bool is_negated) {
    const Expression list = terms_.slot(line);
    const Variable& source = terms_.variable_of(list);
    const bool is_once =
        !is_negated && list.level() == 0 && subjects.size() == 1 && line.take("once");
    for (const Expression& subject : subjects) {
      const Variable& variable = terms_.variable_of(subject);
      const int level = variable.depth - (source.depth - list.level() - 1);
      if (source.kind != variable.kind || level > variable.depth || level < subject.level())
        refuse_type(line, list);
      add({.type = is_negated ? Type::stranger : Type::member,
           .terms = {terms_.down_to(level, subject, line), list},
           .is_once = is_once});
    }
    return list.text + (is_once ? " once" : "");
  }

  // The terms of a rule that is about all rows together. A list stands for its items.
  std::string rows(Tokens& line, Rule& rule) {
    const bool is_of_letters = is_on_letters(line);
    std::string text = line.next();
    if (is_of_letters) text += ' ' + line.next();
    do {
      Expression term = terms_.slot(line);
      text += ' ' + term.text;
      const Variable& variable = terms_.variable_of(term);
      if (is_of_letters && (variable.kind != Kind::letter || term.level() != variable.word_level()))
        refuse_type(line, term);
      const bool is_list = is_of_letters || term.level() < variable.word_level() ||
                           (term.level() == 0 && variable.depth == 1);
      rule.running = terms_.running_over(term, is_list ? term.level() + 1 : 0, line);
      rule.terms.push_back(std::move(term));
      line.take(",");
    } while (!line.is_done() && !is_keyword(line.peek()));
    return text;
  }

  std::string order(Tokens& line) {
    Rule rule{.type = line.peek() == "sorted" ? Type::rising : Type::distinct};
    std::string text = rows(line, rule);
    if (rule.type == Type::rising && line.take("descending")) {
      rule.type = Type::falling;
      text += " descending";
    }
    add(std::move(rule));
    return text;
  }

  std::string graph(Tokens& line) {
    Rule rule{.type = line.peek() == "tree"     ? Type::tree
                      : line.peek() == "simple" ? Type::simple
                                                : Type::connected};
    const std::string text = rows(line, rule);
    if (rule.terms.size() == 1) {
      rule.terms.push_back(rule.terms.front());
      for (const int end : {0, 1}) rule.terms[end].operands.push_back(constant(end));
    }
    const auto is_end = [&](const Expression& term) {
      const Variable& variable = terms_.variable_of(term);
      return variable.kind == Kind::number && term.level() == variable.depth;
    };
    if (rule.terms.size() != 2 || !all(rule.terms, is_end) || rule.running.size() != 1) {
      line.refuse({"name the two ends of an edge, or a list of edges",
                   "간선의 두 끝이나 간선의 배열을 적어 주세요"});
    }
    line.expect("in");
    const Expression first = terms_.number(line);
    line.expect("..");
    const Expression last = terms_.number(line);
    for (const Expression& end : rule.terms) {
      add({.alternatives = {{{first, Comparison::Relation::at_most, end},
                             {end, Comparison::Relation::at_most, last}}}});
    }
    append(rule.terms, {first, last});
    add(std::move(rule));
    return formatted("{} in {}..{}", text, first.text, last.text);
  }

  Constraints made_;
  TermReader terms_{made_.variables};
  std::vector<Tokens> lines_;
  std::vector<std::string> tidy_;
  std::vector<std::size_t> places_;  // of each of `lines_` in `tidy_`
  std::size_t next_ = 0;
  std::set<std::string> strings_;
  std::set<std::string> with_blanks_;
  std::vector<Loop> around_;
  int repeats_ = 0;
};

}  // namespace

Constraints parse(std::string_view text, std::string_view file, std::vector<Variable> parameters) {
  return LimitsParser(text, file).finish(std::move(parameters));
}

}  // namespace gridmax::constraints
