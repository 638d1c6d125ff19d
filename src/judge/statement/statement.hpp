#pragma once

#include "judge/problem/problem_spec.hpp"

/// Reads a problem's statement, in Korean or English. It needs `gridmax::statement`.
namespace gridmax::statements {

inline constexpr std::size_t kMostBytes = 1 << 20;

/// Whether it has an example that can be read.
bool has_examples(std::string_view page);

/// Gives `spec` the examples as its first cases; and for a function, what is asked, its limits, and
/// what of those is unchecked. `page` is Markdown, HTML or copied text. Throws Error if it has no
/// examples, and `spec` no cases. The limits have comments in `language`.
void add_statement(std::string_view page, const std::string& file, Language language,
                   judge::ProblemSpec& spec);

/// Adds the cases of leetgo's testcases.txt that have an answer, and that `spec` lacks.
void add_listed_cases(std::string_view text, const std::string& file, judge::ProblemSpec& spec);

}  // namespace gridmax::statements
