#pragma once

#include "judge/explain/traps/watches.hpp"
#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// In Python: whether it gives a list another name, or copies it one level deep.
bool may_share_rows(Node node);
/// In C and C++: the parts of a local declaration that may be read before they have a value.
std::vector<Node> unset_in(Node declaration);

/// No line moves.
judge::Watched watch(const Tree& tree);

}  // namespace gridmax::syntax
