#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/trace/slice.hpp"
#include "judge/explain/trace/stray_prints.hpp"
#include "judge/explain/trace/tracer.hpp"
#include "judge/function/driver.hpp"
#include "judge/run/harness.hpp"

namespace gridmax::judge {
namespace {

constexpr std::int64_t kLastSteps = 4000;
constexpr std::int64_t kStepsPerTick = 1000;

// A crash loses what was not yet flushed, and a tracer flushes at every step.
bool is_same_run(const Trial& real, const Trial& traced, std::string_view output) {
  if (real.finished()) return traced.finished() && output == real.outcome.output;
  return traced.outcome.ending == real.outcome.ending &&
         traced.outcome.status == real.outcome.status &&
         traced.crash_title() == real.crash_title() && output.starts_with(real.outcome.output);
}

std::optional<Recording> record(const Runner& runner, const Instrumented& instrumented,
                                const Trial& real, std::int64_t resume_at) {
  const Program program = build_traced(runner, instrumented, resume_at);
  if (!program.built) return std::nullopt;
  Run run = real.on->run(runner.bounds(*real.on));
  run.bounds.time = Seconds(5) * runner.executor.slowness();
  run.bounds.output_bytes += 16 * kMegabyte;
  const Trial traced{.on = real.on, .outcome = runner.executor.run(program, run)};
  const std::string& printed = traced.outcome.output;
  Recording recording = read_recording(printed, instrumented.probes);
  if (!is_same_run(real, traced, recording.output) || recording.moments.empty())
    return std::nullopt;
  return runner.source.driver
             ? read_recording(function::without_result(printed), instrumented.probes)
             : recording;
}

}  // namespace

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

  std::optional<Recording> recording = record(runner, instrumented, real, kFirstSteps);
  if (recording && recording->last_tick > 0)
    recording =
        record(runner, instrumented, real, recording->last_tick + kStepsPerTick - kLastSteps);
  if (!recording)
    return tracing == Tracing::whole ? Explanation{{{Fact::no_trace}}} : Explanation{};

  const bool has_returned = runner.source.driver && real.finished();
  Explanation found{.key_steps =
                        has_returned ? steps_to_result(*recording) : key_steps(*recording, real)};
  for (auto key = found.key_steps.rbegin(); key != found.key_steps.rend() && !real.finished();
       ++key) {
    const std::vector<Binding>& changes = key->step.changes;
    const auto is_plain = [](const Binding& one) { return one.value.size() <= 20; };
    const auto set = std::find_if(changes.begin(), changes.end(), is_plain);
    if (set != changes.end() && !key->step.starts_call)
      found.suspects.push_back({Fact::sets_crash_value, {set->name, set->value}, key->step.line});
  }
  if (real.finished() && !has_returned) found.suspects = stray_prints(evidence, *recording);
  if (tracing != Tracing::whole) return found;
  found.trace = Trace{.is_cut = recording->last_tick > 0};
  for (Moment& moment : recording->moments) found.trace->steps.push_back(std::move(moment.step));
  return found;
}

}  // namespace gridmax::judge
