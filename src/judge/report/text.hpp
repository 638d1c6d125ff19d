#pragma once

#include <string>
#include <string_view>

#include "gridmax/judge.hpp"
#include "gridmax/render.hpp"

// A report for a terminal, in the report's own language.
namespace gridmax::report {

/// The cases that it passed, and the most that it used.
std::string summary_of(const judge::Report& report);
/// How much the verdict rests on, in one line.
std::string tested_text(const judge::Report& report);
/// The conditions with their counts, and the neighbour if it adds to what is known.
std::vector<std::string> when_it_fails(const judge::Report& report);
/// Mere patterns give way to causes, and nothing is said twice.
std::vector<judge::Finding> findings_worth_showing(const judge::Report& report);

/// The verdict and the counterexample, which can be shown before the rest is known.
std::string verdict_text(const judge::Report& report, const TextStyle& style);
/// The rest. A learner may want to find the fix, so it is printed only if asked for.
/// Lines are given as `file`:LINE, of which an editor makes a link.
std::string explanation_text(const judge::Report& report, std::string_view file,
                             std::string_view repeat_command, bool shows_fix,
                             const TextStyle& style);

/// For several sources: a heading, then a row for each.
std::string table_heading(int name_width, bool is_class, Language language);
std::string table_row(std::string_view name, int name_width, const judge::Report& report);

}  // namespace gridmax::report
