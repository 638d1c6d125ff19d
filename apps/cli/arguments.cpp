#include "arguments.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/edit_distance.hpp"
#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"

namespace gridmax::cli {
namespace {

// Negative if it is no number, or too large.
double number_in(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return text.empty() || *end != '\0' || number > 1e9 ? -1 : number;
}

}  // namespace

Error unknown(const Text& kind, std::string_view word, const std::vector<std::string>& known) {
  Text advice;
  if (!known.empty())
    advice = worded({"; expected one of {0}", ". 쓸 수 있는 것: {0}"}, join(known, ", "));
  int nearest = std::min(static_cast<int>(word.size()) / 3 + 2, 4);
  for (const std::string& choice : known) {
    const bool is_start = word.size() >= 3 && choice.starts_with(word);
    const int distance = is_start ? 1 : edit_distance(word, choice);
    if (distance >= nearest) continue;
    nearest = distance;
    advice = worded({"; did you mean '{0}'?", ". 혹시 '{0}'인가요?"}, choice);
  }
  return error({"unknown {0} '{1}'{2}", "알 수 없는 {0}입니다: '{1}'{2}"}, kind, excerpt(word),
               advice);
}

Error unknown_value(std::string_view flag, std::string_view word,
                    const std::vector<std::string>& known) {
  return unknown(worded({"{0}", "{0} 값"}, flag), word, known);
}

Error lacks_value(std::string_view flag) {
  return error({"{0} needs a value", "{0} 옵션에는 값이 필요합니다"}, excerpt(flag));
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const auto found = flags.find(flag);
  if (found == flags.end()) return std::nullopt;
  return found->second.back();
}

std::vector<std::string> Arguments::texts(std::string_view flag) const {
  return has(flag) ? flags.find(flag)->second : std::vector<std::string>{};
}

std::optional<int> Arguments::integer(std::string_view flag, int least, int greatest) const {
  const auto value = text(flag);
  if (!value) return std::nullopt;
  return static_cast<int>(parse_option(flag, *value, least, greatest));
}

std::optional<double> Arguments::positive(std::string_view flag) const {
  const auto value = text(flag);
  if (value && !(number_in(*value) > 0)) {
    throw bad_option(flag, *value, {"a number above 0, up to 10^9", "0보다 크고 10^9 이하인 수"});
  }
  return not_negative(flag);
}

std::optional<double> Arguments::not_negative(std::string_view flag) const {
  const auto value = text(flag);
  if (!value) return std::nullopt;
  if (!(number_in(*value) >= 0)) {
    throw bad_option(flag, *value, {"a number from 0 to 10^9", "0 이상 10^9 이하인 수"});
  }
  return number_in(*value);
}

std::optional<std::size_t> Arguments::choice(std::string_view flag,
                                             const std::vector<std::string>& choices) const {
  const auto value = text(flag);
  if (!value) return std::nullopt;
  const auto found = std::find(choices.begin(), choices.end(), *value);
  if (found == choices.end()) throw unknown_value(flag, *value, choices);
  return static_cast<std::size_t>(found - choices.begin());
}

std::vector<std::string> Arguments::paths() const {
  std::vector<std::string> all = operands;
  if (!all.empty()) all.erase(all.begin());
  if (after_dashes) all.insert(all.end(), after_dashes->begin(), after_dashes->end());
  return all;
}

void Arguments::allow_paths(std::size_t count) const {
  if (const auto all = paths(); all.size() > count) {
    throw error({"one argument too many: '{0}'", "인자가 하나 더 많습니다: '{0}'"},
                excerpt(all[count]));
  }
}

}  // namespace gridmax::cli
