#pragma once

#include <deque>
#include <mutex>
#include <set>

#include "judge/problem/problem_spec.hpp"
#include "judge/problem/task.hpp"

namespace gridmax::judge {

/// A problem's own programs. What goes wrong with them is the problem's fault: a warning where
/// the rest can go on, and otherwise an Error. It is safe across threads.
class Jury {
 public:
  using Limits = std::function<Bounds(SourceLanguage)>;

  /// Builds what is sure to be needed. `limits` are those that a solution would get.
  Jury(const ProblemSpec& problem, Executor& executor, Limits limits);

  [[nodiscard]] bool has_validator() const {
    return !validators_.empty() && !problem_.lacks_a_validator;
  }
  [[nodiscard]] bool has_reference() const { return !references_.empty(); }

  /// Nothing if that generator fails.
  std::optional<std::string> generate(std::size_t generator, std::uint64_t seed);
  /// Why the input is refused, if it is. `like` gives the validators' flags.
  std::optional<Text> refusal(const std::string& input, const ProblemSpec::StoredCase* like);
  /// Gives the case its answer, or holds the references to the one that it has.
  /// Returns why the case cannot count, if it cannot.
  std::optional<Text> settle(Case& on);
  std::optional<Mismatch> check(const Case& on, std::string_view output);
  /// Whether the first reference is as clean under the sanitizers, if it has any.
  bool is_sound_on(const Case& on);

  /// Each `topic` is warned of just once.
  void warn(const std::string& topic, Text warning);
  std::vector<Text> take_warnings();
  std::vector<SharedCase> disputed_cases();

 private:
  struct Tool {
    explicit Tool(Source source) : source(std::move(source)) {}

    Source source;
    std::once_flag once;
    std::optional<Program> program;
    Text fault;  // if it has no program
    std::atomic<bool> hangs = false;
  };

  /// Null if it cannot be built.
  const Program* program_of(Tool& tool);
  void require(Tool& tool);
  const std::vector<std::size_t>& panel(bool has_answer);
  [[nodiscard]] Bounds bounds_for(std::size_t reference, const Case& on) const;
  bool passes_first_case(std::size_t reference);
  Outcome run_checker(const Case& on, std::string_view output);
  std::optional<Mismatch> ask_checker(const Case& on, std::string_view output);

  const ProblemSpec& problem_;
  Executor& executor_;
  Limits limits_;
  std::deque<Tool> generators_;
  std::deque<Tool> validators_;
  std::deque<Tool> references_;
  std::optional<Tool> checker_;

  std::vector<std::size_t> always_asked_;
  std::once_flag has_full_panel_;
  std::vector<std::size_t> full_panel_;
  std::optional<Tool> sanitized_;  // the first of those

  std::mutex mutex_;  // guards the members below
  std::set<std::string> topics_;
  std::vector<Text> warnings_;
  std::vector<SharedCase> disputed_;
};

}  // namespace gridmax::judge
