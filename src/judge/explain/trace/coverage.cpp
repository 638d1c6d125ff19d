// With kCountsOnly, the tracers print these among the output, each between \x1e and \x1f:
//   C PROBE   it is reached, for the first or the second time
//   F PROBE   its test is forced. A compiled tracer is told which by the number of an edit.
#include "judge/explain/trace/coverage.hpp"

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/explain/trace/tracer.hpp"

namespace gridmax::judge {
namespace {

constexpr Cost kBudgetToCover{Seconds(0.05)};
constexpr std::size_t kBytesOfAnUnknownAnswer = 500'000;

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
    const auto probe =
        end == std::string_view::npos ? probes : std::strtoull(part.data() + 1, nullptr, 10);
    if (probe < probes && part.starts_with('C')) ++covered.hits[probe];
    if (probe < probes && part.starts_with('F')) covered.forced = static_cast<int>(probe);
    covered.output += part.substr(end + 1);
  }
  return covered;
}

}  // namespace

Coverage::Coverage(const Runner& runner, Instrumented instrumented)
    : instrumented_(std::move(instrumented)),
      source_(counting_source(runner, instrumented_)),
      harness_(runner.harness_for(source_)) {}

std::string Coverage::variant_forcing(int test) const {
  if (!harness_.interprets()) return formatted("0 {} ", test);
  Source script = source_;
  script.text = replaced(script.text, "eft = 876543210", formatted("eft = {}", test));
  return script.whole_text();
}

std::vector<Coverage::Covered> Coverage::run(std::span<const SharedCase> cases) {
  const std::string variant = variant_forcing(0);
  std::vector<Job> jobs;
  for (const SharedCase& on : cases) {
    jobs.push_back(on->job(variant, kBudgetToCover));
    if (on->answer.empty()) jobs.back().answer_bytes = kBytesOfAnUnknownAnswer;
  }
  return read(harness_.run_while_quick(jobs));
}

std::vector<Coverage::Covered> Coverage::run_forced(const SharedCase& on, int first,
                                                    int count) const {
  std::vector<std::string> variants(count);
  std::vector<Job> jobs;
  jobs.reserve(count);
  for (std::string& variant : variants)
    jobs.push_back(on->job(variant = variant_forcing(first++), kBudgetToCover));
  return read(harness_.run(jobs));
}

std::vector<Coverage::Covered> Coverage::read(const std::vector<Reply>& replies) const {
  std::vector<Covered> runs(replies.size());
  for (std::size_t at = 0; at < runs.size(); ++at) {
    const Reply& reply = replies[at];
    runs[at] = reply.ending == Reply::Ending::finished ? covered_by(reply.output, probes().size())
                                                       : Covered{reply.ending};
  }
  return runs;
}

}  // namespace gridmax::judge
