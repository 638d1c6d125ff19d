#pragma once

#include "gridmax/language.hpp"
#include "judge/input/traits.hpp"

namespace gridmax::format {

/// What one node holds in an input: a list for each time that the repeat around it comes up. For a
/// repeat that nothing counts, the values are its lengths.
using Lists = std::vector<std::vector<std::int64_t>>;

/// By the nodes' ids.
std::map<int, Lists> lists_of(const Format& format, const Document& document);

/// A node, as a reader of one input would point at it.
struct Part {
  int id;
  Node::Kind kind;
  Text name;  ///< Such as "the 2nd number of line 1" or "the list on line 2".
  bool is_size = false;
  bool is_list = false;
  bool is_grid = false;  ///< A list whose values come from several rows, in reading order.
  /// Of a column of numbers: the repeat of lines that it is in, and the names of both.
  int table = kNone;
  Text rows{};   ///< Such as "the rows of the table at line 2".
  Text field{};  ///< Such as "the 1st value".
};

std::vector<Part> parts_of(const Format& format, const Document& document);

/// Such as "2nd". Korean has the number alone.
Text ordinal(std::int64_t number);

}  // namespace gridmax::format
