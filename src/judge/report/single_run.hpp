// A report of `Judge::run`, whose `counterexample` is the run, whether or not it failed.
#pragma once

#include "gridmax/judge.hpp"
#include "gridmax/render.hpp"

namespace gridmax::report {

/// False for a run that ended well on an input with no known answer.
inline bool is_judged(const judge::Report& report) {
  return report.verdict != judge::Verdict::accepted || report.counterexample->has_expected;
}

/// With nothing left out.
std::string single_run_text(const judge::Report& report, const TextStyle& style);

}  // namespace gridmax::report
