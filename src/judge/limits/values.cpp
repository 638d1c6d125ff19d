#include <charconv>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/limits/constraints.hpp"

namespace gridmax::constraints {
namespace {

void skip_blanks(std::string_view& text) {
  while (!text.empty() && (text[0] == ' ' || text[0] == '\t' || text[0] == '\r'))
    text.remove_prefix(1);
}

bool skip(std::string_view& text, std::string_view start) {
  skip_blanks(text);
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

// Only as it is usually written, so that every language reads it alike.
bool take_number(std::string_view& text, Value& value) {
  skip_blanks(text);
  const auto [end, code] = std::from_chars(text.data(), text.data() + text.size(), value.number);
  const std::string_view digits = text.substr(0, end - text.data());
  text.remove_prefix(digits.size());
  value.number = std::max(value.number, -kEndless);
  return code == std::errc() && !digits.starts_with("-0") &&
         (digits.size() == 1 || !digits.starts_with('0'));
}

bool take_string(std::string_view& text, Value& value) {
  if (!skip(text, "\"")) return false;
  std::string letters;
  for (; !text.empty() && text[0] != '"'; text.remove_prefix(1)) {
    if (text[0] != '\\' || text.size() < 2) {
      letters += text[0];
      continue;
    }
    text.remove_prefix(1);
    const auto letter = static_cast<unsigned char>(text[0]);
    unsigned code = letter == 'n' ? 10U : letter == 't' ? 9U : letter;
    if (text[0] == 'u' && text.size() > 4) {
      std::from_chars(text.data() + 1, text.data() + 5, code, 16);
      text.remove_prefix(4);
    }
    append_utf8(letters, code);
  }
  value = string_value(letters);
  return skip(text, "\"");
}

// The type is known, so no tree of JSON is built: the largest inputs have millions of values.
bool take_json(std::string_view& text, const Variable& variable, int level, Value& value) {
  if (level == variable.word_level()) {
    if (variable.kind == Kind::letter) return take_string(text, value);
    if (variable.kind == Kind::number) return take_number(text, value);
    value.number = skip(text, "true") ? 1 : 0;
    return value.number == 1 || skip(text, "false");
  }
  if (!skip(text, "[")) return false;
  while (!skip(text, "]")) {
    if (!value.items.empty() && !skip(text, ",")) return false;
    if (!take_json(text, variable, level + 1, value.items.emplace_back())) return false;
  }
  value.number = std::ssize(value.items);
  return true;
}

void put_json(const Value& value, const Variable& variable, int level, std::string& text) {
  if (level < variable.word_level()) {
    text += '[';
    for (const Value& item : value.items) {
      if (&item != value.items.data()) text += ',';
      put_json(item, variable, level + 1, text);
    }
    text += ']';
  } else if (variable.kind == Kind::letter) {
    text += '"';
    for (const Value& letter : value.items) {
      if (letter.number == '"' || letter.number == '\\') text += '\\';
      if (letter.number < ' ') text += formatted("\\u{:04x}", letter.number);
      if (letter.number >= ' ') append_utf8(text, static_cast<char32_t>(letter.number));
    }
    text += '"';
  } else {
    text += variable.kind == Kind::number ? std::to_string(value.number)
            : value.number != 0           ? "true"
                                          : "false";
  }
}

void add_type_seen_in(std::string_view json, Variable& variable) {
  int open = 0;
  for (const char letter : json) {
    open += letter == '[' ? 1 : letter == ']' ? -1 : 0;
    if (letter == '"') variable.kind = Kind::letter;
    if (letter == 't' || letter == 'f') variable.kind = Kind::truth;
    variable.depth = std::max(variable.depth, open + (letter == '"' ? 1 : 0));
    if (letter == '"') return;
  }
}

std::vector<std::string_view> input_lines(std::string_view input) {
  std::vector<std::string_view> lines = split(input, '\n');
  while (!lines.empty() && trimmed_right(lines.back()).empty()) lines.pop_back();
  return lines;
}

class LayoutReader {
 public:
  LayoutReader(const Constraints& constraints, std::string_view input)
      : variables_(constraints.variables), lines_(input_lines(input)), values_(variables_.size()) {}

  Values finish(const std::vector<Part>& layout) {
    read(layout);
    if (next_ < lines_.size())
      throw error({"line {0} is more than the input should have", "{0}번째 줄부터는 남는 줄입니다"},
                  next_ + 1);
    return std::move(values_);
  }

 private:
  Value& current(Number variable) {
    Value* value = &values_[variable];
    for (const int index : variables_[variable].repeats)
      value = &value->items[scope_.indexes[index]];
    return *value;
  }

  void read(const std::vector<Part>& parts) {
    for (const Part& part : parts) part.turns ? read_repeat(part) : read_line(part);
  }

  Number size(const Expression& expression) {
    constexpr Number kMostSize = 50'000'000;
    const Number count = scope_.evaluate(expression).least;
    if (count >= 0 && count <= kMostSize) return count;
    throw error(
        {"{0} is {1}, which cannot be a count", "{0}의 값 {1}<은/는> 개수가 될 수 없습니다"},
        printable(expression.text), count);
  }

  bool takes_closing(const std::string& closing) {
    if (next_ >= lines_.size()) return closing.empty();
    if (closing.empty() || words(lines_[next_]) != words(closing)) return false;
    ++next_;
    return true;
  }

  void read_repeat(const Part& part) {
    const auto& [index, length] = *part.turns;
    std::vector<Value*> lists;
    for (const int variable : part.variables) {
      Value* list = &values_[variable];
      for (auto outer = variables_[variable].repeats.begin(); *outer != index; ++outer)
        list = &list->items[scope_.indexes[*outer]];
      lists.push_back(list);
      list->number = 0;
    }
    const Number count = part.closing ? 0 : size(length);
    Number& turn = scope_.indexes[index];
    for (turn = 0; part.closing ? !takes_closing(*part.closing) : turn < count; ++turn) {
      for (Value* list : lists) list->items.resize(++list->number);
      const std::size_t start = next_;
      read(part.body);
      if (next_ == start || next_ > lines_.size() + 1) refuse_end();
    }
    if (part.closing) current(length.number).number = turn;
  }

  [[noreturn]] static void refuse_end() {
    throw error({"the input ends too soon", "입력이 너무 일찍 끝납니다"});
  }

  void read_line(const Part& part) {
    const Variable& first = variables_[part.variables.front()];
    if (first.lengths.size() < first.repeats.size() + 2) {
      start_line();
      for (const int one : part.variables)
        read_field(variables_[one], variables_[one].repeats.size(), current(one));
      return end_line();
    }
    Value& table = current(part.variables.front());
    table.number = size(first.lengths[first.repeats.size()]);
    for (Number row = 0; row < table.number; ++row) {
      start_line();
      read_field(first, first.repeats.size() + 1, table.items.emplace_back());
      end_line();
      if (next_ > lines_.size() + 1) refuse_end();
    }
  }

  // A last line that is empty may have been left out.
  void start_line() {
    rest_ = next_ < lines_.size() ? lines_[next_] : "";
    ++next_;
  }

  void end_line() const {
    if (!trimmed_right(rest_).empty())
      throw error({"line {0} has too many values", "{0}번째 줄에 값이 너무 많습니다"}, next_);
  }

  void read_field(const Variable& variable, std::size_t level, Value& value) {
    if (static_cast<int>(level) < variable.word_level()) {
      value.number = size(variable.lengths[level]);
      for (Number at = 0; at < value.number; ++at)
        read_field(variable, level + 1, value.items.emplace_back());
      return;
    }
    skip_blanks(rest_);
    const std::string_view word =
        variable.has_blanks ? trimmed_right(rest_) : rest_.substr(0, rest_.find_first_of(" \t\r"));
    rest_.remove_prefix(word.size());
    if (next_ > lines_.size()) refuse_end();
    if (word.empty()) {
      throw error({"line {0} lacks a value for {1}", "{0}번째 줄에 {1}의 값이 모자랍니다"}, next_,
                  printable(variable.name));
    }
    std::string_view digits = word;
    if (variable.kind == Kind::letter) {
      value = string_value(word);
      if (level == variable.lengths.size() || value.number == size(variable.lengths[level])) return;
      throw error({"line {0} should have {1} letter<s>", "{0}번째 줄은 {1}글자여야 합니다"}, next_,
                  size(variable.lengths[level]));
    }
    if (!take_number(digits, value) || !digits.empty()) {
      throw error({"line {0} has '{1}' for {2}, which should be a whole number",
                   "{0}번째 줄의 {2} 값 '{1}'<은/는> 정수가 아닙니다"},
                  next_, excerpt(word), printable(variable.name));
    }
  }

  const std::vector<Variable>& variables_;
  std::vector<std::string_view> lines_;
  Values values_;
  Scope scope_{values_};
  std::size_t next_ = 0;
  std::string_view rest_;
};

void put_field(const Value& value, const Variable& variable, int level, std::string& text) {
  if (level < variable.word_level()) {
    for (const Value& item : value.items) {
      if (level + 1 < std::ssize(variable.lengths) && &item != value.items.data()) text += '\n';
      put_field(item, variable, level + 1, text);
    }
    return;
  }
  if (!text.empty() && text.back() != '\n') text += ' ';
  text += variable.kind == Kind::letter ? text_of(value) : std::to_string(value.number);
}

// `here` has each variable's value in the turn that is being written.
void put_parts(const std::vector<Variable>& variables, const std::vector<Part>& parts,
               std::vector<const Value*>& here, std::string& text) {
  for (const Part& part : parts) {
    if (!part.turns) {
      for (const int one : part.variables)
        put_field(*here[one], variables[one], static_cast<int>(variables[one].repeats.size()),
                  text);
      const Variable& first = variables[part.variables.front()];
      const bool is_table = first.lengths.size() > first.repeats.size() + 1;
      if (!is_table || here[part.variables.front()]->number > 0) text += '\n';
      continue;
    }
    std::vector<const Value*> inner = here;
    for (Number turn = 0; turn < here[part.variables.front()]->number; ++turn) {
      for (const int one : part.variables) inner[one] = &here[one]->items[turn];
      put_parts(variables, part.body, inner, text);
    }
    if (part.closing && !part.closing->empty()) text += *part.closing + '\n';
  }
}

}  // namespace

std::optional<std::vector<Variable>> parameters_of(std::span<const std::string> names,
                                                   std::span<const std::string> inputs) {
  constexpr int kMostDepth = 5;
  Constraints found;
  for (const std::string& name : names) found.variables.push_back({name});
  for (const std::string& input : inputs) {
    const std::vector<std::string_view> lines = input_lines(input);
    while (names.empty() && &input == inputs.data() && found.variables.size() < lines.size())
      found.variables.push_back({formatted("x{}", found.variables.size() + 1)});
    if (lines.size() != found.variables.size()) return std::nullopt;
    for (std::size_t at = 0; at < lines.size(); ++at)
      add_type_seen_in(lines[at], found.variables[at]);
  }
  if (any(found.variables, [&](const Variable& one) { return one.depth > kMostDepth; }))
    return std::nullopt;
  try {
    for (const std::string& input : inputs) read_values(found, input);
  } catch (const Error&) {
    return std::nullopt;
  }
  return found.variables;
}

Values read_values(const Constraints& constraints, std::string_view input) {
  if (!constraints.is_function())
    return LayoutReader(constraints, input).finish(constraints.layout);
  std::vector<std::string_view> lines = input_lines(input);
  Values values(constraints.variables.size());
  if (lines.size() != values.size()) {
    throw error({"it has {0} line<s> for {1} parameter<s>", "매개변수는 {1}개인데 {0}줄입니다"},
                lines.size(), values.size());
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Variable& variable = constraints.variables[at];
    if (take_json(lines[at], variable, 0, values[at]) && trimmed(lines[at]).empty()) continue;
    throw error(
        {"line {0} is not a value of the type of {1}", "{0}번째 줄이 {1}의 자료형에 맞지 않습니다"},
        at + 1, printable(variable.name));
  }
  return values;
}

std::string write_values(const Constraints& constraints, const Values& values) {
  std::string text;
  std::vector<const Value*> here;
  for (const Value& value : values) {
    if (constraints.is_function()) {
      put_json(value, constraints.variables[here.size()], 0, text);
      text += '\n';
    }
    here.push_back(&value);
  }
  put_parts(constraints.variables, constraints.layout, here, text);
  return text;
}

}  // namespace gridmax::constraints
