#pragma once

#include "host/folders/files.hpp"

// Problems as others lay them out. Functions here throw Error.
namespace gridmax::host {

/// Whether it has any of a problem's files.
bool is_problem(const fs::path& folder);

/// In whichever layout it has.
judge::ProblemSpec read_problem(const fs::path& place, const std::string& name);

void read_kattis(const fs::path& folder, judge::ProblemSpec& spec);

/// Gives a source the language that a testcase.ac problem's metadata names for it, if it is there.
void apply_language_tag(const fs::path& path, judge::Source& source);

}  // namespace gridmax::host
