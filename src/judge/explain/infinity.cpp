#include "judge/explain/infinity.hpp"

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

// Such as 1000000000, 987654321 or the end of a type: what a search for the best starts with.
bool looks_like_infinity(std::string_view word) {
  const std::string size = lower_case(word.substr(word.starts_with('-') ? 1 : 0));
  constexpr std::size_t kLeastDigits = 7;
  const std::string whole = size.substr(0, size.find('.'));
  return is_among(size,
                  "inf infinity 987654321 1061109567 2147483647 2147483648 "
                  "9223372036854775807 9223372036854775808") ||
         (whole.size() >= kLeastDigits && (contains(whole, "00000") || contains(whole, "999999")));
}

}  // namespace

bool prints_infinity_for_none(const Trial& trial) {
  if (!trial.mismatch) return false;
  const std::string& right = trial.mismatch->expected;
  const std::string& wrong = trial.mismatch->actual;
  const bool wants_none = is_among(right, "0 -1") || (!right.empty() && !any(right, is_digit));
  return wants_none && looks_like_infinity(wrong) && !contains(trial.on->input, wrong);
}

}  // namespace gridmax::judge
