#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/limits/draft.hpp"
#include "judge/statement/languages.hpp"

namespace gridmax::statements {
namespace {

using constraints::Gap;

class Habits {
 public:
  explicit Habits(Reading reading) : reading_(std::move(reading)) {}

  Rules finish() {
    const auto stated = std::ssize(reading_.rules);
    for (const constraints::Variable& one : reading_.parameters) {
      // A list of characters is written as one of strings.
      const std::string word = reading_.length_of(reading_.words_of(one.name));
      if (one.depth > 1 && reading_.is_text(one.name) && reading_.allows(word + " == 1") &&
          range_of(one.name, std::vector(one.word_level(), constraints::kAnyPlace)).most ==
              constraints::kEndless)
        reading_.accept({word + " == 1"});
      if (one.depth > 0 && !is_listed(one)) add_length(one.name);
    }
    for (const constraints::Variable& one : reading_.parameters) {
      if (one.depth > 1 && !is_listed(one)) add_rows(one);
      if (one.depth == 2 && one.kind == constraints::Kind::number) add_table(one.name);
      if (one.depth != 2 || one.kind != constraints::Kind::letter) continue;
      add_whole_of(one.name);
      add_keys(one.name);
    }
    add_floors();
    return {reading_.rules.begin() + stated, reading_.rules.end()};
  }

 private:
  [[nodiscard]] bool lacks_most(const std::string& term) const {
    return any(reading_.gaps(),
               [&](const Gap& gap) { return gap.term == term && gap.lack == Gap::Lack::most; });
  }

  [[nodiscard]] int index_of(const std::string& name) const {
    return static_cast<int>(reading_.variable_of(name) - reading_.parameters.data());
  }

  [[nodiscard]] constraints::Interval range_of(const std::string& name,
                                               const std::vector<constraints::Number>& path) const {
    return constraints::Bounds(reading_.limits()).range(index_of(name), path);
  }

  [[nodiscard]] bool is_tied(const std::string& length) const {
    return any(reading_.rules, [&](const std::string& rule) {
      return contains(rule, length + " ==") || contains(rule, "== " + length);
    });
  }

  // Its strings are chosen whole.
  [[nodiscard]] bool is_listed(const constraints::Variable& one) const {
    return one.depth == 1 && reading_.has_rule('^' + one.name + R"( in \{")");
  }

  // Lists that run side by side, and a number that counts one.
  void add_length(const std::string& name) {
    const std::string length = reading_.length_of(name);
    for (const constraints::Variable& other : reading_.parameters) {
      if (other.name == name || is_tied(length)) continue;
      const std::string size = reading_.length_of(other.name);
      const bool is_alike =
          other.depth > 0 && (reading_.examples.size() > 1 ||
                              (!reading_.is_string(name) && !reading_.is_string(other.name)));
      const bool may_be_equal =
          range_of(name, {}).most == range_of(other.name, {}).most || lacks_most(size);
      if (lacks_most(length) || (may_be_equal && (is_alike || reading_.examples.size() > 2)))
        reading_.accept({formatted("{} == {}", length, size)});
      if (other.depth == 0 && lacks_most(length) && reading_.examples.size() > 1)
        reading_.accept({formatted("{} == {} - 1", length, size)});
    }
  }

  void add_rows(const constraints::Variable& table) {
    const std::string width = formatted("len({}[i])", table.name);
    if (!is_tied(width) && !reading_.allows(formatted("len({}) < 3", table.name)) &&
        reading_.allows(width + " == i + 1")) {
      reading_.accept({width + " == i + 1", formatted("{} <= len({})", width, table.name)});
      return;
    }
    if (is_tied(width) || !reading_.allows(formatted("{} == len({}[0])", width, table.name)))
      return;
    if (lacks_most(width)) {
      const int columns = reading_.width_of(table.name);
      const bool is_square = reading_.allows(formatted("{} == len({})", width, table.name)) &&
                             !reading_.has_rule("^tree " + table.name + ' ');
      for (const constraints::Variable& other : reading_.parameters) {
        const bool may_be_tuple = columns > 0 && columns < 4 && !is_square;
        if (other.depth == 0 && !may_be_tuple && reading_.accept({width + " == " + other.name}))
          return;
      }
      if (is_square && reading_.accept({formatted("{} == len({})", width, table.name)})) return;
      if (columns > 0 && columns <= 6 && reading_.accept({formatted("{} == {}", width, columns)}))
        return;
    }
    reading_.accept({formatted("{} == len({}[0])", width, table.name)});
  }

  // Names beside as many amounts are a table's keys. Those from another list are a log, and recur.
  void add_keys(const std::string& names) {
    const auto is_their_source = [&](const constraints::Variable& other) {
      return other.name != names && other.depth == 2 && other.kind == constraints::Kind::letter &&
             reading_.allows(formatted("{}[i] in {}", names, other.name));
    };
    if (reading_.has_rule("^distinct " + names + '$') || !is_tied(reading_.length_of(names)) ||
        reading_.allows(formatted("len({}) < 3", names)) ||
        any(reading_.parameters, is_their_source))
      return;
    for (const constraints::Variable& amounts : reading_.parameters) {
      if (amounts.depth == 1 && amounts.kind == constraints::Kind::number &&
          reading_.allows(formatted("len({}) == len({})", names, amounts.name))) {
        reading_.accept({"distinct " + names});
        return;
      }
    }
  }

  // A list of names that is so many shorter than another is what is left of it.
  void add_whole_of(const std::string& part) {
    for (const constraints::Variable& whole : reading_.parameters) {
      if (reading_.has_rule(formatted(R"(^len\({}\) == len\({}\) - \d+$)", part, whole.name)))
        reading_.accept({formatted("{}[i] in {} once", part, whole.name)});
    }
  }

  // A matrix of distances, and rows that are intervals.
  void add_table(const std::string& name) {
    const bool is_square = reading_.allows(formatted("len({0}[i]) == len({0})", name));
    const std::string mirrored = formatted("{0}[i][j] == {0}[j][i]", name);
    if (is_square && !reading_.allows(formatted("len({}) < 3", name)) &&
        reading_.allows(mirrored) && reading_.allows(formatted("{0}[i][i] == {0}[0][0]", name))) {
      reading_.accept({formatted("len({0}[i]) == len({0})", name), mirrored,
                       formatted("{}[i][i] == 0", name), formatted("{}[i][i] == 1", name)});
      return;
    }
    const constraints::Interval width = range_of(name, {constraints::kAnyPlace});
    if (!width.is_point() || width.most > 4 || reading_.has_rule("^(tree|connected|simple)"))
      return;
    const int half = width.most == 4 ? 2 : 1;
    for (int column = 0; column < half && width.most > 1; ++column) {
      const std::string first = formatted("{}[i][{}]", name, column);
      const std::string last = formatted("{}[i][{}]", name, column + half);
      const bool are_compared = any(reading_.rules, [&](const std::string& rule) {
        return contains(rule, first + " <") && contains(rule, last) && !contains(rule, ",");
      });
      if (!are_compared &&
          range_of(name, {constraints::kAnyPlace, column}).most ==
              range_of(name, {constraints::kAnyPlace, column + half}).most &&
          !reading_.accept({formatted("{} < {}", first, last)}))
        reading_.accept({formatted("{} <= {}", first, last)});
    }
  }

  // "At most 100" does not mean that there may be none, or that it may be negative.
  void add_floors() {
    for (const constraints::Variable& one : reading_.parameters) {
      if (is_listed(one)) continue;
      std::vector<constraints::Number> path;
      for (std::string term = one.name; reading_.levels_in(term) > 0;
           term = reading_.item_of(term)) {
        const std::string length = reading_.length_of(term);
        const bool may_be_empty = any(reading_.rules, [&](const std::string& rule) {
          return rule.starts_with("0 <= ") && contains(rule, length);
        });
        if (range_of(one.name, path).least < 1 && !may_be_empty && !lacks_most(length))
          reading_.accept({"1 <= " + length});
        path.push_back(constraints::kAnyPlace);
      }
    }
    for (const Gap& gap : reading_.gaps()) {
      if (gap.lack == Gap::Lack::least && !lacks_most(gap.term))
        reading_.accept({"1 <= " + gap.term});
    }
  }

  Reading reading_;
};

}  // namespace

Rules unexplained_overlaps(const Reading& reading) {
  const Terms lists = reading.parameters_that(
      [&](const std::string& one) { return reading.is_text(one) && reading.levels_in(one) == 2; });
  Rules overlaps;
  for (const std::string& part : lists) {
    for (const std::string& whole : lists) {
      const std::string rule = formatted("{}[i] in {}", part, whole);
      const bool is_after = &part > &whole;
      const bool is_known =
          any(reading.rules, [&](auto& one) { return one == rule || one == rule + " once"; });
      if (part == whole || is_known || !(overlaps.empty() || is_after)) continue;
      if (reading.allows(rule)) overlaps = {rule};
    }
  }
  return overlaps;
}

Rules habits_of_examples(Reading reading) { return Habits(std::move(reading)).finish(); }

}  // namespace gridmax::statements
