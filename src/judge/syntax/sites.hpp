#pragma once

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// Gives each edit of a compiled language its site, where it has one.
void place_in_sites(const Tree& tree, judge::Outline& outline,
                    const std::function<void()>& check_in);

}  // namespace gridmax::syntax
