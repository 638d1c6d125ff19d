#include "judge/explain/explain.hpp"

#include <set>

#include "base/select.hpp"
#include "base/stopwatch.hpp"

namespace gridmax::judge {
namespace {

void merge(Explanation& all, const Explanation& more) {
  append(all.findings, more.findings);
  append(all.suspects, more.suspects);
  append(all.mistakes, more.mistakes);
  append(all.trials, more.trials);
  append(all.near_failures, more.near_failures);
  append(all.telling_cases, more.telling_cases);
  append(all.conditions, more.conditions);
  if (more.neighbour) all.neighbour = more.neighbour;
  append(all.key_steps, more.key_steps);
  if (more.trace) all.trace = more.trace;
  if (more.fix) all.fix = more.fix;
  for (const MeasuredRule& check : more.checks) {
    const auto known = std::find_if(all.checks.begin(), all.checks.end(),
                                    [&](const MeasuredRule& one) { return one.id == check.id; });
    (known == all.checks.end() ? all.checks.emplace_back() : *known) = check;
  }
}

// At most five, each line once, the strongest evidence first.
void rank_suspects(Observations& suspects, std::string_view source) {
  constexpr std::size_t kMostSuspects = 5;
  const auto rank = [](const Observation& suspect) {
    if (is_trap(suspect.fact)) return -1;
    if (suspect.fact == Fact::fixed_here || suspect.fact == Fact::differs_here ||
        suspect.fact == Fact::partly_fixed_here)
      return 0;
    const bool is_joint = suspect.fact == Fact::mends_with_others;
    if (suspect.fact == Fact::mends_every_failure ||
        (is_joint &&
         std::get<std::int64_t>(suspect.values[0]) == std::get<std::int64_t>(suspect.values[1])))
      return 2;
    if (suspect.fact == Fact::runs_in_failures || suspect.fact == Fact::runs_only_in_failures ||
        is_stray_print(suspect.fact) || suspect.fact == Fact::leads_to_line ||
        suspect.fact == Fact::sets_crash_value)
      return 3;
    return is_joint || suspect.fact == Fact::mends_failures ? 4 : 1;
  };
  std::stable_sort(suspects.begin(), suspects.end(),
                   [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
  const auto last_line = 1 + std::count(source.begin(), source.end(), '\n');
  std::set<int> lines;
  suspects = those(suspects, [&](const Observation& one) {
    return lines.size() < kMostSuspects && one.line <= last_line && lines.insert(one.line).second;
  });
}

Symptom symptom_of(const Trial& failure, const Observations& findings) {
  const Mismatch mismatch = failure.mismatch.value_or(Mismatch{});
  Symptom symptom{mismatch.expected, mismatch.actual};
  if (failure.mismatch && mismatch.line == 0) {  // a checker names no word
    const auto right = words(failure.on->answer);
    const auto own = words(failure.outcome.output);
    const auto [one, other] = std::mismatch(right.begin(), right.end(), own.begin(), own.end());
    symptom = {excerpt(one == right.end() ? "" : *one), excerpt(other == own.end() ? "" : *other)};
  }
  for (const Observation& one : findings) {
    if (one.fact == Fact::right_as_remainder)
      symptom.modulus = std::get<std::int64_t>(one.values[0]);
  }
  return symptom;
}

}  // namespace

Explained explain(std::span<const Explainer> explainers, const Runner& runner,
                  const Options& options, const Judgement& judgement, const Failure& failure,
                  const RunSample& sample,
                  const std::function<void(const Observation&)>& on_finding) {
  const bool has_study = options.study > Seconds::zero();
  const Deadline deadline(has_study ? options.study : backstop(options));
  Explanation all;
  const LazyOutline outline([&](const Runner& timed, const Observations& findings) {
    const auto language = timed.program.language;
    if (options.parser == nullptr || !language) return Outline{};
    return options.parser->outline(
        timed.source.text, *language, [&] { timed.executor.check_in(); },
        symptom_of(failure.trial, findings));
  });
  Setbacks setbacks{.was_cancelled = failure.setbacks.was_cancelled};
  const auto take = [&](const Explanation& more) {
    merge(all, more);
    std::for_each(more.findings.begin(), more.findings.end(), on_finding);
  };
  const auto evidence = [&](const Runner& timed, const Explanation& known) {
    return Evidence{timed, options, judgement, failure, known, sample, outline};
  };
  std::vector<std::shared_ptr<void>> work_beside;
  for (const Explainer& explainer : explainers) {
    if (explainer.when != Explainer::When::always && !has_study) continue;
    if (explainer.when == Explainer::When::in_study && !all.is_of_a_whole_program()) continue;
    const Seconds time = (has_study ? explainer.share : 1) * deadline.left();
    if (const auto* explains = std::get_if<Explainer::Explains>(&explainer.work)) {
      setbacks.guard(explainer.stage, runner, time,
                     [&](const Runner& timed) { take((*explains)(evidence(timed, all))); });
    } else if (!setbacks.was_cancelled) {
      // Whatever keeps it from its work, the explainer that needs that work will meet too.
      work_beside.push_back(runner.executor.start_beside([&, time, known = all] {
        Setbacks{}.guard(explainer.stage, runner, time, [&](const Runner& timed) {
          std::get<Explainer::Prepares>(explainer.work)(evidence(timed, known));
        });
      }));
    }
  }
  take({setbacks.cut_short(has_study ? "--study" : "--time-scale")});
  if (all.fix && !all.trace) {  // a fix says more than the steps that led to the failure
    all.key_steps.clear();
    std::erase_if(all.suspects, [](auto& one) { return one.fact == Fact::sets_crash_value; });
  }
  if (all.fix) std::erase_if(all.suspects, [](auto& one) { return is_stray_print(one.fact); });
  rank_suspects(all.suspects, runner.source.text);
  return {all, setbacks};
}

}  // namespace gridmax::judge
