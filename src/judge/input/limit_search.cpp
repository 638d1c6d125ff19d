#include "judge/input/limit_search.hpp"

#include <set>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/document.hpp"

namespace gridmax::format {
namespace {

bool names_size_or_total(std::string_view objection, std::int64_t reached) {
  constexpr std::int64_t kRound = 1000;
  std::string numbers(objection.substr(0, objection.rfind("(stdin")));
  std::replace_if(
      numbers.begin(), numbers.end(), [](char one) { return one < '0' || one > '9'; }, ' ');
  return any(words(numbers), [&](std::string_view token) {
    const std::int64_t number = number_in(token).value_or(0);
    return number == reached || (number > 0 && number % kRound == 0);
  });
}

}  // namespace

std::vector<std::int64_t> round_numbers(std::int64_t least, std::int64_t most) {
  std::set<std::int64_t> all;
  for (std::int64_t number = 0; number <= 32; ++number) all.insert(number);
  for (std::int64_t power = 1; power <= kLargestValue / 100; power *= 10) {
    for (const int lead : {10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 100}) all.insert(lead * power);
    all.insert(100 * power - 1);
  }
  for (int bits = 6; bits <= 60; ++bits)
    all.insert({(std::int64_t{1} << bits) - 1, std::int64_t{1} << bits});
  all.insert(kLargestValue);
  return {all.upper_bound(least), all.upper_bound(std::max(least, most))};
}

std::vector<std::int64_t> powers_from(std::int64_t first, int base, std::int64_t most) {
  std::vector rungs{first};
  for (std::int64_t power = 1; power <= most; power *= base) {
    if (power > first) rungs.push_back(power);
  }
  return rungs;
}

std::optional<std::int64_t> limit_in(std::string_view objection) {
  const std::string_view range = objection.substr(0, objection.rfind(']'));
  const std::string_view limit = range.substr(range.rfind(' ') + 1);
  const std::size_t power = limit.find("10^");
  if (power == std::string_view::npos) return number_in(limit);
  const auto zeros = number_in(limit.substr(power + 3));
  if (!zeros || *zeros < 0 || *zeros > 18) return std::nullopt;
  return number_in(std::string(power == 0 ? "1" : limit.substr(0, power - 1)) +
                   std::string(*zeros, '0'));
}

bool names_a_range(std::string_view objection) {
  return contains(objection, "]") && limit_in(objection);
}

Limit highest(const std::vector<std::int64_t>& rungs,
              const std::function<Probe(std::int64_t)>& probe, std::size_t stride) {
  Limit limit;
  std::size_t high = rungs.size();
  for (std::size_t low = 0, next = 0; low < high; next = std::min((low + high) / 2, low + stride)) {
    Probe tried = probe(rungs[next]);
    if (tried.holds) {
      limit.most = rungs[next];
      low = next + 1;
      continue;
    }
    high = next;
    limit.objection = std::move(tried.objection);
    limit.other_objections = std::move(tried.other_objections);
    const auto named = limit_in(limit.objection.value_or(""));
    if (limit.most && named >= limit.most && named < rungs[next] &&
        (named == limit.most || probe(*named).holds))
      return {named, limit.objection, limit.other_objections};
  }
  if (!limit.most || !limit.objection || !probe(*limit.most + 2).holds) return limit;
  for (std::int64_t low = *limit.most + 2, above = rungs[high]; low + 1 < above; limit.most = low) {
    const std::int64_t middle = low + (above - low) / 2;
    (probe(middle).holds ? low : above) = middle;
  }
  return limit;
}

bool is_named(const Limit& limit) {
  const std::string objection = limit.objection.value_or("");
  if (names_a_range(objection)) return true;
  const auto names_it = [&](std::string_view one) {
    return names_size_or_total(one, limit.most.value_or(0));
  };
  return names_it(objection) && all(limit.other_objections, names_it);
}

bool speaks_of_tests(std::string_view objection) {
  return contains(lower_case(objection.substr(0, objection.rfind('('))), "test");
}

bool names_a_loose_count(std::string_view objection, bool is_of_tests) {
  const std::string text = lower_case(objection);
  const auto limit = limit_in(objection);
  return (is_of_tests || contains(text, "[name=t]") || contains(text, "[name=tc]")) &&
         (limit == 100'000 || limit >= 1'000'000'000);
}

}  // namespace gridmax::format
