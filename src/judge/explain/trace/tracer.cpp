#include "judge/explain/trace/tracer.hpp"

#include "judge/run/own_runtime.hpp"

namespace gridmax::judge {

Source with_tracer(Source source, const Instrumented& instrumented, Window window) {
  source.text = instrumented.source;
  return with_runtime(std::move(source), instrumented.start,
                      {"judge/explain/trace/embedded",
                       "tracer",
                       {{"987654321", std::to_string(window.start)},
                        {"998877665", std::to_string(window.start + window.steps)}}});
}

Program build_traced(const Runner& runner, const Instrumented& instrumented, Window window) {
  return runner.executor.build(
      with_tracer(rebuilt(runner.source, runner.program, BuildMode::mutant), instrumented, window));
}

}  // namespace gridmax::judge
