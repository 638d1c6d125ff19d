#include "judge/problem/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

std::optional<long double> decimal_in(std::string_view token) {
  if (token.find_first_not_of("0123456789.+-eE") != std::string_view::npos) return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const long double value = std::strtold(text.c_str(), &end);
  return !text.empty() && *end == '\0' && std::isfinite(value) ? std::optional(value)
                                                               : std::nullopt;
}

bool is_near(std::string_view expected, std::string_view actual, const Comparison& rules) {
  constexpr long double kRounding = 1 + 1e-9L;  // an error of just the tolerance is within it
  if (!rules.absolute_error && !rules.relative_error) return false;
  const auto right = decimal_in(expected);
  const auto given = decimal_in(actual);
  if (!right || !given) return false;
  return std::abs(*given - *right) <=
         kRounding * std::max<long double>(rules.absolute_error.value_or(0),
                                           rules.relative_error.value_or(0) * std::abs(*right));
}

// What stands between a token and the one before it.
std::string_view gap_before(std::size_t at, std::span<const std::string_view> tokens,
                            std::string_view text) {
  const char* begin = at == 0 ? text.data() : tokens[at - 1].data() + tokens[at - 1].size();
  const char* end = at < tokens.size() ? tokens[at].data() : text.data() + text.size();
  return {begin, static_cast<std::size_t>(end - begin)};
}

// Both gaps are at the same place, which may be the start or the end of the text.
bool is_same_gap(std::string_view expected, std::string_view actual, bool is_last,
                 Comparison::Blanks rule) {
  if (rule == Comparison::Blanks::ignored || expected == actual) return true;
  const std::string given =
      replaced(replaced(std::string(actual), "\r\n", "\n"), "\xEF\xBB\xBF", "");
  if (rule == Comparison::Blanks::exact) return expected == given;
  const auto flat = [](std::string_view gap) {
    return replaced(without_end_blanks(std::string(gap) + '.'), "\n", " ");
  };
  return is_last || flat(expected) == flat(given) ||
         replaced(std::string(expected), "\n", " ") == replaced(given, "\n", " ");
}

}  // namespace

std::string without_end_blanks(std::string_view text) {
  std::string clean;
  for (const std::string_view line : split(trimmed_right(text), '\n'))
    clean.append(trimmed_right(line)) += '\n';
  clean.pop_back();
  return clean;
}

Comparison Comparison::with(std::span<const std::string> flags) const {
  Comparison rules = *this;
  for (std::size_t at = 0; at < flags.size(); ++at) {
    const std::string& flag = flags[at];
    if (flag == "case_sensitive") rules.ignores_case = false;
    if (flag == "space_change_sensitive") rules.blanks = Blanks::exact;
    if (!flag.starts_with("float_") || at + 1 == flags.size()) continue;
    const auto error = static_cast<double>(decimal_in(flags[at + 1]).value_or(0));
    if (flag != "float_relative_tolerance" && !absolute_error) rules.absolute_error = error;
    if (flag != "float_absolute_tolerance" && !relative_error) rules.relative_error = error;
  }
  return rules;
}

std::optional<Mismatch> Comparison::compare(std::string_view answer,
                                            std::string_view output) const {
  if (answer == output) return std::nullopt;
  const auto expected = words(answer);
  const auto actual = words(output);
  const auto is_alike = [&](std::string_view one, std::string_view other) {
    return one == other || (ignores_case && lower_case(one) == lower_case(other)) ||
           is_near(one, other, *this);
  };
  std::size_t at = 0;
  while (at < std::min(expected.size(), actual.size()) && is_alike(expected[at], actual[at])) ++at;
  const bool has_every_token = at == expected.size() && at == actual.size();
  if (has_every_token) {
    for (at = 0; is_same_gap(gap_before(at, expected, answer), gap_before(at, actual, output),
                             at == actual.size(), blanks);) {
      if (at++ == actual.size()) return std::nullopt;
    }
  }

  // An output that ends too soon is placed by the answer.
  const bool has_ended = at == actual.size() && at < expected.size();
  const std::string_view text = has_ended ? answer : output;
  const std::string_view gap = gap_before(at, has_ended ? expected : actual, text);
  const std::string_view before = text.substr(0, gap.data() + gap.size() - text.data());
  return Mismatch{1 + std::count(before.begin(), before.end(), '\n'),
                  1 + std::ssize(words(before.substr(before.rfind('\n') + 1))),
                  at < expected.size() ? excerpt(expected[at]) : "",
                  at < actual.size() ? excerpt(actual[at]) : "", has_every_token};
}

}  // namespace gridmax::judge
