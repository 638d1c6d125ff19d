#include "judge/verdict/trial.hpp"

#include <charconv>
#include <set>

#include "base/text.hpp"

namespace gridmax::judge {

std::string_view name(Verdict verdict) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"accepted", "wrong_answer", "time_limit", "memory_limit", "output_limit", "runtime_error",
       "compile_error", "no_submission"});
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string_view name(CheckResult result) {
  constexpr auto kNames = std::to_array<std::string_view>({"kept", "broken", "unknown"});
  return kNames.at(static_cast<std::size_t>(result));
}

std::optional<Score> lone_number(std::string_view output) {
  const std::string_view token = count_words(output) > 2 ? "" : trimmed(output);
  Score number = 0;
  std::from_chars(token.data(), token.data() + token.size(), number);
  if (token != std::to_string(number)) return std::nullopt;
  return number;
}

std::vector<SharedCase> cases_of(const Trials& trials) {
  std::vector<SharedCase> cases;
  cases.reserve(trials.size());
  for (const Trial& trial : trials) cases.push_back(trial.on);
  return cases;
}

void add_distinct(Trials& trials, const Trials& more) {
  std::set<std::string_view> inputs;
  for (const Trial& trial : trials) inputs.insert(trial.on->input);
  for (const Trial& trial : more) {
    if (inputs.insert(trial.on->input).second) trials.push_back(trial);
  }
}

}  // namespace gridmax::judge
