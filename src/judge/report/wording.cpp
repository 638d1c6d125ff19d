#include "judge/report/wording.hpp"

#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::report {
namespace {

using judge::Ending;

constexpr std::size_t kOutputBytesAtEachEnd = 200;

constexpr Phrase kExtraOutput{
    "It prints the right answer among other text. Print the number and nothing else: no prompts or "
    "labels, and debugging lines only to standard error.",
    "정답을 다른 글과 섞어서 출력합니다. 안내 문구 없이 수만 출력하고, 디버깅 출력은 지우거나 표준 "
    "에러로 보내세요."};

Text ending_of(const judge::Trial& trial, const judge::Limits& limits) {
  const judge::Outcome& outcome = trial.outcome;
  const std::string& cause = outcome.crash.cause;
  switch (outcome.ending) {
    case Ending::too_much_output:
      return worded({"it printed more than {0} MB, or wrote a file of more than {1} MB",
                     "{0} MB 넘게 출력했거나 {1} MB가 넘는 파일을 썼습니다"},
                    judge::output_limit(*trial.on) / judge::kMegabyte, judge::kFileMegabytes);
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

std::string output_of(const judge::Trial& trial) {
  return both_ends(trimmed(trial.outcome.output), kOutputBytesAtEachEnd);
}

judge::Counterexample counterexample_of(const judge::Result& result, const judge::Task& task,
                                        Language language) {
  const auto& [trial, original] = *result.failure;
  const Text ending = ending_of(trial, result.limits);
  return {.input = trial.on->input,
          .expected = std::string(trimmed(trial.on->answer)),
          .actual = output_of(trial),
          .origin = original->origin.english,
          .shrunk = trial.on->input != original->input,
          .ending = ending.english,
          .errors = trial.outcome.errors,
          .origin_text = original->origin.in(language),
          .ending_text = ending.in(language),
          .best_play = task.picture(*trial.on, language),
          .validated = trial.on->validated,
          .original = original->input};
}

judge::Check check_of(const judge::MeasuredRule& measured, Language language) {
  const auto& [rule, result, seen, trial] = measured;
  judge::Check check{std::string(rule.id), result, say(language, rule.text)};
  if (result == judge::CheckResult::unknown) {
    check.text = say(language, {"Not measured, since another fault hides it or time ran out.",
                                "다른 실수에 가려졌거나 시간이 모자라 확인하지 못했습니다."});
  }
  if (seen) check.text = in_words(*seen, language).text;
  if (trial)
    check.example = {trial->on->input, std::string(trimmed(trial->on->answer)), output_of(*trial)};
  return check;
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

judge::Report in_words(const judge::Result& result, const judge::Task& task, Language language) {
  judge::Report report{.verdict = result.verdict,
                       .cases = result.cases,
                       .passed = result.passed,
                       .max_seconds = result.worst_time.count(),
                       .max_megabytes = result.worst_megabytes,
                       .time_limit = result.limits.time,
                       .megabyte_limit = result.limits.megabytes,
                       .compiler_messages = result.compiler_messages,
                       .language = language};
  if (result.failure) report.counterexample = counterexample_of(result, task, language);
  if (result.has_extra_output)
    report.diagnosis.push_back({"extra-output", say(language, kExtraOutput)});
  for (const auto& [id, text] : result.mistakes)
    report.diagnosis.push_back({id, text.in(language)});
  for (const judge::Observation& observation : result.observations) {
    report.observations.push_back(
        report.findings.emplace_back(in_words(observation, language)).text);
  }
  for (const judge::MeasuredRule& check : result.checks)
    report.checks.push_back(check_of(check, language));
  for (const judge::Observation& suspect : result.suspects) {
    report.suspects.push_back(
        {suspect.line, in_words(suspect, language).text, result.source_lines.at(suspect.line)});
  }
  report.fix = result.fix;
  return report;
}

}  // namespace gridmax::report
