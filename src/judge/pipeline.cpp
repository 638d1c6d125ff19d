#include "judge/pipeline.hpp"

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/source_faults.hpp"
#include "judge/problem/tool.hpp"
#include "judge/puzzle/explainers.hpp"

namespace gridmax::judge {
namespace {

constexpr auto kInStudy = Explainer::When::in_study;

// In the order of asking. Each sees what those before it have found.
constexpr auto kExplainers = std::to_array<Explainer>({
    {source_faults, {"reading the source", "코드 살펴보기"}},
    {checklist, {"listing the rules", "규칙 정리"}},
    {steadiness, {"running it again", "다시 실행해 보기"}},
    {extra_output, {"running more cases", "케이스 더 넣어 보기"}},
    {known_mistakes, {"naming the mistake", "실수 찾기"}},
    {sanitizer, {"the run-time checks", "실행 검사"}},
    {patterns, {"looking for patterns", "공통점 찾기"}},
    {board_patterns, {"comparing the boards", "판 비교하기"}},
    {timing, {"timing", "시간 재기"}},
    {file_use, {"looking for files", "파일 사용 확인"}, kInStudy},
    {thread_exception, {"looking at its threads", "스레드 확인"}, kInStudy},
    {state_carried, {"running each test alone", "테스트를 하나씩 실행하기"}, kInStudy},
    {crash_lines, {"finding the crash", "에러 난 줄 찾기"}, kInStudy},
    {rule_checks, {"the rule checks", "규칙 검사"}, kInStudy, 0.6},
    {speed_check_if_brief, {"the speed check", "속도 검사"}, kInStudy},
    {slow_lines, {"profiling", "느린 줄 찾기"}, kInStudy},
    {growth, {"timing smaller inputs", "작은 입력의 시간 재기"}, kInStudy},
    {compare, {"the comparison", "두 코드 비교"}, kInStudy},
    {watched_traps, {"looking for traps", "함정 찾기"}, kInStudy, 0.4},
    {whole_trace, {"the trace", "실행 과정 기록"}, kInStudy, 0.5},
    {neighbour, {"the search for a passing input", "맞는 입력 찾기"}, kInStudy, 0.3},
    {conditions, {"the search for a condition", "틀리는 조건 찾기"}, kInStudy, 0.5},
    {repair, {"the search for a fix", "고칠 방법 찾기"}, kInStudy, 0.8},
    {forced_branches, {"forcing its tests", "조건을 뒤집어 보기"}, kInStudy, 0.8},
    {brief_trace, {"the trace", "실행 과정 기록"}, kInStudy},
    {speed_check, {"the speed check", "속도 검사"}, kInStudy},
});

// The judge here gives a case's file to a solution that opens it, but a site's does not.
Observations opened_case_files(const Source& source, const Case& on) {
  Observations found;
  for (int number = 0; const std::string_view line : split(source.text, '\n')) {
    ++number;
    const std::string_view code = line.substr(0, std::min(line.find("//"), line.find('#')));
    for (const std::string& name : on.settings.input_names) {
      if (contains(code, '"' + name + '"') || contains(code, '\'' + name + '\'') ||
          contains(code, "./" + name))
        found.push_back({Fact::uses_files, {name}, number});
    }
  }
  return found;
}

// What the verdict leaves unsaid.
Observations caveats(const Runner& runner, const Judgement& judgement, const Failure& failure) {
  const auto is_at_limits = [](const Trial& trial) { return trial.on->is_at_limits; };
  if (!failure.trial.passes()) return failure.setbacks.cut_short("--time-scale");
  if (any(judgement.trials, is_at_limits)) return {};
  return {{Fact::not_at_the_limits, {runner.task.why_not_at_limits(runner.executor)}}};
}

}  // namespace

Result judge_solution(Task& task, Executor& executor, const Source& solution,
                      const Options& options, const Listener& listener) {
  const Progress progress(options);
  progress(activity::kCompiling);
  const Source source = task.prepared(solution);
  const Program program = executor.build(source);
  const Limits limits = limits_for(task.terms().allowance, program.language, options);
  Result result{solution, program, limits, build_faults(source, program)};
  result.source.driver = source.driver;
  if (!program.built) {
    blame_missing_library(program);
    listener.on_verdict(result);
    return result;
  }

  const Runner runner{task, executor, progress, source, program, limits};
  const Judgement all = run_cases(runner, options.keep_going);
  const Trial& deciding = all.deciding();
  if (!deciding.passes()) result.unchecked = task.unchecked(executor, *deciding.on);
  result.judgement = without_doubtful(all, !result.unchecked.empty());
  if (any(result.judgement.trials, std::not_fn(&Trial::passes))) result.unchecked.clear();
  const Judgement& judgement =
      result.unchecked.empty() && !result.judgement.trials.empty() ? result.judgement : all;
  const RunSample sample = sample_for(judgement, options);
  const Failure& failure =
      result.failure.emplace(shrink(runner, judgement, sample, backstop(options)));
  append(result.notes, caveats(runner, judgement, failure));
  append(result.notes, opened_case_files(solution, *failure.trial.on));
  listener.on_verdict(result);

  result.explained =
      explain(kExplainers, runner, options, judgement, failure, sample, listener.on_finding);
  return result;
}

}  // namespace gridmax::judge
