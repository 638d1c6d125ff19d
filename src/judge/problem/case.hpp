#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/lazy.hpp"
#include "base/text.hpp"
#include "judge/run/harness.hpp"

namespace gridmax::judge {

/// Of an input that nearly any solution is quick on.
inline constexpr std::size_t kMostSmallBytes = 600;

using Flags = std::vector<std::string>;

/// What goes with a case to the programs that meet it. Cases that are made from it get the same.
struct CaseSettings {
  std::map<std::string, Flags> validator_flags{};  ///< By a validator's stem, or "" for any.
  Flags checker_flags{};
  std::string checker{};  ///< The stem of the one to ask, where there are several. Empty for all.
  Flags arguments{};      ///< For solutions and validators, as the files are.
  std::vector<File> files{};
  std::vector<std::string> input_names{};  ///< Files in which a solution finds the input too.
};

/// How large an input is. One that is not a grid has only tokens.
struct InputSize {
  int rows = 0;
  int cols = 0;
  std::int64_t tokens = 0;
  std::int64_t characters = 0;  ///< Only where words are so long that tokens say little.
};

inline InputSize size_of_text(std::string_view input) {
  constexpr std::int64_t kLongWord = 100;
  const auto tokens = static_cast<std::int64_t>(count_words(input));
  if (std::ssize(input) <= kLongWord * tokens) return {.tokens = tokens};
  // Not blanks, nor the later bytes of a character in UTF-8.
  const auto starts_one = [](unsigned char byte) { return byte > ' ' && (byte & 0xC0) != 0x80; };
  return {.tokens = tokens, .characters = std::count_if(input.begin(), input.end(), starts_one)};
}

/// Whose case it is: the problem's own, or one that gridmax made.
enum class Provenance { problem, shrunk, grown, remembered };

struct Case {
  std::string input;
  std::string answer{};
  Text origin{};
  InputSize size{};
  Provenance provenance = Provenance::problem;
  bool validated = true;   ///< Whether a validator has accepted it.
  bool has_answer = true;  ///< With none, it can still show a crash or a time-out.
  bool has_stored_answer = false;
  bool is_small = false;  ///< So that a hang on it is more likely endless than slow.
  bool is_tiny = false;   ///< So that no algorithm should be slow on it.
  bool is_at_limits = false;
  bool is_crowded = false;  ///< With so many tests that it is no measure of time or memory.
  int effort = 0;  ///< Beyond starting and reading, in the units of `run_cost`, for compiled code.
  CaseSettings settings{};
  std::optional<SourceLanguage> answered_in{};  ///< The first reference's language, and its time.
  Seconds answer_time{};
  bool is_guessed = false;         ///< It was made from a statement's limits, or from samples.
  bool is_from_limits = false;     ///< Of any standing.
  bool has_one_opinion = false;    ///< The other references are asked only if it is failed.
  bool is_experiment = false;      ///< The study made it, and no verdict will rest on it.
  bool needs_real_answer = false;  ///< Before it is failed, since a harness gave this one.
  bool is_recalled = false;        ///< The same, since the cache spoke for a reference.

  /// Whether the problem may not allow it, so that it counts for no verdict.
  [[nodiscard]] bool is_doubtful() const { return is_guessed && !validated; }
  [[nodiscard]] bool is_ours() const { return provenance != Provenance::problem; }
  [[nodiscard]] Run run(Bounds bounds) const {
    Run run{input, bounds, settings.arguments, settings.files};
    for (const std::string& name : settings.input_names) run.files.push_back({name, input});
    return run;
  }
  [[nodiscard]] Job job(std::string_view variant, Cost budget) const {
    return {variant, input, budget, answer.size()};
  }
};
using SharedCase = std::shared_ptr<const Case>;

/// A fault of the problem's, which keeps one case from being judged.
struct Fault {
  std::string topic;  ///< Those with one topic share a warning.
  Text origin;        ///< Of the case.
  Text reason;
  std::optional<Ending> reference_ending{};  ///< If a reference did not finish.
  bool hides_limits = false;  ///< The case is at the limits, and its values break a reference.
};

/// The topic of an input that is outside the problem's limits.
inline constexpr std::string_view kNotAllowed = "not allowed";
/// The topic of an input on which a reference's checks run out of stack. They make frames larger,
/// so that leaves the answer unchecked, but says nothing against the input.
inline constexpr std::string_view kTooDeepToCheck = "too deep to check";

/// With neither, the case would only have repeated another.
struct MadeCase {
  SharedCase on{};
  std::optional<Fault> fault{};
};

/// A case that is made only if its turn comes, since the largest take a while.
struct PlannedCase {
  Lazy<MadeCase, Executor&> make;
  bool is_large = false;  ///< Or it may be, as far as can be told before it is made.
  int size_group = 0;     ///< A solution that hangs on one is spared the rest of its group.
  bool is_doubtful = false;
};

template <class Make>
PlannedCase planned(Make make, bool is_large = false, int size_group = 0) {
  return {Lazy<MadeCase, Executor&>(std::move(make)), is_large, size_group};
}

}  // namespace gridmax::judge
