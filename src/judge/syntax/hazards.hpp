#pragma once

#include <string>

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// The first name by which this program, or any edit of it, might write, delete or start something
/// outside its own folder. Empty if there is none. What it does not know to be harmless counts.
std::string first_hazard(const Tree& tree);

}  // namespace gridmax::syntax
