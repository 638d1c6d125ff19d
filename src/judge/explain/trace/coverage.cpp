// With kCountsOnly, the tracers print "C PROBE" among the output, between \x1e and \x1f.
#include "judge/explain/trace/coverage.hpp"

#include "base/text.hpp"
#include "judge/explain/trace/tracer.hpp"

namespace gridmax::judge {
namespace {

// The harness builds C as C++.
Source counting_source(const Runner& runner, const Instrumented& instrumented) {
  Source source = runner.source;
  source.language = std::max(runner.program.language.value(), SourceLanguage::cpp);
  return with_tracer(std::move(source), instrumented, kCountsOnly);
}

Coverage::Covered covered_by(std::string_view printed, std::size_t probes) {
  Coverage::Covered covered{Reply::Ending::finished, "", Hits(probes)};
  for (const std::string_view part : split(printed, '\x1e')) {
    const std::size_t end = part.find('\x1f');
    if (end != std::string_view::npos && part.starts_with('C')) {
      const auto probe = std::strtoull(part.data() + 1, nullptr, 10);
      if (probe < probes) ++covered.hits[probe];
    }
    covered.output += part.substr(end + 1);
  }
  return covered;
}

}  // namespace

Coverage::Coverage(const Runner& runner, Instrumented instrumented)
    : instrumented_(std::move(instrumented)),
      source_(counting_source(runner, instrumented_)),
      harness_(runner, source_) {}

std::vector<Coverage::Covered> Coverage::run(std::span<const SharedCase> cases) const {
  constexpr Cost kBudget{Seconds(0.05)};
  std::vector<Covered> runs(cases.size());
  if (!harness_.is_built() || cases.empty()) return runs;
  const std::string variant = harness_.interprets() ? source_.whole_text() : "";
  std::vector<Job> jobs;
  for (const SharedCase& on : cases) jobs.push_back({variant, on.get(), kBudget});
  const std::vector<Reply> replies = harness_.run(jobs);
  for (std::size_t at = 0; at < runs.size(); ++at) {
    const auto& [ending, cost, output] = replies[at];
    runs[at] =
        ending == Reply::Ending::finished ? covered_by(output, probes().size()) : Covered{ending};
  }
  return runs;
}

}  // namespace gridmax::judge
