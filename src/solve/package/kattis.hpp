#pragma once

#include <vector>

#include "gridmax/package.hpp"
#include "solve/cases/contest.hpp"

namespace gridmax::package {

/// Every file of a Kattis package but the test data.
std::vector<PackageFile> kattis_files(const About& about, const cases::Contest& contest,
                                      std::uint64_t seed);

}  // namespace gridmax::package
