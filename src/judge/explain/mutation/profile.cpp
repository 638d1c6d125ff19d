#include "judge/explain/mutation/profile.hpp"

#include <cstdlib>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/run/harness.hpp"
#include "judge/run/java_source.hpp"

namespace gridmax::judge {
namespace {

// Each statement first notes its line, for the sampler to read.
std::string marked(std::string_view source, const Outline& outline, std::string_view before,
                   std::string_view after, std::vector<Edit> marks = {}) {
  for (const auto [begin, line] : outline.statements) {
    marks.push_back({{begin, begin}, formatted("{}{}{}", before, line, after)});
  }
  return edited(source, std::move(marks));
}

std::string sampler(std::string_view name) {
  return std::string(embedded_file(formatted("judge/explain/mutation/embedded/{}", name)));
}

// No statement can be put before the body of an `if` or a loop that has no braces.
std::vector<Edit> marks_on_lone_bodies(std::string_view source, const Outline& outline) {
  std::vector<Edit> marks;
  for (const auto& [range, kind, function, is_setting_test] : outline.sites) {
    const std::size_t begin = range.begin;
    if (kind != Site::Kind::statement ||
        any(outline.statements, [&](const Statement& one) { return one.begin == begin; }))
      continue;
    const auto line = 1 + std::count(source.begin(), source.begin() + begin, '\n');
    marks.push_back({{begin, begin}, formatted("GRIDMAX_BODY_AT({})", line)});
  }
  return marks;
}

Source with_c_sampler(Source source, const Outline& outline, std::string_view name) {
  source.text = sampler("marks.h") + marked(source.text, outline, "GRIDMAX_AT(", ");",
                                            marks_on_lone_bodies(source.text, outline));
  source.companions.push_back(
      {source.language == SourceLanguage::c ? "sampler.c" : "sampler.cpp", sampler(name)});
  return source;
}

// The solution goes among the run's files, and the sampler starts it.
Source in_place_of_script(Source source, std::string_view name, Run& run) {
  const bool is_node = source.language == SourceLanguage::javascript;
  run.files.push_back(
      {"solution." + (is_node ? std::exchange(source.standard, "") : "py"), source.whole_text()});
  if (is_node) run.arguments = {run.files.back().name};
  source.text = sampler(name);
  source.driver.reset();
  return source;
}

// Those that follow the last "@gridmax" on its standard error.
std::vector<int> numbers_told(const Runner& runner, const Source& source, const Run& run) {
  const Program program = runner.executor.build(source);
  if (!program.built) return {};
  const std::string errors = runner.executor.run(program, run).errors;
  constexpr std::string_view kMark = "@gridmax ";
  const std::size_t mark = errors.rfind(kMark);
  std::vector<int> numbers;
  if (mark == std::string::npos) return numbers;
  for (const std::string_view word : words(std::string_view(errors).substr(mark + kMark.size())))
    numbers.push_back(std::atoi(word.data()));
  return numbers;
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
    source = with_c_sampler(std::move(source), outline, "sampler.c");
  } else if (source.language == SourceLanguage::javascript) {
    source.text = marked(source.text, outline, ";gridmaxLine[0]=", ";");
    source = in_place_of_script(std::move(source), "sampler.js", run);
  } else {
    source = in_place_of_script(std::move(source), "sampler.py", run);
  }
  const std::vector<int> numbers = numbers_told(runner, source, run);
  std::map<int, double> shares;
  double samples = 0;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2)
    samples += shares[numbers[at]] = numbers[at + 1];
  if (samples < kLeastSamples) return {};
  for (auto& [line, share] : shares) share /= samples;
  shares.erase(0);
  return shares;
}

// The ceilings in embedded/ read the megabytes from a file, and print "@gridmax LINE" once those
// are taken. They need Linux. A browser has no such cap.
int line_out_of_memory(const Runner& runner, const Outline& outline, const Trial& failure) {
  constexpr int kMegabytesToReport = 128;
  const auto language = runner.program.language;
  if ((language != SourceLanguage::python && language != SourceLanguage::cpp) ||
      runner.executor.slowness() > 1)
    return 0;
  Source source = rebuilt(runner.source, runner.program, BuildMode::mutant);
  const Case& on = *failure.on;
  Run run = on.run(runner.bounds(on, Seconds(1) + 3 * failure.outcome.cpu_time));
  run.files.push_back({".megabytes", std::to_string(run.bounds.megabytes)});
  run.bounds.megabytes += kMegabytesToReport;
  if (is_python(language)) {
    source = in_place_of_script(std::move(source), "ceiling.py", run);
  } else {
    source = with_c_sampler(std::move(source), outline, "ceiling.cpp");
    source.text.insert(0, "#define GRIDMAX_RESTORES_LINE\n");
  }
  const std::vector<int> numbers = numbers_told(runner, source, run);
  return numbers.empty() ? 0 : numbers.front();
}

}  // namespace gridmax::judge
