#include "judge/problem/checker.hpp"

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/function/values.hpp"

namespace gridmax::judge {

using Style = ProblemSpec::CheckerStyle;

namespace {

// No sanitizer looks at these languages, and a site's tests may keep clear of what its limits
// allow.
bool may_have_overflowed(const Case& on, const function::WrongItem& wrong) {
  const double expected = std::abs(std::atof(wrong.expected.c_str()));
  const double actual = std::abs(std::atof(wrong.actual.c_str()));
  if (!on.is_guessed) return false;
  if (on.answered_in == SourceLanguage::javascript) return expected >= 0x1p53;
  const bool is_jvm =
      on.answered_in == SourceLanguage::java || on.answered_in == SourceLanguage::kotlin;
  return is_jvm && expected < 0x1p31 && actual >= 0x1p31;
}

}  // namespace

Checker::Checker(const ProblemSpec& spec)
    : spec_(spec), tools_(spec.checkers.begin(), spec.checkers.end()) {}

Ruling Checker::check(Executor& executor, const Case& on, std::string_view output) const {
  if (tools_.empty() && spec_.function) {
    const double tolerance = spec_.comparison.absolute_error.value_or(1e-6);
    const auto wrong =
        function::compare_values(on.answer, output, tolerance, spec_.function->any_order);
    // Triplets may be turned round, and points may not.
    if (wrong && wrong->is_of_inner_order) {
      return {
          {},
          Fault{"inner order", on.origin,
                worded({"the answers differ only in the order within their items, which may or may "
                        "not count",
                        "답이 각 항목 안의 순서만 다른데, 그 순서가 중요한지 알 수 없습니다"})}};
    }
    if (wrong && may_have_overflowed(on, *wrong)) {
      return {{},
              Fault{"overflow", on.origin,
                    worded({"the answer may be too large for the reference's own numbers",
                            "답이 너무 커서 정답 코드의 자료형을 넘었을 수 있습니다"})}};
    }
    return wrong ? Ruling{Mismatch{1, 1, wrong->expected, wrong->actual, false, wrong->path}}
                 : Ruling{};
  }
  if (tools_.empty())
    return {spec_.comparison.with(on.settings.checker_flags).compare(on.answer, output)};
  const std::vector<Tool> named =
      those(tools_, [&](const Tool& one) { return one.stem() == on.settings.checker; });
  for (const Tool& tool : named.empty() ? tools_ : named) {
    if (Ruling ruling = ask(executor, tool, on, output); !ruling.accepts()) return ruling;
  }
  return {};
}

Outcome Checker::run(Executor& executor, const Tool& tool, const Case& on,
                     std::string_view output) const {
  const auto given = [&](std::string_view text) {
    return spec_.checker_style == Style::archive ? without_end_blanks(text) : std::string(text);
  };
  Run run{.input = "",
          .bounds = kToolBounds,
          .arguments = {"input.txt", "output.txt", "answer.txt"},
          .files = {{"input.txt", on.input}, {"answer.txt", given(on.answer)}}};
  if (spec_.checker_style == Style::kattis) {
    run.input = output;
    run.arguments = {"input.txt", "answer.txt", "./"};
    append(run.arguments, on.settings.checker_flags);
    run.report_file = "judgemessage.txt";
  } else {
    run.files.push_back({"output.txt", given(output)});
  }
  Outcome outcome = executor.run(tool.required(executor), run);
  outcome.errors.insert(0, outcome.report);
  return outcome;
}

Ruling Checker::ask(Executor& executor, const Tool& tool, const Case& on,
                    std::string_view output) const {
  const bool is_kattis = spec_.checker_style == Style::kattis;
  const auto status_of = [](const Outcome& one) {
    return one.ending == Ending::exited ? one.status : -1;
  };
  const Outcome outcome = run(executor, tool, on, output);
  const int status = status_of(outcome);
  const int accepts = is_kattis ? 42 : 0;
  if (status == accepts) return {};
  // testlib has 4 and 8 for output that is too long and too short.
  const bool rejects =
      is_kattis ? status == 43 : status == 1 || status == 2 || status == 4 || status == 8;
  // Python ends with 1 on any exception, which is a verdict only if the answer raises none.
  const bool is_plain = rejects && outcome.crash.line == 0;
  const bool can_read_case = is_plain || status_of(run(executor, tool, on, on.answer)) == accepts;
  if (rejects && can_read_case) return {Mismatch{.actual = first_words(outcome)}};
  if (on.provenance == Provenance::shrunk || on.is_guessed || (on.is_ours() && !can_read_case)) {
    return {
        {},
        Fault{tool.name(), on.origin,
              worded({"the checker {0} fails on it ({1})", "채점기 {0} 실행이 실패했습니다({1})"},
                     tool.name(), how_it_failed(outcome))}};
  }
  throw error(
      {"the checker {0} failed on {1} ({2})", "채점기 {0} 실행이 {1}에서 실패했습니다({2})"},
      tool.name(), printable(on.origin.english), how_it_failed(outcome));
}

}  // namespace gridmax::judge
