#include "judge/explain/mutation/profile.hpp"

#include <cstdlib>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/run/harness.hpp"
#include "judge/run/java_source.hpp"

namespace gridmax::judge {
namespace {

// Each statement first notes its line, for the sampler to read.
std::string marked(std::string_view source, const Outline& outline, std::string_view before,
                   std::string_view after) {
  std::vector<Edit> marks;
  for (const auto [begin, line] : outline.statements) {
    marks.push_back({{begin, begin}, formatted("{}{}{}", before, line, after)});
  }
  return edited(source, std::move(marks));
}

std::string sampler(std::string_view name) {
  return std::string(embedded_file(formatted("judge/explain/mutation/embedded/{}", name)));
}

}  // namespace

// The samplers in embedded/ read the milliseconds from a file, and then print on standard error:
//   @gridmax LINE SAMPLES LINE SAMPLES ...
std::map<int, double> profile(const Runner& runner, const Outline& outline, const Case& on,
                              Seconds time) {
  constexpr double kLeastSamples = 40;
  if (!Harness::suits(runner.program) || outline.statements.empty()) return {};
  Source source = rebuilt(runner.source, runner.program, BuildMode::mutant);
  Run run = on.run(runner.bounds(on, 2 * time + Seconds(1)));
  run.files.push_back({".time", formatted("{:.0f}\n", time.count() * 1000)});
  if (source.language == SourceLanguage::java) {
    source.text = marked(source.text, outline, "gridmax_.Sampler.line.lazySet(", ");");
    source.companions.push_back({"Sampler.java", sampler("Sampler.java")});
  } else if (is_c_or_cpp(source.language)) {
    source.text =
        "extern volatile int gridmax_line;\n" + marked(source.text, outline, "gridmax_line=", ";");
    source.companions.push_back(
        {source.language == SourceLanguage::c ? "sampler.c" : "sampler.cpp", sampler("sampler.c")});
  } else {
    const bool is_node = source.language == SourceLanguage::javascript;
    if (is_node) source.text = marked(source.text, outline, ";gridmaxLine[0]=", ";");
    run.files.push_back(
        {"solution." + (is_node ? std::exchange(source.standard, "") : "py"), source.whole_text()});
    if (is_node) run.arguments = {run.files.back().name};
    source.text = sampler(is_node ? "sampler.js" : "sampler.py");
    source.driver.reset();
  }
  const Program program = runner.executor.build(source);
  if (!program.built) return {};

  const std::string errors = runner.executor.run(program, run).errors;
  const auto numbers =
      words(std::string_view(errors).substr(std::min(errors.rfind("@gridmax "), errors.size())));
  std::map<int, double> shares;
  double samples = 0;
  for (std::size_t at = 1; at + 1 < numbers.size(); at += 2) {
    samples += shares[std::atoi(numbers[at].data())] = std::atoi(numbers[at + 1].data());
  }
  if (samples < kLeastSamples) return {};
  for (auto& [line, share] : shares) share /= samples;
  shares.erase(0);
  return shares;
}

}  // namespace gridmax::judge
