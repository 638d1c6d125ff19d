#pragma once

#include "gridmax/judge.hpp"

namespace gridmax::cli {

/// The .in files below a folder, for a puzzle. It notes each stored answer that is wrong.
/// Throws Error, and Cancelled.
std::vector<judge::GivenCase> read_given_cases(const std::string& folder, const Puzzle& puzzle,
                                               const judge::Options& options);

}  // namespace gridmax::cli
