#include <set>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/trace/cycle.hpp"
#include "judge/explain/trace/slice.hpp"
#include "judge/explain/trace/stray_prints.hpp"
#include "judge/explain/trace/tracer.hpp"
#include "judge/function/driver.hpp"
#include "judge/problem/tool.hpp"
#include "judge/run/harness.hpp"

namespace gridmax::judge {
namespace {

constexpr std::int64_t kStepsPerTick = 1000;

// A crash loses what was not yet flushed, and a tracer flushes at every step.
bool is_same_run(const Trial& real, const Trial& traced, std::string_view output) {
  if (real.finished()) return traced.finished() && output == real.outcome.output;
  return traced.outcome.ending == real.outcome.ending &&
         traced.outcome.status == real.outcome.status &&
         traced.crash_title() == real.crash_title() && output.starts_with(real.outcome.output);
}

// Each was stopped at some point of its own, and a trial keeps only the ends of a long output.
bool is_same_hang(const Outcome& real, const Outcome& traced, std::string_view output) {
  constexpr std::size_t kMostBytes = 4000;
  const std::size_t shared = std::min({real.output.size(), output.size(), kMostBytes});
  return (traced.ending == Ending::out_of_time || traced.ending == Ending::too_much_output) &&
         real.output.starts_with(output.substr(0, shared));
}

// Nothing if it cannot be built.
std::optional<Outcome> run_traced(const Runner& runner, const Instrumented& instrumented,
                                  const Case& on, Window window, Seconds time) {
  const Program program = build_traced(runner, instrumented, window);
  if (!program.built) return std::nullopt;
  Run run = on.run(runner.bounds(on));
  run.bounds.time = time * runner.executor.slowness();
  run.bounds.output_bytes += 16 * kMegabyte;
  return runner.executor.run(program, run);
}

std::optional<Recording> record(const Runner& runner, const Instrumented& instrumented,
                                const Trial& real, Window window = {}) {
  auto outcome = run_traced(runner, instrumented, *real.on, window, Seconds(5));
  if (!outcome) return std::nullopt;
  const Trial traced{.on = real.on, .outcome = std::move(*outcome)};
  const std::string& printed = traced.outcome.output;
  Recording recording = read_recording(printed, instrumented.probes);
  if (!is_same_run(real, traced, recording.output) || recording.moments.empty())
    return std::nullopt;
  return runner.source.driver
             ? read_recording(function::without_result(printed), instrumented.probes)
             : recording;
}

// The nearest first: those that set what the crashing step itself reads, and then the latest.
Observations causes_of_crash(const std::vector<KeyStep>& steps) {
  constexpr std::size_t kMostBytes = 20;
  Observations direct;
  Observations further;
  for (auto key = steps.rbegin(); key != steps.rend(); ++key) {
    for (const Binding& set : key->step.changes) {
      const bool is_direct =
          any(steps.back().reads, [&](auto& one) { return one.name == set.name; });
      if (key->step.starts_call || (!is_direct && set.value.size() > kMostBytes)) continue;
      (is_direct ? direct : further)
          .push_back({Fact::sets_crash_value,
                      {set.name, on_one_line(set.value, kMostBytes / 2)},
                      key->step.line});
    }
  }
  append(direct, further);
  return direct;
}

// An index is out of range, though a test round its line has looked at that very variable.
Observations test_of_the_index(const std::vector<Moment>& moments, int line) {
  const auto crash = std::find_if(moments.rbegin(), moments.rend(),
                                  [&](const Moment& one) { return one.step.line == line; });
  if (crash == moments.rend()) return {};
  const auto is_an_index = [&](const Moment::Read& tested) {
    return !tested.is_index && tested.is_one_value() &&
           any(crash->reads, [&](auto& one) { return one.is_index && one.name == tested.name; });
  };
  for (int at = crash->guard; at != kNoMoment; at = moments[at].guard) {
    const Moment& test = moments[at];
    if (test.kind == Probe::Kind::test && test.step.line != line && any(test.reads, is_an_index))
      return {{Fact::leads_to_line, {std::int64_t{line}}, test.step.line}};
  }
  return {};
}

// A helper that reads the input is seldom at fault, but a call that asks it for too much is.
Observations caller_of_the_reader(const std::vector<Moment>& moments, std::string_view source,
                                  int crash_line) {
  const auto is_in_a_reader = [](const Moment& one) {
    const std::string name = lower_case(one.step.function);
    return any(words("next read input scan"), [&](auto start) { return name.starts_with(start); });
  };
  const Moment* callee = &moments.back();
  if (callee->step.line != crash_line || !is_in_a_reader(*callee)) return {};
  const auto lines = split(source, '\n');
  for (auto one = moments.rbegin(); one != moments.rend(); ++one) {
    if (one->step.depth != callee->step.depth - 1) continue;
    // The head of a loop or a switch has no step of its own.
    if (one->step.line > std::ssize(lines) ||
        !contains(lines[one->step.line - 1], callee->step.function))
      return {};
    if (!is_in_a_reader(*one))
      return {{Fact::calls_the_reader,
               {callee->step.function, std::int64_t{crash_line}},
               one->step.line}};
    callee = &*one;
  }
  return {};
}

Trace whole_trace(Recording recording) {
  Trace trace{.is_cut = recording.last_tick > 0};
  for (Moment& moment : recording.moments) trace.steps.push_back(std::move(moment.step));
  return trace;
}

}  // namespace

// The first run tells how many steps there is time for. The second shows those a third of the
// way, by when the loops that only set things up have ended. It gets longer, as a JIT's pace
// varies; and it leaves out a tick's steps at least, so that it too has a count.
Explanation endless_loop(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const Trial& failure = evidence.failure.trial;
  constexpr std::size_t kMostBytes = 4000;  // on more, a long stretch of like steps may be honest
  const std::size_t bytes = failure.on->input.size();
  const bool may_be_stuck = !is_merely_slow(failure) || bytes <= kMostBytes;
  const bool floods = failure.verdict == Verdict::output_limit && bytes <= kMostBytes;
  if (!(floods || (failure.hung() && may_be_stuck)) || !evidence.can_instrument()) return {};
  runner.progress(activity::kStudying);
  const Instrumented instrumented = evidence.instrumented(true);
  Recording recording;
  for (int run = 0; run < 2; ++run) {
    const Window window =
        run == 0 ? Window{}
                 : Window{std::max(kFirstSteps + kStepsPerTick, recording.last_tick / 3),
                          kLaterSteps + steps_to_see_cycles(bytes)};
    const auto outcome =
        run_traced(runner, instrumented, *failure.on, window, Seconds(run == 0 ? 0.6 : 1));
    if (!outcome) return {};
    recording = read_recording(outcome->output, instrumented.probes);
    if (recording.last_tick == 0 || !is_same_hang(failure.outcome, *outcome, recording.output))
      return {};
  }
  Explanation found = stuck_loop(recording, instrumented.probes, bytes);
  if (evidence.options.tracing != Tracing::whole) return found;
  std::vector<Moment>& moments = recording.moments;
  if (std::ssize(moments) > kFirstSteps + kLaterSteps)
    moments.erase(moments.begin() + kFirstSteps, moments.end() - kLaterSteps);
  found.trace = whole_trace(std::move(recording));
  return found;
}

// In a longer run, the fault is as often on a line that did not run, or far back in the slice.
Explanation short_slice(const Evidence& evidence) {
  constexpr std::size_t kMostStatements = 30;
  constexpr std::size_t kMostLinesRun = 10;
  constexpr std::size_t kMostSuspects = 3;
  if (!evidence.has_nothing_to_blame() || evidence.runner.source.driver ||
      evidence.failure.trial.on->input.size() > kMostBytesToVary ||
      evidence.outline().statements.size() > kMostStatements)
    return {};
  const Trial& real = evidence.failure.trial;
  const auto recording = record(evidence.runner, evidence.instrumented(true), real);
  if (!recording || recording->last_tick > 0) return {};
  std::set<int> lines_run;
  for (const Moment& moment : recording->moments) lines_run.insert(moment.step.line);
  const std::vector<int> lines = working_lines(*recording, real);
  if (lines_run.size() > kMostLinesRun || lines.size() > kMostSuspects) return {};
  Explanation found;
  for (const int line : lines) found.suspects.push_back({Fact::works_out_the_value, {}, line});
  return found;
}

Explanation trace(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const Explanation& known = evidence.so_far;
  const Tracing tracing = evidence.options.tracing;
  if (!evidence.wants_trace() || has(known.findings, Fact::unsteady) || !evidence.can_instrument())
    return {};
  runner.progress(activity::kStudying);
  const Instrumented instrumented = evidence.instrumented(true);
  Trial real = evidence.failure.trial;  // which keeps only the ends of a long output
  real.outcome = runner.executor.run(runner.program, real.on->run(runner.bounds(*real.on)));

  std::optional<Recording> recording = record(runner, instrumented, real);
  if (recording && recording->last_tick > 0)
    recording =
        record(runner, instrumented, real, {recording->last_tick + kStepsPerTick - kLaterSteps});
  if (!recording)
    return tracing == Tracing::whole ? Explanation{{{Fact::no_trace}}} : Explanation{};

  if (!known.is_of_a_whole_program()) return {.trace = whole_trace(std::move(*recording))};
  const bool has_returned = runner.source.driver && real.finished();
  Explanation found{.key_steps =
                        has_returned ? steps_to_result(*recording) : key_steps(*recording, real)};
  if (kind_of(real.outcome.crash) == CrashKind::bad_index)
    found.suspects = test_of_the_index(recording->moments, real.outcome.crash.line);
  if (!real.finished() && recording->last_tick == 0)
    append(found.suspects,
           caller_of_the_reader(recording->moments, runner.source.text, real.outcome.crash.line));
  if (!real.finished()) append(found.suspects, causes_of_crash(found.key_steps));
  if (real.finished() && !has_returned) found.suspects = stray_prints(evidence, *recording);
  if (tracing == Tracing::whole) found.trace = whole_trace(std::move(*recording));
  return found;
}

}  // namespace gridmax::judge
