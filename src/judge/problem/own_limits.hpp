#pragma once

#include "judge/problem/problem_spec.hpp"

namespace gridmax::judge {

/// The first few stored inputs that are small.
std::vector<std::string> small_inputs(const ProblemSpec& spec);

/// Makes a limits text the problem's own, in place of any from its statement. If it has no `input`
/// part and no reference says otherwise, a function is wanted. Throws Error for a mistake in it.
void add_limits(std::string_view text, const std::string& file, ProblemSpec& spec);

/// What is known or guessed, as a text for `add_limits`, with the rest as comments. Throws Error if
/// there is nothing to tell.
std::string known_limits(const ProblemSpec& spec, Language language);

/// Where the limits are not wholly known, decides what they are good for: nothing beside a
/// generator, and hints beside a validator. With neither, they are drafted if there are none.
ProblemSpec with_settled_limits(ProblemSpec spec);

}  // namespace gridmax::judge
