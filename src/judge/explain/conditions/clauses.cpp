#include "judge/explain/conditions/clauses.hpp"

#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

using List = std::vector<std::int64_t>;
using Test = std::function<bool(const Specimen&)>;
using Gauge = std::function<std::optional<std::int64_t>(const Specimen&)>;

Test some_list(int id, const std::function<bool(const List&)>& test) {
  return [=](const Specimen& one) { return one.lists.contains(id) && any(one.lists.at(id), test); };
}

Test some_value(int id, const std::function<bool(std::int64_t)>& test) {
  return some_list(id, [=](const List& list) { return any(list, test); });
}

// The highest of a part's values, or with a sign of -1 the lowest.
Gauge extreme_of(int id, int sign) {
  return [=](const Specimen& one) {
    std::optional<std::int64_t> most;
    for (const List& list : one.lists.contains(id) ? one.lists.at(id) : format::Lists{}) {
      for (const std::int64_t value : list)
        most = std::max(most.value_or(sign * value), sign * value);
    }
    return most ? std::optional(sign * *most) : std::nullopt;
  };
}

bool comes_twice(const List& list, std::int64_t value) {
  return std::count(list.begin(), list.end(), value) > 1;
}

bool has_two_modes(const List& list) {
  std::map<std::int64_t, std::int64_t> times;
  for (const std::int64_t value : list) ++times[value];
  List counts;
  for (const auto& [value, count] : times) counts.push_back(count);
  const std::int64_t most = *std::max_element(counts.begin(), counts.end());
  return most > 1 && comes_twice(counts, most);
}

bool has_fixed_point(const List& list) {
  bool has_one = false;
  for (std::int64_t place = 0; const std::int64_t value : list) has_one |= value == ++place;
  return has_one;
}

using Rows = std::vector<std::pair<std::int64_t, std::int64_t>>;

// Of two columns of one table, in any of the tests that an input holds.
Test some_rows(int left, int right, const std::function<bool(const Rows&)>& test) {
  return [=](const Specimen& one) {
    if (!one.lists.contains(left) || !one.lists.contains(right)) return false;
    const format::Lists& lefts = one.lists.at(left);
    const format::Lists& rights = one.lists.at(right);
    for (std::size_t table = 0; table < std::min(lefts.size(), rights.size()); ++table) {
      Rows rows;
      if (lefts[table].size() != rights[table].size()) continue;
      for (std::size_t at = 0; at < lefts[table].size(); ++at)
        rows.emplace_back(lefts[table][at], rights[table][at]);
      if (test(rows)) return true;
    }
    return false;
  };
}

Test some_row(int left, int right, const std::function<bool(std::int64_t, std::int64_t)>& test) {
  return some_rows(left, right, [=](const Rows& rows) {
    return any(rows, [&](auto& row) { return test(row.first, row.second); });
  });
}

class Clauses {
 public:
  explicit Clauses(const std::vector<Specimen>& failures)
      : failures_(failures), first_(failures.front()) {}

  void of_answer(const std::optional<Mismatch>& mismatch) {
    constexpr std::size_t kMostBytes = 30;
    const std::string whole(trimmed(first_.answer));
    const Gauge number = [](const Specimen& one) { return lone_number(one.answer); };
    if (whole.size() <= kMostBytes && !whole.empty() && !contains(whole, "\n")) {
      add("answer", worded({"the right answer is {0}", "정답이 {0}일 때"}, printable(whole)),
          [=](const Specimen& one) { return trimmed(one.answer) == whole; });
    }
    if (mismatch && !mismatch->expected.empty()) {
      add("answer",
          worded({"the right answer has {0} in it", "정답에 {0}<이/가> 들어 있을 때"},
                 mismatch->expected),
          [word = mismatch->expected](const Specimen& one) {
            return any(words(one.answer), [&](std::string_view token) { return token == word; });
          });
    }
    add("answer", {"the right answer is negative", "정답이 음수일 때"},
        [=](const Specimen& one) { return number(one).value_or(0) < 0; });
    add("answer",
        {"the right answer passes 2147483647, the most that an int holds",
         "정답이 int의 최댓값인 2147483647을 넘을 때"},
        [=](const Specimen& one) { return number(one).value_or(0) > INT32_MAX; });
    thresholds_.emplace_back("answer", Text{"the right answer is", "정답이"}, number, number);
  }

  void of_number(const format::Part& part) {
    const std::string_view id = part.is_size ? "size" : "value";
    const Text subject = worded({"{0} is", "{0}<이/가>"}, part.name);
    const auto is = [&](const Text& what, const std::function<bool(std::int64_t)>& test) {
      add(id, worded({"{0} {1}", "{0} {1}일 때"}, subject, what), some_value(part.id, test));
    };
    const std::int64_t own = first_.lists.at(part.id).front().front();
    is(verbatim(std::to_string(own)), [=](std::int64_t value) { return value == own; });
    is({"negative", "음수"}, [](std::int64_t value) { return value < 0; });
    is({"over 2147483647, the most that an int holds", "int의 최댓값인 2147483647보다 큰 수"},
       [](std::int64_t value) { return value > INT32_MAX; });
    is({"odd", "홀수"}, [](std::int64_t value) { return value % 2 != 0; });
    is({"even", "짝수"}, [](std::int64_t value) { return value % 2 == 0; });
    thresholds_.emplace_back(id, subject, extreme_of(part.id, 1), extreme_of(part.id, -1));
  }

  // Such as a grid of one cell, where neither side alone tells.
  void of_least_sizes(const format::Part& one, const format::Part& other) {
    const std::int64_t own = first_.lists.at(one.id).front().front();
    if (own > 1) return;
    add("size",
        worded({"{0} and {1} are both {2}", "{0}<과/와> {1}<이/가> 모두 {2}일 때"}, one.name,
               other.name, own),
        some_row(one.id, other.id,
                 [=](auto left, auto right) { return left == own && right == own; }));
  }

  void of_pair(const format::Part& one, const format::Part& other) {
    const auto compares = [&](const Phrase& pattern, auto test) {
      if (add(one.is_size && other.is_size ? "size" : "value",
              worded(pattern, one.name, other.name), some_row(one.id, other.id, test)))
        all_.back().compared = {one.id, other.id};
    };
    compares({"{0} equals {1}", "{0}<과/와> {1}<이/가> 같을 때"}, std::equal_to());
    compares({"{0} differs from {1}", "{0}<과/와> {1}<이/가> 다를 때"}, std::not_equal_to());
    compares({"{0} is less than {1}", "{0}<이/가> {1}보다 작을 때"}, std::less());
    compares({"{0} is more than {1}", "{0}<이/가> {1}보다 클 때"}, std::greater());
    compares({"{0} is at most {1}", "{0}<이/가> {1} 이하일 때"}, std::less_equal());
  }

  void of_columns(const format::Part& one, const format::Part& other) {
    const auto text = [&](const Phrase& pattern) {
      return worded(pattern, one.field, other.field, one.rows);
    };
    add_corner(
        "repeat",
        text({"{0} equals {1} in one of {2}", "{2} 중 하나에서 {0}<과/와> {1}<이/가> 같을 때"}),
        some_row(one.id, other.id, std::equal_to()));
    add_corner("repeat",
               text({"two of {2} agree in both {0} and {1}",
                     "{2} 중에 {0}끼리도 {1}끼리도 같은 둘이 있을 때"}),
               some_rows(one.id, other.id, [](const Rows& rows) {
                 return std::set(rows.begin(), rows.end()).size() < rows.size();
               }));
    add("order",
        text({"{0} is more than {1} in one of {2}", "{2} 중 하나에서 {0}<이/가> {1}보다 클 때"}),
        some_row(one.id, other.id, std::greater()));
    add("order",
        text({"{0} is less than {1} in one of {2}", "{2} 중 하나에서 {0}<이/가> {1}보다 작을 때"}),
        some_row(one.id, other.id, std::less()));
  }

  void of_list(const format::Part& part) {
    constexpr std::size_t kMostValues = 4;
    const bool is_word = part.kind == format::Node::Kind::letter;
    const auto has = [&](std::string_view id, const Phrase& pattern,
                         const std::function<bool(const List&)>& test,
                         const std::string& value = "") {
      add(id, worded(pattern, part.name, value), some_list(part.id, test));
    };
    const auto has_corner = [&](std::string_view id, const Phrase& pattern,
                                const std::function<bool(const List&)>& test) {
      add_corner(id, worded(pattern, part.name), some_list(part.id, test));
    };
    const List& own = first_.lists.at(part.id).front();
    if (!is_word) {
      has_corner("value", {"there is a 0 in {0}", "{0}에 0이 있을 때"},
                 [](auto& list) { return std::count(list.begin(), list.end(), 0) > 0; });
    }
    const std::set<std::int64_t> values(own.begin(), own.end());
    for (const std::int64_t value : values) {
      if (values.size() > kMostValues && value != 0) continue;
      const std::string shown = is_word
                                    ? printable(std::string{'\'', static_cast<char>(value), '\''})
                                    : std::to_string(value);
      const auto times = [=](const List& list) {
        return std::count(list.begin(), list.end(), value);
      };
      if (is_word || value != 0) {
        has(
            is_word ? "count" : "value", {"there is a {1} in {0}", "{0}에 {1}<이/가> 있을 때"},
            [=](auto& list) { return times(list) > 0; }, shown);
      }
      has(
          "count", {"there is nothing but {1} in {0}", "{0}에 {1}만 있을 때"},
          [=](auto& list) { return times(list) == std::ssize(list); }, shown);
      has(
          "count", {"there is more than one {1} in {0}", "{0}에 {1}<이/가> 둘 이상 있을 때"},
          [=](auto& list) { return times(list) > 1; }, shown);
      has(
          "value", {"{1} comes first in {0}", "{0}<이/가> {1}<으로/로> 시작할 때"},
          [=](auto& list) { return list.front() == value; }, shown);
      has(
          "value", {"{1} comes last in {0}", "{0}<이/가> {1}<으로/로> 끝날 때"},
          [=](auto& list) { return list.back() == value; }, shown);
    }
    has_corner(
        "repeat", {"two values are equal in {0}", "{0}에 같은 값이 있을 때"},
        [](const List& list) { return std::set(list.begin(), list.end()).size() < list.size(); });
    has_corner("repeat", {"two neighbours are equal in {0}", "{0}에서 같은 값이 연달아 나올 때"},
               [](const List& list) {
                 return std::adjacent_find(list.begin(), list.end()) != list.end();
               });
    has("repeat", {"all values are equal in {0}", "{0}의 값이 모두 같을 때"}, [](const List& list) {
      return std::count(list.begin(), list.end(), list.front()) == std::ssize(list);
    });
    has_corner("count",
               {"two values tie for the most frequent in {0}",
                "{0}에서 가장 많이 나오는 값이 둘 이상일 때"},
               has_two_modes);
    if (is_word) return;
    has_corner(
        "repeat",
        {"the largest value comes twice or more in {0}", "{0}에 최댓값이 둘 이상 있을 때"},
        [](auto& list) { return comes_twice(list, *std::max_element(list.begin(), list.end())); });
    has_corner(
        "repeat",
        {"the smallest value comes twice or more in {0}", "{0}에 최솟값이 둘 이상 있을 때"},
        [](auto& list) { return comes_twice(list, *std::min_element(list.begin(), list.end())); });
    if (!part.is_grid) {
      has_corner("value",
                 {"a value is its own position, counting from 1, in {0}",
                  "{0}에서 i번째 값이 i인 곳이 있을 때"},
                 has_fixed_point);
    }
    has_corner("value", {"there is a negative value in {0}", "{0}에 음수가 있을 때"},
               [](auto& list) { return *std::min_element(list.begin(), list.end()) < 0; });
    has("value",
        {"some value in {0} is over 2147483647, the most that an int holds",
         "{0}에 int의 최댓값인 2147483647보다 큰 수가 있을 때"},
        [](auto& list) { return *std::max_element(list.begin(), list.end()) > INT32_MAX; });
    has("value", {"every value is negative in {0}", "{0}의 값이 모두 음수일 때"},
        [](auto& list) { return *std::max_element(list.begin(), list.end()) < 0; });
    has("order", {"the values are not in rising order in {0}", "{0}<이/가> 오름차순이 아닐 때"},
        [](auto& list) { return !std::is_sorted(list.begin(), list.end()); });
    has("order", {"the values are in rising order in {0}", "{0}<이/가> 오름차순일 때"},
        [](auto& list) { return std::is_sorted(list.begin(), list.end()); });
    has("value",
        {"the last value is above all the others in {0}", "{0}에서 마지막 값이 혼자 가장 클 때"},
        [](auto& list) { return std::max_element(list.begin(), list.end()) == list.end() - 1; });
    has("value",
        {"the last value is below all the others in {0}", "{0}에서 마지막 값이 혼자 가장 작을 때"},
        [](auto& list) { return std::min_element(list.begin(), list.end()) == list.end() - 1; });
    has("value",
        {"the first value is above all the others in {0}", "{0}에서 첫 값이 혼자 가장 클 때"},
        [](auto& list) { return std::max_element(list.rbegin(), list.rend()) == list.rend() - 1; });
    thresholds_.emplace_back("value",
                             worded({"some value in {0} is", "{0}의 어느 값이"}, part.name),
                             extreme_of(part.id, 1), extreme_of(part.id, -1));
  }

  // "At least 2" would only say that the input is not tiny.
  std::vector<Clause> finish() {
    constexpr std::int64_t kLeastTelling = 4;
    for (const auto& [id, subject, highest, lowest] : thresholds_) {
      std::int64_t floor = INT64_MAX;
      std::int64_t ceiling = INT64_MIN;
      if (!all(failures_,
               [&, &highest = highest](const Specimen& one) { return highest(one).has_value(); }))
        continue;
      for (const Specimen& one : failures_) {
        floor = std::min(floor, *highest(one));
        ceiling = std::max(ceiling, *lowest(one));
      }
      add(
          id, worded({"{0} {1} or less", "{0} {1} 이하일 때"}, subject, ceiling),
          [=, gauge = lowest](const Specimen& one) {
            return gauge(one).value_or(INT64_MAX) <= ceiling;
          },
          [=, gauge = lowest](const Specimen& one) {
            return gauge(one) > ceiling && *gauge(one) - 1 == ceiling;
          });
      if (floor < kLeastTelling) continue;
      add(
          id, worded({"{0} {1} or more", "{0} {1} 이상일 때"}, subject, floor),
          [=, gauge = highest](const Specimen& one) { return gauge(one) >= floor; },
          [=, gauge = highest](const Specimen& one) { return gauge(one) == floor - 1; });
    }
    return std::move(all_);
  }

 private:
  // Only if it holds of the first failure.
  bool add(std::string_view id, Text text, Test holds, Test is_just_short = {}) {
    if (!holds(first_)) return false;
    all_.push_back({id, std::move(text), std::move(holds), std::move(is_just_short)});
    return true;
  }

  void add_corner(std::string_view id, Text text, Test holds) {
    if (add(id, std::move(text), std::move(holds))) all_.back().is_corner = true;
  }

  const std::vector<Specimen>& failures_;
  const Specimen& first_;
  std::vector<Clause> all_;
  std::vector<std::tuple<std::string_view, Text, Gauge, Gauge>>
      thresholds_;  // the highest and the lowest
};

}  // namespace

std::vector<Clause> clauses_for(const std::vector<format::Part>& parts,
                                const std::vector<Specimen>& failures,
                                const std::optional<Mismatch>& mismatch) {
  Clauses clauses(failures);
  const auto numbers = those(parts, std::not_fn(&format::Part::is_list));
  const auto sizes = those(numbers, &format::Part::is_size);
  for (const format::Part& part : sizes) clauses.of_number(part);
  for (std::size_t at = 1; at < sizes.size(); ++at)
    clauses.of_least_sizes(sizes[at - 1], sizes[at]);
  // Of clauses that agree, only the first is tried. An input of a few numbers may be the only one
  // with its answer, and then only a clause on the input can be confirmed.
  const bool has_lists = numbers.size() < parts.size();
  if (has_lists) clauses.of_answer(mismatch);
  for (const format::Part& part : those(numbers, std::not_fn(&format::Part::is_size)))
    clauses.of_number(part);
  if (!has_lists) clauses.of_answer(mismatch);
  for (const format::Part& part : those(parts, &format::Part::is_list)) clauses.of_list(part);
  for (auto one = parts.begin(); one != parts.end(); ++one) {
    for (auto other = one + 1; other != parts.end(); ++other) {
      if (one->table != format::kNone && one->table == other->table)
        clauses.of_columns(*one, *other);
    }
  }
  for (auto one = numbers.begin(); one != numbers.end(); ++one) {
    for (auto other = one + 1; other != numbers.end(); ++other) clauses.of_pair(*one, *other);
  }
  return clauses.finish();
}

}  // namespace gridmax::judge
