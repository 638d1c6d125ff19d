#include <map>
#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/limits/bounds.hpp"
#include "judge/limits/draft.hpp"

namespace gridmax::constraints {
namespace {

void gather(const Value& value, std::span<const Number> path, std::vector<const Value*>& found) {
  if (path.empty()) return found.push_back(&value);
  for (Number at = 0; at < std::ssize(value.items); ++at) {
    if (path.front() == kAnyPlace || path.front() == at)
      gather(value.items[at], path.subspan(1), found);
  }
}

// A few letters are likely the only ones, as in a map; many stand for their whole class.
std::string letters_like(std::span<const std::string> texts) {
  std::vector<Number> letters;
  for (const std::string& text : texts) {
    for (const Value& letter : string_value(text).items) letters.push_back(letter.number);
  }
  for (const std::string_view family : {"a-z", "A-Z", "0-9"}) {
    const std::set<Number> own(letters.begin(), letters.end());
    if (std::distance(own.lower_bound(family[0]), own.upper_bound(family[2])) > 5)
      append(letters, alphabet_of(family));
  }
  return letters.empty() ? "a-z" : class_of(letters);
}

// A field of a string with a fixed form: a number like those seen, or one of the words seen.
std::string field_like(const std::set<std::string>& fields) {
  if (all(fields, [](const std::string& one) { return one.size() < 9 && all(one, is_digit); })) {
    std::set<int> numbers;
    for (const std::string& one : fields) numbers.insert(std::stoi(one));
    const std::size_t digits = fields.begin()->size();
    const bool is_padded = digits > 1 && fields.begin()->starts_with('0') &&
                           all(fields, [&](const auto& one) { return one.size() == digits; });
    return formatted("<{:0{}}-{}>", *numbers.begin(), is_padded ? digits : 1, *numbers.rbegin());
  }
  std::vector<std::string> words;
  words.reserve(fields.size());
  for (const std::string& one : fields) words.push_back(Pattern::literal(one));
  return words.size() == 1 ? words.front() : '(' + join(words, "|") + ')';
}

// For strings such as "09:30 IN". Empty unless they are a few fields between blanks or colons.
std::string pattern_like(std::span<const std::string> texts) {
  constexpr std::size_t kMostFields = 8;
  std::map<std::string, std::vector<std::set<std::string>>> forms;  // by their separators
  for (const std::string& text : texts) {
    std::string marks;
    std::vector<std::string> fields(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
      const bool is_in_number = at > 0 && is_digit(text[at - 1]) && is_digit(text[at + 1]);
      if (text[at] != ' ' && !(is_in_number && contains(":./", text.substr(at, 1)))) {
        fields.back() += text[at];
        continue;
      }
      marks += text[at];
      fields.emplace_back();
    }
    if (fields.size() > kMostFields || any(fields, &std::string::empty)) return "";
    auto& form = forms[marks];
    form.resize(fields.size());
    for (std::size_t at = 0; at < fields.size(); ++at) form[at].insert(fields[at]);
  }
  if (texts.size() < 2 || forms.size() > 4 || forms.size() == forms.count("")) return "";
  std::vector<std::string> branches;
  for (const auto& [marks, form] : forms) {
    std::string& branch = branches.emplace_back();
    for (std::size_t at = 0; at < form.size(); ++at)
      branch += field_like(form[at]) + marks.substr(at, 1);
  }
  return branches.size() == 1 ? branches.front() : '(' + join(branches, "|") + ')';
}

// A size of the input that the values never pass, and reach in some example: they may be indexes.
std::string bound_like(const Constraints& limits, const Gap& gap,
                       std::span<const Values> examples) {
  for (const int short_by : {1, 0}) {
    for (int other = 0; other < std::ssize(limits.variables) && !gap.path.empty(); ++other) {
      const Variable& size = limits.variables[other];
      if (other == gap.variable || !size.repeats.empty() || (size.line > 0 && size.depth > 0))
        continue;
      bool is_reached = false;
      const bool is_kept = all(examples, [&](const Values& example) {
        return all(values_at({&example, 1}, gap.variable, gap.path), [&](const Value* value) {
          is_reached = is_reached || value->number == example[other].number - short_by;
          return value->number >= 1 - short_by && value->number <= example[other].number - short_by;
        });
      });
      const bool has_zero = any(values_at(examples, gap.variable, gap.path),
                                [](const Value* value) { return value->number == 0; });
      if (is_kept && is_reached && has_zero == (short_by == 1))
        return (short_by == 1 ? "< " : "<= ") +
               (size.depth > 0 ? "len(" + size.name + ')' : size.name);
    }
  }
  return "";
}

// A few rows may have one length by chance, and so do all those of a single grid.
bool is_fixed_length(const std::vector<const Value*>& seen) {
  constexpr std::size_t kLeastRows = 5;
  return seen.size() >= kLeastRows &&
         all(seen, [&](const Value* one) { return one->number == seen.front()->number; });
}

}  // namespace

std::vector<const Value*> values_at(std::span<const Values> examples, int variable,
                                    std::span<const Number> path) {
  std::vector<const Value*> found;
  for (const Values& example : examples) gather(example[variable], path, found);
  return found;
}

std::vector<std::string> guessed_rules(const Constraints& limits,
                                       std::span<const Values> examples) {
  std::vector<std::string> rules;
  const std::vector<Gap> gaps = Bounds(limits).gaps();
  for (const Gap& gap : gaps) {
    const Variable& variable = limits.variables[gap.variable];
    const std::vector<const Value*> seen = values_at(examples, gap.variable, gap.path);
    if (gap.lack == Gap::Lack::letters) {
      std::vector<std::string> texts;
      texts.reserve(seen.size());
      for (const Value* one : seen) texts.push_back(text_of(*one));
      const std::string pattern = variable.line > 0 ? "" : pattern_like(texts);
      // A pattern gives the length too.
      if (!pattern.empty() && !rules.empty() && contains(rules.back(), "len(" + gap.term + ')'))
        rules.pop_back();
      rules.push_back(pattern.empty() ? formatted("{} in \"{}\"", gap.term, letters_like(texts))
                                      : formatted("{} like \"{}\"", gap.term, pattern));
      continue;
    }
    Interval range{1, 1};
    for (const Value* one : seen)
      range = {std::min(range.least, one->number), std::max(range.most, one->number)};
    const Number stated = Bounds(limits).range(gap.variable, gap.path).least;
    if (gap.lack == Gap::Lack::least) {
      rules.push_back(formatted("{} <= {}", range.least, gap.term));
    } else if (std::ssize(gap.path) < variable.depth && is_fixed_length(seen) &&
               (examples.size() > 1 || gap.path.size() > 1)) {
      rules.push_back(formatted("{} == {}", gap.term, seen.front()->number));
    } else if (std::ssize(gap.path) < variable.depth) {
      rules.push_back(formatted("{} <= {} <= {}", range.least, gap.term,
                                std::max({range.most, plus(stated, 4), Number{10}})));
    } else {
      const std::string bound = range.most > 1 ? bound_like(limits, gap, examples) : "";
      const Number most = std::max(range.most, gap.path.empty() ? 10 : stated);
      rules.push_back(gap.term + ' ' + (bound.empty() ? formatted("<= {}", most) : bound));
    }
  }
  return rules;
}

}  // namespace gridmax::constraints
