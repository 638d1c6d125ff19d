#pragma once

#include <string_view>

#include "gridmax/error.hpp"

// Runtimes reserve far more addresses than they use, so a machine's cap on those (ulimit -v) can
// stop a program that is well within its memory limit.
namespace gridmax::host {

/// Whether `said` tells of a thread, a library or a runtime's own space that could not be mapped.
bool tells_of_refused_addresses(std::string_view said);

/// Throws an Error that names the cap and quotes `said`, if this machine has a cap.
void blame_any_address_cap(std::string_view said);

}  // namespace gridmax::host
