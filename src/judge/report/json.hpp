#pragma once

#include <optional>
#include <string>

#include "gridmax/judge.hpp"

namespace gridmax::report {

/// What a report is of.
struct Labels {
  std::string puzzle;
  std::optional<std::string> file{};
  std::optional<std::string> student{};
};

/// One line, with no line end.
std::string to_json(const judge::Report& report, const Labels& labels);
/// Of `Judge::run`.
std::string single_run_json(const judge::Report& report);
/// The same for a solution that could not be judged.
std::string trouble_json(std::string_view trouble, const Labels& labels);

}  // namespace gridmax::report
