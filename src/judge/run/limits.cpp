#include "judge/run/limits.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "judge/run/executor.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::judge {

Limits limits_for(const Allowance& allowance, std::optional<SourceLanguage> language,
                  const Options& options) {
  const auto check_positive = [](std::string_view option, double value) {
    if (!(value > 0)) throw bad_option(option, value, {"a number above 0", "0보다 큰 수"});
  };
  check_positive("--time-scale", options.time_scale);
  if (options.time_limit) check_positive("--time-limit", options.time_limit->count());
  if (options.megabytes) check_option("--memory-limit", *options.megabytes, 1, 1'000'000);

  const bool is_native = is_c_or_cpp(language);
  Limits limits{is_native ? allowance.native_time : allowance.other_time, allowance.megabytes};
  if (language && allowance.has_baekjoon_extras) {
    const Extras& extras = toolchain_of(*language).extras;
    limits = {allowance.native_time * extras.time_factor + Seconds(extras.seconds),
              allowance.megabytes * extras.memory_factor + extras.megabytes};
  }
  return {options.time_scale * options.time_limit.value_or(limits.time),
          options.megabytes.value_or(std::max(limits.megabytes, allowance.least_megabytes))};
}

bool starts_slowly(std::optional<SourceLanguage> language) {
  return language && !toolchain_of(*language).run.starts_with('{');
}

int run_cost(std::optional<SourceLanguage> language, int effort) {
  if (!language) return 10 + effort;
  const int start = toolchain_of(*language).has_jvm ? 40 : starts_slowly(language) ? 20 : 2;
  return start + effort * (is_python(language) ? 10 : 1);
}

}  // namespace gridmax::judge
