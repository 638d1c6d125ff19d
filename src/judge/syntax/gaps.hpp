#pragma once

#include <optional>
#include <string>

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// A place between statements, where another can go.
struct Gap {
  Node block;
  Node before;  ///< Null at the start of the block.
  Node after;   ///< Null at its end.
  std::size_t place;
  std::string lead;  ///< What goes before a new statement, to give it its own line.
  std::string trail;
};

std::vector<Gap> gaps_of(const Tree& tree);

/// LF or CRLF, as the source has it.
std::string line_end_of(const Tree& tree);

/// The blanks before it, if it starts its line.
std::optional<std::string> indent_of(const Tree& tree, Node node);

}  // namespace gridmax::syntax
