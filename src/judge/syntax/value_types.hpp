#pragma once

#include "judge/syntax/proposals.hpp"

// What can be told of a value's type without a compiler. An edit that fails to compile costs a
// build.
namespace gridmax::syntax {

/// A name that the source has made up, such as `LL`, most often stands for a number.
bool may_name_a_number(std::string_view type);
bool names_a_whole_type(Node type);
bool is_cast_to_whole(Node node);
bool is_comparison(Node node);
/// As `i + " " + j` does, or a string alone.
bool joins_text(Node node);

/// Whether it may go straight into the answer.
bool is_printed(Node value);
/// These two are for a language that declares its types.
bool is_real(const Variables& variables, Node node);
/// As `table + n` is, or `list.begin()`.
bool is_address(const Variables& variables, Node node);
/// Whether a 64-bit number could stand here. Java puts none into an int.
bool may_be_long(const Proposals& proposals, Node node);

}  // namespace gridmax::syntax
