#include "judge/run/harness.hpp"

#include <algorithm>
#include <charconv>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/run/java_source.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostRequestBytes = 16 << 20;

template <class Number>
Number number_in(std::string_view text, int base = 10) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number, base);
  return number;
}

std::string bytes_in(std::string_view field) {
  std::string bytes;
  for (std::size_t at = 1; at + 1 < field.size(); at += 2)
    bytes += static_cast<char>(number_in<int>(field.substr(at, 2), 16));
  return bytes;
}

std::optional<Reply> reply_in(std::string_view line, std::string_view source_name) {
  const auto parts = split(line, ' ');
  if (parts.size() < 5 || parts.size() > 6 || parts[0] != "@gridmax") return std::nullopt;
  return Reply{
      static_cast<Reply::Ending>(std::min(number_in<unsigned>(parts[1]), 2U)),
      {Seconds(number_in<std::int64_t>(parts[2]) / 1e6), number_in<std::int64_t>(parts[3])},
      bytes_in(parts[4]),
      parts.size() == 6 ? read_crash(bytes_in(parts[5]), source_name) : Crash{}};
}

std::string harness_file(std::string_view name) {
  return std::string(embedded_file(formatted("judge/run/embedded/{}", name)));
}

}  // namespace

bool Harness::suits(const Program& program) {
  return is_c_or_cpp(program.language) || program.language == SourceLanguage::java ||
         is_script(program.language);
}

Harness::Harness(Executor& executor, const Program& like, Source source, int megabytes)
    : executor_(executor), megabytes_(megabytes) {
  source = rebuilt(std::move(source), like, BuildMode::quick);
  source.name = source_name_ = "solution";
  source.text = source.whole_text();
  source.driver.reset();
  if (source.language == SourceLanguage::java) {
    const JavaNames names = java_names(source.text);
    source_name_ = names.file + ".java";
    arguments_ = {names.main_class};
    source.companions.push_back(
        {source_name_, replaced(source.text, "System.exit(", "gridmax_.Harness.exit(")});
    source.text = harness_file("Harness.java");
  } else if (is_c_or_cpp(source.language)) {
    // As C++, since only there may a global table depend on a switch.
    if (std::exchange(source.language, SourceLanguage::cpp) == SourceLanguage::c)
      source.standard = "17";
    source.companions.push_back({"harness.cpp", harness_file("harness.cpp")});
    is_faithful_ = false;
  } else {
    source.text =
        harness_file(source.language == SourceLanguage::javascript ? "harness.js" : "harness.py");
    source.standard.clear();
    arguments_ = {"--harness"};
    interprets_ = true;
  }
  program_ = executor.build(source);
}

std::vector<int> Harness::error_lines() const {
  std::vector<int> lines;
  for (const std::string_view line : split(program_.messages, '\n')) {
    if (!line.starts_with(source_name_ + ':')) continue;
    if (!contains(line, "error") && !contains(line, "required from here") &&
        !contains(line, "in expansion of macro"))
      continue;
    lines.push_back(number_in<int>(line.substr(source_name_.size() + 1)));
  }
  return lines;
}

// Each core takes every so-manyth run of jobs, so that the first jobs are done first.
std::vector<Reply> Harness::run(std::span<const Job> jobs) const {
  constexpr std::size_t kLeastForACore = 4;
  const std::size_t shares =
      std::clamp<std::size_t>(jobs.size() / kLeastForACore, 1, executor_.width());
  std::vector<Reply> replies(jobs.size());
  if (!is_built()) return replies;
  executor_.for_each(shares, [&](std::size_t share) {
    std::vector<Job> own;
    for (std::size_t at = share; at < jobs.size(); at += shares) own.push_back(jobs[at]);
    std::vector<Reply> got(own.size());
    for (std::size_t done = 0; done < own.size();)
      done += run_some(std::span(own).subspan(done), std::span(got).subspan(done));
    for (std::size_t at = 0; at < got.size(); ++at)
      replies[share + at * shares] = std::move(got[at]);
  });
  return replies;
}

std::vector<Reply> Harness::run_while_quick(std::span<const Job> jobs) {
  if (has_given_up()) return std::vector<Reply>(jobs.size());
  std::vector<Reply> replies = run(jobs);
  for (const Reply& reply : replies)
    slow_runs_ += reply.ending == Reply::Ending::over_budget ? 1 : 0;
  return replies;
}

std::size_t Harness::run_some(std::span<const Job> jobs, std::span<Reply> replies) const {
  constexpr Seconds kTimeToStart{3};
  std::string request;
  Seconds time = kTimeToStart;
  std::size_t asked = 0;
  for (; asked < jobs.size() && request.size() < kMostRequestBytes; ++asked) {
    const Job& job = jobs[asked];
    time += 2 * job.budget.time;
    request += formatted(
        "{:.0f} {} {} {} {}\n", job.budget.time.count() * 1e6, job.budget.steps,
        16384 + 2 * job.answer_bytes,
        asked > 0 && jobs[asked - 1].variant == job.variant ? "-" : 'x' + in_hex(job.variant),
        asked > 0 && jobs[asked - 1].input == job.input ? "-" : 'x' + in_hex(job.input));
  }
  const Outcome outcome =
      executor_.run(program_, {.input = request,
                               .bounds = {time * executor_.slowness(), megabytes_, 256 * kMegabyte},
                               .arguments = arguments_});
  auto lines = split(outcome.output, '\n');
  lines.pop_back();  // it is empty, or was cut short
  std::size_t done = 0;
  for (const std::string_view line : lines) {
    if (auto reply = reply_in(line, source_name_); reply && done < asked)
      replies[done++] = std::move(*reply);
  }
  if (done == asked || (done > 0 && outcome.succeeded())) return done;
  return done + 1;  // the next job took the harness down with it
}

std::string python_prelude(std::string code) {
  for (const auto& [plain, escaped] :
       {std::pair("\\", "\\\\"), {"'", "\\'"}, {"\n", "\\n"}, {"\r", ""}})
    code = replaced(std::move(code), plain, escaped);
  return "exec('" + code + "', {})\n";
}

}  // namespace gridmax::judge
