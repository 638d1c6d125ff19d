#pragma once

#include "judge/statement/blocks.hpp"

namespace gridmax::statements {

struct Sentence {
  std::string text;  ///< As the statement has it.
  int depth = 0;
  bool starts_item = true;  ///< It is the first of its paragraph, or of its item in a list.
};
using Sentences = std::vector<Sentence>;

/// A statement, by its headings.
struct Sections {
  Sentences description{};
  Sentences limits{};  ///< With whatever is said of the input's format.
  Blocks examples{};   ///< From the first heading of an example on, with such headings.
  Blocks tables{};     ///< All of them.
};

Sections sections_of(const Blocks& blocks);

/// Whether it has 105 or the like, which is what copying makes of 10 to the 5th.
bool has_lost_power(std::string_view sentence);

/// With one way to write each sign, and numbers in plain digits.
std::string in_plain_form(std::string_view sentence);

}  // namespace gridmax::statements
