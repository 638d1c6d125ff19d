#pragma once

#include "gridmax/problem.hpp"
#include "host/folders/files.hpp"

// Problems as learners keep them. Functions here throw Error.
namespace gridmax::host {

/// The file in which BaekjoonHub, LeetHub or leetgo has saved a statement with examples, if any.
std::optional<fs::path> statement_in(const fs::path& folder);

/// SWEA's pairs, such as sample_input.txt with sample_output.txt.
std::vector<judge::ProblemSpec::StoredCase> paired_cases_in(const fs::path& folder);

/// Adds the statement that the user names. For a folder with no cases, adds its own statement and
/// the sources beside that, or else its pairs of files.
void add_saved_problem(const judge::Problem& problem, Language language, judge::ProblemSpec& spec);

/// Adds the limits that the user names, or else the folder's limits.txt.
void add_limits_file(const judge::Problem& problem, judge::ProblemSpec& spec);

}  // namespace gridmax::host
