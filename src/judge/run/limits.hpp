#pragma once

#include <optional>

#include "gridmax/judge.hpp"

namespace gridmax::judge {

/// What one solution may use on one case.
struct Limits {
  Seconds time{};
  int megabytes = 0;
};

/// For a language, or with none for a command. Throws InputError for options that make no sense.
Limits limits_for(const Allowance& allowance, std::optional<SourceLanguage> language,
                  const Options& options = {});

}  // namespace gridmax::judge
