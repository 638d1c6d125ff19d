#include "judge/report/wording.hpp"

#include <array>
#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/function/values.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::report {
namespace {

using judge::Ending;

Text ending_of(const judge::Trial& trial, const judge::Limits& limits, const judge::Terms& terms) {
  const judge::Outcome& outcome = trial.outcome;
  const std::string& cause = outcome.crash.cause;
  switch (outcome.ending) {
    case Ending::too_much_output:
      return worded({"it printed more than {0} MB, or wrote a file of more than {1} MB",
                     "{0} MB 넘게 출력했거나 {1} MB가 넘는 파일을 썼습니다"},
                    judge::output_limit(terms, *trial.on) / judge::kMegabyte,
                    judge::kFileMegabytes);
    case Ending::out_of_memory:
      if (!cause.empty()) return verbatim(cause);
      return worded({"it used more than {0} MB", "메모리를 {0} MB 넘게 썼습니다"},
                    limits.megabytes);
    case Ending::out_of_time:
      if (outcome.idle_time > outcome.cpu_time) {
        return worded({"it was stopped after {0:.1f} s, which it spent mostly waiting",
                       "거의 기다리기만 하다가 {0:.1f}초 뒤에 중단되었습니다"},
                      (outcome.idle_time + outcome.cpu_time).count());
      }
      return worded({"it was stopped after {0:.1f} s of CPU time",
                     "CPU 시간을 {0:.1f}초 쓰고 중단되었습니다"},
                    outcome.cpu_time.count());
    case Ending::signalled:
      return verbatim(cause.empty() ? outcome.signal : formatted("{}, {}", outcome.signal, cause));
    default:
      if (outcome.status == 0 || !cause.empty()) return verbatim(cause);
      return worded({"exit status {0}", "종료 코드 {0}"}, outcome.status);
  }
}

// Blanks at the start may be the whole difference, so they stay.
std::string as_shown(std::string_view output) {
  if (output.starts_with("\xEF\xBB\xBF")) output.remove_prefix(3);
  return replaced(std::string(trimmed_right(output)), "\r\n", "\n");
}

std::string output_of(const judge::Trial& trial) {
  constexpr std::size_t kBytesAtEachEnd = 4096;
  return both_ends(as_shown(trial.outcome.output), kBytesAtEachEnd);
}

judge::Counterexample counterexample_of(const judge::Result& result, const judge::Task& task,
                                        Language language) {
  const judge::Trial& trial = result.failure->trial;
  const judge::SharedCase& original = result.failure->original;
  const Text ending = ending_of(trial, result.limits, task.terms());
  return {.input = trial.on->input,
          .expected = as_shown(trial.on->answer),
          .actual = output_of(trial),
          .origin = original->origin.english,
          .shrunk = trial.on->input != original->input,
          .ending = ending.english,
          .errors = trial.outcome.errors,
          .origin_text = original->origin.in(language),
          .ending_text = ending.in(language),
          .best_play = task.picture(*trial.on, language),
          .validated = trial.on->validated,
          .original = original->input,
          .has_expected = trial.on->has_answer,
          .call = result.source.driver
                      ? judge::function::call_of(*result.source.driver, trial.on->input)
                      : "",
          .is_grown = original->provenance == judge::Provenance::grown};
}

judge::Check check_of(const judge::MeasuredRule& measured, Language language) {
  const auto& [id, text, result, seen, trial] = measured;
  judge::Check check{std::string(id), result, say(language, text)};
  if (result == judge::CheckResult::unknown) {
    check.text =
        say(language, {"Not measured: another fault hides it, or its boards were not run.",
                       "다른 실수에 가려졌거나 필요한 판을 넣어 보지 못해서 확인하지 못했습니다."});
  }
  if (seen) check.text = in_words(*seen, language).text;
  if (trial) check.example = {trial->on->input, as_shown(trial->on->answer), output_of(*trial)};
  return check;
}

void add_up(const judge::Result& result, judge::Report& report) {
  const judge::Judgement& judgement = result.judgement;
  std::set<std::string_view> inputs;
  judge::Tested& tested = report.tested;
  for (const judge::Trial& trial : judgement.trials) {
    ++report.cases;
    report.passed += trial.passes() ? 1 : 0;
    report.max_seconds = std::max(report.max_seconds, trial.outcome.cpu_time.count());
    report.max_megabytes = std::max(report.max_megabytes, trial.outcome.megabytes);
    tested.distinct += inputs.insert(trial.on->input).second ? 1 : 0;
    tested.largest_tokens = std::max<std::int64_t>(
        tested.largest_tokens,
        result.source.driver ? trial.on->size.tokens : count_words(trial.on->input));
  }
  tested.at_the_limits = judgement.reaches_limits();
  tested.set_aside = static_cast<int>(judgement.set_aside.size());
}

void add_findings(const judge::Observations& observations, judge::Report& report) {
  for (const judge::Observation& one : observations)
    report.observations.push_back(
        report.findings.emplace_back(in_words(one, report.language)).text);
}

}  // namespace

std::string seconds_text(Seconds time) {
  return time.count() < 100 ? formatted("{:.3g}", time.count() < 0.001 ? 0 : time.count())
                            : formatted("{:.0f}", time.count());
}

Phrase title_of(judge::Verdict verdict) {
  constexpr auto kTitles = std::to_array<Phrase>({{"Accepted", "맞았습니다"},
                                                  {"Wrong answer", "틀렸습니다"},
                                                  {"Time limit exceeded", "시간 초과"},
                                                  {"Memory limit exceeded", "메모리 초과"},
                                                  {"Output limit exceeded", "출력 초과"},
                                                  {"Runtime error", "런타임 에러"},
                                                  {"Compile error", "컴파일 에러"},
                                                  {"No submission", "미제출"}});
  return kTitles.at(static_cast<std::size_t>(verdict));
}

Phrase headline_of(const judge::Report& report) {
  if (!report.disagreement) return title_of(report.verdict);
  return {"The solution and the reference disagree", "풀이와 정답 코드의 결과가 다릅니다"};
}

judge::Report as_failure(judge::Report report) {
  if (const auto disagreement = std::exchange(report.disagreement, {})) {
    report.verdict = disagreement->verdict;
    report.counterexample = disagreement->example;
    report.counterexample->validated = true;  // the doubt has been spelled out
  }
  return report;
}

std::string references_text(const judge::Report& report) {
  if (report.references.empty()) return "";
  return say(report.language,
             {"Taken to be right, from the same folder: {0}",
              "같은 폴더에서 찾아 정답 코드로 쓴 파일: {0}"},
             join(report.references, ", "));
}

judge::Report without_submission(std::span<const std::string> rivals, Language language) {
  judge::Report report{.verdict = judge::Verdict::no_submission, .language = language};
  add_findings({{rivals.empty() ? judge::Fact::no_source : judge::Fact::several_sources,
                 {join(rivals, ", ")}}},
               report);
  return report;
}

judge::Report run_in_words(const judge::Result& result, const judge::Task& task,
                           Language language) {
  judge::Report report = in_words(result, task, language);
  if (!result.failure) return report;
  report.counterexample = counterexample_of(result, task, language);
  report.counterexample->actual = as_shown(result.failure->trial.outcome.output);
  return report;
}

judge::Report in_words(const judge::Result& result, const judge::Task& task, Language language) {
  const auto& [explanation, setbacks] = result.explained;
  judge::Report report{.verdict = result.verdict(),
                       .time_limit = result.limits.time,
                       .megabyte_limit = result.limits.megabytes,
                       .compiler_messages = result.program.messages,
                       .language = language,
                       .fix = explanation.fix,
                       .was_cancelled = setbacks.was_cancelled,
                       .source = result.source.text,
                       .source_name = result.source.name};
  add_up(result, report);
  if (result.failure && !result.failure->trial.passes())
    report.counterexample = counterexample_of(result, task, language);
  if (!result.unchecked.empty()) {
    report.disagreement = {
        *std::exchange(report.counterexample, {}), result.failure->trial.verdict, {}};
    for (const Text& one : result.unchecked)
      report.disagreement->unchecked.push_back(printable(one.in(language)));
  }
  report.references = task.terms().found_references;
  for (const auto& [id, text] : explanation.mistakes)
    report.diagnosis.push_back({id, text.in(language)});
  add_findings(result.notes, report);
  add_findings(explanation.findings, report);
  for (const judge::MeasuredRule& check : explanation.checks)
    report.checks.push_back(check_of(check, language));
  for (const auto& [id, claim, when, otherwise, failing, passing] : explanation.conditions) {
    const judge::Finding said = in_words(claim, language);
    report.conditions.push_back(
        {std::string(id), said.text, when, otherwise, failing, passing, said.line});
  }
  if (const auto& nearest = explanation.neighbour)
    report.neighbour = {nearest->on->input, as_shown(nearest->on->answer),
                        in_words(nearest->change, language).text};
  report.key_steps = explanation.key_steps;
  report.trace = explanation.trace;
  const auto lines = split(result.source.text, '\n');
  for (const judge::Observation& suspect : explanation.suspects) {
    report.suspects.push_back({suspect.line, in_words(suspect, language).text,
                               std::string(trimmed(lines.at(suspect.line - 1))),
                               suspect.fact == Fact::sets_crash_value});
  }

  std::vector<Text> warnings = task.warnings();
  append(warnings, warnings_of(result.judgement.set_aside));
  if (result.failure) append(warnings, result.failure->setbacks.warnings);
  append(warnings, setbacks.warnings);
  for (const Text& warning : warnings) report.warnings.push_back(warning.in(language));
  return report;
}

}  // namespace gridmax::report
