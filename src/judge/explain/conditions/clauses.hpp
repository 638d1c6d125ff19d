#pragma once

#include "judge/input/describe.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// A case, taken apart.
struct Specimen {
  std::map<int, format::Lists> lists;
  std::string_view answer;
};

/// Something that may hold of a case.
struct Clause {
  std::string_view id;
  Text text;  ///< Such as "the right answer is -1". The Korean ends in 때.
  std::function<bool(const Specimen&)> holds;
  /// It is drawn round the failures that were seen, so only a clean cut makes it worth telling.
  bool is_threshold = false;
};

/// Those that hold of the first failure, the most telling first. The others set the thresholds.
std::vector<Clause> clauses_for(const std::vector<format::Part>& parts,
                                const std::vector<Specimen>& failures,
                                const std::optional<Mismatch>& mismatch);

}  // namespace gridmax::judge
