#include "judge/explain/trace/tracer.hpp"

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/run/harness.hpp"

namespace gridmax::judge {

Source with_tracer(Source source, const Instrumented& instrumented, std::int64_t resume_at) {
  const auto tracer = [&](std::string_view name) {
    return replaced(std::string(embedded_file(formatted("judge/explain/trace/embedded/{}", name))),
                    "987654321", std::to_string(resume_at));
  };
  std::string prelude;
  if (source.language == SourceLanguage::java) {
    source.companions.push_back({"Tracer.java", tracer("Tracer.java")});
  } else if (source.language <= SourceLanguage::cpp) {
    prelude = tracer("tracer.h") + "#line 1\n";
    source.companions.push_back(
        {source.language == SourceLanguage::c ? "tracer.c" : "tracer.cpp", tracer("tracer.c")});
  } else if (source.language == SourceLanguage::javascript) {
    prelude = tracer("tracer.js");
  } else {
    prelude = python_prelude(tracer("tracer.py"));
  }
  source.text = instrumented.source;
  source.text.insert(instrumented.start, prelude);
  return source;
}

Program build_traced(const Runner& runner, const Instrumented& instrumented,
                     std::int64_t resume_at) {
  return runner.executor.build(with_tracer(
      rebuilt(runner.source, runner.program, BuildMode::mutant), instrumented, resume_at));
}

}  // namespace gridmax::judge
