#pragma once

#include <filesystem>
#include <vector>

#include "judge/problem/problem_spec.hpp"

// What the layouts share. Functions here throw Error.
namespace gridmax::host {

namespace fs = std::filesystem;

/// In order, and without hidden ones. A folder that is not there has none.
std::vector<fs::path> entries_in(const fs::path& folder);
/// Whether it is a link to a folder above it, in which a walk would never end.
bool leads_back(const fs::path& folder);
/// As `entries_in`, for all files below it.
std::vector<fs::path> files_under(const fs::path& folder);

bool is_source(const fs::path& path);

/// Git for Windows writes a symbolic link as a file that holds its target. This is that target, or
/// else `path` itself.
fs::path behind_link(const fs::path& path);

/// The folder itself, and any third_party/testlib above it.
std::vector<std::string> header_folders(const fs::path& folder);

/// One of a problem's programs, with the Python modules beside it that it imports.
judge::Source read_program(const fs::path& path, judge::BuildMode mode);

/// Reads a case as a judge would have it: in UTF-8, with LF.
judge::ProblemSpec::Reader reader_of(const fs::path& path);

/// With the first of these answer files that is there.
judge::ProblemSpec::StoredCase stored_case(const fs::path& input,
                                           const std::vector<fs::path>& answers);

/// With its .ans or .out.
judge::ProblemSpec::StoredCase case_in(const fs::path& input);
/// Each .in file below the folder.
std::vector<judge::ProblemSpec::StoredCase> cases_under(const fs::path& folder);

[[noreturn]] void refuse_interactive(const std::string& problem);

}  // namespace gridmax::host
