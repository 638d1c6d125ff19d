#include "judge/pipeline.hpp"

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/source_faults.hpp"
#include "judge/problem/tool.hpp"
#include "judge/puzzle/explainers.hpp"
#include "judge/verdict/doubt.hpp"

namespace gridmax::judge {
namespace {

constexpr auto kInStudy = Explainer::When::in_study;

// In the order of asking. Each sees what those before it have found.
constexpr auto kExplainers = std::to_array<Explainer>({
    {source_faults, {"reading the source", "코드 살펴보기"}},
    {checklist, {"listing the rules", "규칙 정리"}},
    {build_sanitized_ahead, {}, kInStudy},
    {steadiness, {"running it again", "다시 실행해 보기"}},
    {extra_output, {"running more cases", "케이스 더 넣어 보기"}, Explainer::When::always, 0.5},
    {known_mistakes, {"naming the mistake", "실수 찾기"}},
    {sanitizer, {"the run-time checks", "실행 검사"}},
    {patterns, {"looking for patterns", "공통점 찾기"}},
    {board_patterns, {"comparing the boards", "판 비교하기"}},
    {endless_loop, {"looking for an endless loop", "무한 반복 찾기"}, kInStudy, 0.4},
    {timing, {"timing", "시간 재기"}},
    {memory_use, {"measuring its memory", "메모리 재기"}},
    {file_use, {"looking for files", "파일 사용 확인"}, kInStudy},
    {thread_exception, {"looking at its threads", "스레드 확인"}, kInStudy},
    {state_carried, {"running each test alone", "테스트를 하나씩 실행하기"}, kInStudy},
    {crash_lines, {"finding the crash", "에러 난 줄 찾기"}, kInStudy},
    {rule_checks, {"the rule checks", "규칙 검사"}, kInStudy, 0.6},
    {speed_check_if_brief, {"the speed check", "속도 검사"}, kInStudy},
    {slow_lines, {"profiling", "느린 줄 찾기"}, kInStudy},
    {growth, {"timing smaller inputs", "작은 입력의 시간 재기"}, kInStudy},
    {compare, {"the comparison", "두 코드 비교"}, kInStudy, 0.9},
    {build_ahead, {}, kInStudy, 0.9},
    {watched_traps, {"looking for traps", "함정 찾기"}, kInStudy, 0.4},
    {trace, {"the trace", "실행 과정 기록"}, Explainer::When::given_time, 0.5},
    {neighbour, {"the search for a passing input", "맞는 입력 찾기"}, kInStudy, 0.3},
    {conditions, {"the search for a condition", "틀리는 조건 찾기"}, kInStudy, 0.4},
    {repair, {"the search for a fix", "고칠 방법 찾기"}, kInStudy, 0.9},
    {forced_branches, {"forcing its tests", "조건을 뒤집어 보기"}, kInStudy, 0.8},
    {short_slice, {"the trace", "실행 과정 기록"}, kInStudy},
    {idle_lines, {"reading the source", "코드 살펴보기"}, kInStudy},
    {speed_check, {"the speed check", "속도 검사"}, kInStudy},
});

// What the verdict leaves unsaid.
Observations caveats(const Runner& runner, const Judgement& judgement, const Failure& failure) {
  Observations notes;
  if (judgement.passes_last_failure) notes.push_back({Fact::last_failure_passes});
  append(notes, failure.setbacks.cut_short("--time-scale"));
  if (failure.trial.passes() && !judgement.reaches_limits())
    notes.push_back({Fact::not_at_the_limits, {runner.task.why_not_at_limits(runner.executor)}});
  append(notes, opened_case_files(runner.source, *failure.trial.on));
  return notes;
}

void warn_of_stray_answer(const Runner& runner, Failure& failure) {
  constexpr Phrase kStage{"checking the reference", "정답 코드 확인"};
  constexpr Phrase kWarning{
      "the answer that is shown as right may be wrong too: on that input the reference reads or "
      "writes memory that is not its own, and two builds of it disagree. The solution agrees with "
      "neither",
      "정답으로 보여 준 값도 틀렸을 수 있습니다. 이 입력에서 정답 코드가 잘못된 메모리를 읽거나 "
      "써서 컴파일 방법에 따라 답이 달라집니다. 풀이의 답은 그 어느 쪽과도 다릅니다"};
  if (failure.trial.verdict != Verdict::wrong_answer) return;
  failure.setbacks.guard(kStage, runner, Seconds(60), [&](const Runner& timed) {
    if (timed.task.answer_past_faults(timed.executor, *failure.trial.on).on)
      failure.setbacks.warnings.push_back(worded(kWarning));
  });
}

Result built(Executor& executor, const Task& task, const Source& solution, const Source& source,
             const Options& options, std::span<const Tool> beside = {}) {
  Program program;
  executor.for_each(1 + beside.size(), [&](std::size_t at) {
    if (at == 0) program = executor.build(source);
    if (at > 0) beside[at - 1].program(executor);
  });
  if (!program.built) blame_missing_library(program);
  Result result{solution, program, limits_for(task.terms().allowance, program.language, options),
                build_faults(source, program)};
  result.source.driver = source.driver;
  return result;
}

}  // namespace

Result judge_solution(Task& task, Executor& executor, const Source& solution,
                      const Options& options, const Listener& listener) {
  const Progress progress(options);
  progress(activity::kCompiling);
  Source source = task.prepared(solution);
  source.is_harmless =
      options.parser != nullptr && options.parser->is_harmless(source.text, source.language);
  Result result =
      built(executor, task, solution, source, options, task.tools_for_a_failure(executor));
  if (!result.program.built) {
    listener.on_verdict(result);
    return result;
  }

  const Runner runner{task, executor, progress, source, result.program, result.limits};
  const Settlement settled =
      settle(runner, run_cases(runner, options.keep_going, options.last_failure));
  result.judgement = settled.counted;
  result.unchecked = settled.unchecked;
  const Judgement& judgement = settled.studied;
  const RunSample sample = sample_for(judgement, options);
  Failure& failure = result.failure.emplace(shrink(runner, judgement, sample, backstop(options)));
  warn_of_stray_answer(runner, failure);
  append(result.notes, caveats(runner, judgement, failure));
  listener.on_verdict(result);

  result.explained =
      explain(kExplainers, runner, options, judgement, failure, sample, listener.on_finding);
  return result;
}

Result run_solution(Task& task, Executor& executor, const Source& solution, std::string input,
                    const Options& options) {
  const MadeCase made =
      task.given_case(executor, {.input = std::move(input), .origin = {"given", "직접 넣은 입력"}});
  if (!made.on) {
    throw error(
        made.fault->topic == kNotAllowed
            ? Phrase{"the problem does not allow this input: {0}",
                     "문제의 조건에 맞지 않는 입력입니다: {0}"}
            : Phrase{"this input cannot be judged, since {0}", "이 입력은 채점할 수 없습니다. {0}"},
        made.fault->reason);
  }
  const Progress progress(options);
  const Source source = task.prepared(solution);
  Result result = built(executor, task, solution, source, options);
  if (!result.program.built) return result;
  const Runner runner{task, executor, progress, source, result.program, result.limits};
  const Trial trial = runner.run_in_full(made.on, made.on->run(runner.bounds(*made.on)));
  if (trial.fault && made.on->has_answer) throw Error(trial.fault->reason);
  result.judgement.trials = {trial};
  result.failure = {trial, made.on};
  return result;
}

}  // namespace gridmax::judge
