#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridmax::statements {

/// A piece of a page, without its markup. A raised 5 is written ^5.
struct Block {
  enum class Kind { text, heading, code, table };
  Kind kind = Kind::text;
  std::string text{};  ///< One line, unless it is code.
  int depth = 0;       ///< The lists that it is in.
  std::vector<std::vector<std::string>> rows{};
};
using Blocks = std::vector<Block>;

/// Of HTML, Markdown, a mix of the two, or text that was copied from a page.
Blocks blocks_of(std::string_view page);

/// The same for text with no tags in it.
void add_markdown(std::string text, Blocks& blocks);

/// With each run of blanks of any kind as one space, and none at the ends.
std::string squeezed(std::string_view text);

}  // namespace gridmax::statements
