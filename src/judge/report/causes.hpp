#pragma once

#include "judge/report/grades.hpp"

namespace gridmax::report {

/// Students whose solutions fail for one reason, as far as can be told.
struct SharedCause {
  std::string title;
  std::string detail;  ///< Of the first of them.
  bool is_input;       ///< The detail is an input, and not a sentence.
  std::vector<std::size_t> students{};
};

/// By rule, named mistake, trap and condition; by failing input, where several share one or there
/// is nothing else; and failing those, by verdict. The commonest come first.
std::vector<SharedCause> shared_causes(std::span<const Grade> grades, Language language);

}  // namespace gridmax::report
