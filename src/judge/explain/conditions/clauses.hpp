#pragma once

#include "judge/explain/trace/coverage.hpp"
#include "judge/input/describe.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// A case, taken apart.
struct Specimen {
  std::map<int, format::Lists> lists;
  std::string_view answer;
  Hits hits{};  ///< Of the solution on it, if they are known.
};

/// Something that may hold of a case.
struct Clause {
  std::string_view id;
  Text text;  ///< Such as "the right answer is -1". The Korean ends in 때.
  std::function<bool(const Specimen&)> holds;
  /// Of a threshold: whether a case is just one short of it. It is drawn round the failures that
  /// were seen, so it is told only if it cuts cleanly, and such a case passes.
  std::function<bool(const Specimen&)> is_just_short{};
  int line = 0;  ///< If it is about one. It can then be asked only of a specimen with hits.
  /// If it is that something runs at all: the line, or the statement under the line's test.
  std::optional<Text> running{};
  /// A tie, a zero or the like. That every failure has one says much, even if most such cases pass.
  bool is_corner = false;
  std::optional<std::pair<int, int>> compared{};  ///< The nodes, if it is a comparison of two.
};

/// Those that hold of the first failure, the most telling first. The others set the thresholds.
std::vector<Clause> clauses_for(const std::vector<format::Part>& parts,
                                const std::vector<Specimen>& failures,
                                const std::optional<Mismatch>& mismatch);
/// The same, of the lines that it runs.
std::vector<Clause> line_clauses_for(const std::vector<Probe>& probes, const Hits& of_failure);

}  // namespace gridmax::judge
