#include "judge/explain/trace/tracer.hpp"

#include "judge/run/own_runtime.hpp"

namespace gridmax::judge {

Source with_tracer(Source source, const Instrumented& instrumented, std::int64_t resume_at) {
  source.text = instrumented.source;
  return with_runtime(
      std::move(source), instrumented.start,
      {"judge/explain/trace/embedded", "tracer", "987654321", std::to_string(resume_at)});
}

Program build_traced(const Runner& runner, const Instrumented& instrumented,
                     std::int64_t resume_at) {
  return runner.executor.build(with_tracer(
      rebuilt(runner.source, runner.program, BuildMode::mutant), instrumented, resume_at));
}

}  // namespace gridmax::judge
