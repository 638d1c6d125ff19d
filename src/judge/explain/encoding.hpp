#pragma once

#include "judge/run/executor.hpp"
#include "judge/verdict/observation.hpp"

namespace gridmax::judge {

/// The encoding or the invisible character that stopped a build, if one did.
std::optional<Observation> encoding_fault(const Source& source, std::string_view messages);

}  // namespace gridmax::judge
