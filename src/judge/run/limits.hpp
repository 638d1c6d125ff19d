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

/// What one run counts for in a budget: about the milliseconds that such a program takes to start.
/// Budgets count these and not time, so that a busy machine does just what a quiet one does.
int run_cost(std::optional<SourceLanguage> language, int effort = 0);

/// Whether each run must first start an interpreter or a virtual machine.
bool starts_slowly(std::optional<SourceLanguage> language);

}  // namespace gridmax::judge
