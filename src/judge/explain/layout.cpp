#include "judge/explain/layout.hpp"

#include <utility>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

// Without capitals, blanks, or the signs that set values apart. One blank stays between numbers.
std::string content_of(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split(text, '\n')) {
    std::string bare(trimmed_right(line));
    if (bare.ends_with('.')) bare.pop_back();
    bool is_apart = true;
    for (const char one : bare) {
      if (std::exchange(is_apart, contains(" \t,:=![]'\"", {&one, 1})) && is_digit(one) &&
          !kept.empty() && is_digit(kept.back()))
        kept += ' ';
      if (!is_apart) kept += one;
    }
  }
  return lower_case(kept);
}

}  // namespace

bool is_only_laid_out_wrongly(const Trial& trial) {
  if (trial.verdict != Verdict::wrong_answer) return false;
  const std::string wanted = content_of(trial.on->answer);
  // In a picture made of signs, where each one stands is the answer.
  const auto signs = std::count_if(wanted.begin(), wanted.end(), [](char one) {
    return contains("*#.-|+/\\@", {&one, 1});
  });
  return 2 * signs < std::ssize(wanted) && wanted == content_of(trial.outcome.output);
}

}  // namespace gridmax::judge
