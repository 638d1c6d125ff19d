#pragma once

#include <optional>
#include <vector>

#include "arguments.hpp"
#include "class/roster.hpp"
#include "gridmax/judge.hpp"

namespace gridmax::cli {

/// One thing to judge: a source, a command, or a student.
struct Entry {
  std::string student;  ///< No two are alike.
  std::optional<judge::Submission> submission{};
  bool is_from_folder = false;
  std::vector<std::string> rivals{};  ///< A student's sources, if there are several.
  std::string file{};                 ///< Its source, as the user would find it.
  std::optional<Text> trouble{};      ///< Why it cannot be judged.
};

/// From the operands after the first `skipped`, or from the command. Throws Error.
std::vector<Entry> chosen_entries(const Arguments& arguments, std::size_t skipped,
                                  Rosters& rosters);
/// The same, where there must be just one source or a command.
judge::Submission chosen_submission(const Arguments& arguments, std::size_t skipped);

std::vector<std::string> language_names();

}  // namespace gridmax::cli
