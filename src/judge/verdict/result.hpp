#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "judge/run/limits.hpp"
#include "judge/verdict/observation.hpp"
#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// The run that a report shows.
struct Failure {
  Trial trial;
  SharedCase original;  ///< The case that it was shrunk from, or its own.
};

struct NamedMistake {
  std::string id;
  Text text;
};

struct MeasuredRule {
  cases::Rule rule;
  CheckResult result = CheckResult::unknown;
  std::optional<Observation> seen{};  ///< If it is broken, with an example.
  std::optional<Trial> example{};
};

/// All that was learned of a solution, as data. report/ puts it in words.
struct Result {
  Verdict verdict = Verdict::accepted;
  int cases = 0;
  int passed = 0;
  Seconds worst_time{};
  int worst_megabytes = 0;
  Limits limits{};
  std::string compiler_messages{};
  std::optional<Failure> failure{};
  std::vector<NamedMistake> mistakes{};
  bool has_extra_output = false;  ///< The right answer is there each time, among other text.
  Observations observations{};
  std::vector<MeasuredRule> checks{};
  Observations suspects{};                    ///< The evidence against each line.
  std::map<int, std::string> source_lines{};  ///< Of the suspects.
  std::optional<Fix> fix{};
  bool was_cancelled = false;  ///< After the verdict, so that the rest may be missing.
};

/// For a student who has no source, or these several.
inline Result without_submission(std::span<const std::string> rivals) {
  return {
      .verdict = Verdict::no_submission,
      .observations = {rivals.empty() ? Observation{Fact::no_source}
                                      : Observation{Fact::several_sources, {join(rivals, ", ")}}}};
}

}  // namespace gridmax::judge
