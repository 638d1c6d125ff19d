#include "judge/problem/jury.hpp"

#include "base/refuse.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::judge {
namespace {

using Style = ProblemSpec::CheckerStyle;
using Role = ProblemSpec::Reference::Role;

constexpr Bounds kToolBounds{Seconds(20), 2048, 256 * kMegabyte};
constexpr std::size_t kMostArchived = 3;
constexpr std::size_t kMostSubmitted = 2;

std::string first_words(const Outcome& outcome) {
  constexpr std::size_t kBytesAtEachEnd = 100;
  const std::string_view said = trimmed(outcome.errors.empty() ? outcome.output : outcome.errors);
  const std::string_view line =
      outcome.crash.cause.empty() ? said.substr(0, said.find('\n')) : outcome.crash.cause;
  return printable(replaced(both_ends(line, kBytesAtEachEnd), "\n", " "));
}

Text how_it_failed(const Outcome& outcome) {
  if (outcome.ending == Ending::out_of_time) return worded({"out of time", "시간 초과"});
  if (outcome.ending == Ending::out_of_memory) return worded({"out of memory", "메모리 초과"});
  if (outcome.ending == Ending::too_much_output) return worded({"too much output", "출력 초과"});
  if (outcome.ending == Ending::signalled) return verbatim(outcome.signal);
  if (!outcome.errors.empty()) return verbatim(first_words(outcome));
  return worded({"exit status {0}", "종료 코드 {0}"}, outcome.status);
}

std::string without_end_blanks(std::string_view text) {
  const auto stripped = [](std::string_view part) {
    return part.substr(0, part.find_last_not_of(" \t\r\n") + 1);
  };
  std::string clean;
  for (const std::string_view line : split(stripped(text), '\n'))
    clean.append(stripped(line)) += '\n';
  clean.pop_back();
  return clean;
}

ProblemSpec::Flags flags_for(const std::string& validator, const ProblemSpec::StoredCase* like) {
  if (like == nullptr) return {};
  for (const std::string& key : {std::filesystem::path(validator).stem().string(), std::string()}) {
    if (like->validator_flags.contains(key)) return like->validator_flags.at(key);
  }
  return {};
}

}  // namespace

Jury::Jury(const ProblemSpec& problem, Executor& executor, Limits limits)
    : problem_(problem),
      executor_(executor),
      limits_(std::move(limits)),
      warnings_(problem.warnings) {
  std::vector<Tool*> needed;
  for (const auto& source : problem.validators) needed.push_back(&validators_.emplace_back(source));
  std::size_t archived = 0;
  for (const auto& [source, role] : problem.references) {
    Tool& tool = references_.emplace_back(source);
    if (role == Role::submitted || (role == Role::archived && ++archived > kMostArchived)) continue;
    always_asked_.push_back(references_.size() - 1);
    needed.push_back(&tool);
  }
  for (const auto& one : problem.generators)
    needed.push_back(&generators_.emplace_back(one.source));
  if (problem.checker) needed.push_back(&checker_.emplace(*problem.checker));
  executor.for_each(needed.size(), [&](std::size_t at) { program_of(*needed[at]); });

  for (Tool& validator : validators_) require(validator);
  if (checker_) require(*checker_);
  for (const std::size_t at : always_asked_) {
    if (problem.references[at].role == Role::named) require(references_[at]);
  }
  for (const Tool* tool : needed) {
    if (!tool->program) warn(tool->source.name, tool->fault);
  }
  std::erase_if(always_asked_, [&](std::size_t at) { return !references_[at].program; });
}

const Program* Jury::program_of(Tool& tool) {
  std::call_once(tool.once, [&] {
    try {
      Program program = executor_.build(tool.source);
      tool.fault = worded({"{0} does not compile:\n{1}", "{0} 파일이 컴파일되지 않습니다:\n{1}"},
                          printable(tool.source.name),
                          printable_lines(both_ends(trimmed(program.messages), 400)));
      if (program.built) tool.program = std::move(program);
    } catch (const Error& error) {
      tool.fault = worded({"{0}: {1}", "{0}: {1}"}, printable(tool.source.name), error.text());
    }
  });
  return tool.program ? &*tool.program : nullptr;
}

void Jury::require(Tool& tool) {
  if (program_of(tool) == nullptr) throw Error(tool.fault);
}

std::optional<std::string> Jury::generate(std::size_t generator, std::uint64_t seed) {
  Tool& tool = generators_[generator];
  if (!tool.program || tool.hangs) return std::nullopt;
  Run run{"", kToolBounds};
  if (!problem_.generators[generator].is_fixed) run.arguments = {std::to_string(seed)};
  Outcome outcome = executor_.run(*tool.program, run);
  if (outcome.succeeded()) return replaced(std::move(outcome.output), "\r\n", "\n");
  if (outcome.ending == Ending::out_of_time || outcome.ending == Ending::too_much_output)
    tool.hangs = true;
  warn(tool.source.name, worded({"{0} failed with the seed {1} ({2}), so that case is dropped",
                                 "{0}: 시드가 {1}일 때 실패해서({2}) 그 케이스는 뺍니다"},
                                printable(tool.source.name), seed, how_it_failed(outcome)));
  return std::nullopt;
}

std::optional<Text> Jury::refusal(const std::string& input, const ProblemSpec::StoredCase* like) {
  constexpr int kKattisAccepts = 42;
  for (const Tool& tool : validators_) {
    const Outcome outcome =
        executor_.run(*tool.program, {input, kToolBounds, flags_for(tool.source.name, like)});
    if (outcome.succeeded() ||
        (outcome.ending == Ending::exited && outcome.status == kKattisAccepts))
      continue;
    return worded({"{0} refuses it ({1})", "{0}에서 거부했습니다({1})"},
                  printable(tool.source.name), how_it_failed(outcome));
  }
  return std::nullopt;
}

bool Jury::passes_first_case(std::size_t reference) {
  const Program* program = program_of(references_[reference]);
  if (program == nullptr) return false;
  if (problem_.cases.empty() || !problem_.cases.front().answer) return true;
  const ProblemSpec::StoredCase& stored = problem_.cases.front();
  const Case first{.input = stored.input(),
                   .answer = stored.answer(),
                   .origin = verbatim(stored.name),
                   .checker_flags = stored.checker_flags};
  const Outcome outcome = executor_.run(*program, {first.input, bounds_for(reference, first)});
  return outcome.succeeded() && !check(first, outcome.output);
}

const std::vector<std::size_t>& Jury::panel(bool has_answer) {
  if (has_answer) return always_asked_;
  std::call_once(has_full_panel_, [&] {
    full_panel_ = always_asked_;
    const std::size_t wanted = always_asked_.empty() ? kMostSubmitted : 0;
    for (std::size_t at = 0; at < references_.size() && full_panel_.size() < wanted; ++at) {
      if (passes_first_case(at)) full_panel_.push_back(at);
    }
    for (const std::size_t at : full_panel_) {
      const Program& program = *references_[at].program;
      if (sanitized_ || toolchain_of(*program.language).sanitizer_flags.empty()) continue;
      Source source = references_[at].source;
      source.mode = BuildMode::sanitized;
      sanitized_.emplace(std::move(source));
    }
  });
  return full_panel_;
}

// A case of ours must leave room for a right solution that is slower than the reference.
Bounds Jury::bounds_for(std::size_t reference, const Case& on) const {
  Bounds bounds = limits_(*references_[reference].program->language);
  bounds.output_bytes = kToolBounds.output_bytes;
  if (on.maker == Maker::grower) {
    bounds.time /= 2;
  } else if (on.maker != Maker::shrinker) {
    const bool is_archived = problem_.references[reference].role == Role::archived;
    bounds.time = std::max(bounds.time, is_archived ? problem_.allowance.native_time : Seconds(10));
    bounds.megabytes =
        std::max(bounds.megabytes, is_archived ? problem_.allowance.megabytes : 2048);
  }
  return bounds;
}

std::optional<Text> Jury::settle(Case& on) {
  bool has_answer = on.has_stored_answer;
  for (const std::size_t at : panel(has_answer)) {
    const std::string name = printable(references_[at].source.name);
    const Bounds bounds = bounds_for(at, on);
    Outcome outcome = executor_.run(*references_[at].program, {on.input, bounds});
    if (outcome.cpu_time > bounds.time) outcome.ending = Ending::out_of_time;
    if (!outcome.succeeded()) {
      return worded({"the reference {0} fails on it ({1})", "정답 코드 {0}에서 실패했습니다({1})"},
                    name, how_it_failed(outcome));
    }
    if (!std::exchange(has_answer, true)) {
      on.answer = replaced(std::move(outcome.output), "\r\n", "\n");
    } else if ((checker_ || !problem_.needs_checker) && check(on, outcome.output)) {
      const std::lock_guard lock(mutex_);
      if (on.has_stored_answer) disputed_.push_back(std::make_shared<const Case>(on));
      return worded(on.has_stored_answer
                        ? Phrase{"the reference {0} does not give its stored answer",
                                 "정답 코드 {0}의 출력이 저장된 답과 다릅니다"}
                        : Phrase{"the reference {0} disagrees with another",
                                 "정답 코드 {0}의 출력이 다른 정답 코드와 다릅니다"},
                    name);
    }
  }
  if (has_answer) return std::nullopt;
  return worded({"it has no answer, and there is no reference that works",
                 "답 파일도 없고 실행할 수 있는 정답 코드도 없습니다"});
}

std::optional<Mismatch> Jury::check(const Case& on, std::string_view output) {
  if (checker_) return ask_checker(on, output);
  return problem_.comparison.with(on.checker_flags).compare(on.answer, output);
}

Outcome Jury::run_checker(const Case& on, std::string_view output) {
  const auto given = [&](std::string_view text) {
    return problem_.checker_style == Style::archive ? without_end_blanks(text) : std::string(text);
  };
  Run run{.input = "",
          .bounds = kToolBounds,
          .arguments = {"input.txt", "output.txt", "answer.txt"},
          .files = {{"input.txt", on.input}, {"answer.txt", given(on.answer)}}};
  if (problem_.checker_style == Style::kattis) {
    run.input = output;
    run.arguments = {"input.txt", "answer.txt", "./"};
    run.arguments.insert(run.arguments.end(), on.checker_flags.begin(), on.checker_flags.end());
  } else {
    run.files.push_back({"output.txt", given(output)});
  }
  return executor_.run(*checker_->program, run);
}

std::optional<Mismatch> Jury::ask_checker(const Case& on, std::string_view output) {
  const bool is_kattis = problem_.checker_style == Style::kattis;
  const auto status_of = [](const Outcome& one) {
    return one.ending == Ending::exited ? one.status : -1;
  };
  const Outcome outcome = run_checker(on, output);
  const int status = status_of(outcome);
  const int accepts = is_kattis ? 42 : 0;
  if (status == accepts) return std::nullopt;
  // testlib has 4 and 8 for output that is too long and too short.
  const bool rejects =
      is_kattis ? status == 43 : status == 1 || status == 2 || status == 4 || status == 8;
  // Python ends with 1 on any exception, which is a verdict only if the answer raises none.
  const bool is_plain = rejects && outcome.crash.line == 0;
  const bool can_read_case = is_plain || status_of(run_checker(on, on.answer)) == accepts;
  if (rejects && can_read_case) return Mismatch{.actual = first_words(outcome)};
  if (on.maker == Maker::shrinker || (on.is_ours() && !can_read_case)) return std::nullopt;
  throw error(
      {"the checker {0} failed on {1} ({2})", "채점기 {0} 실행이 {1}에서 실패했습니다({2})"},
      printable(checker_->source.name), printable(on.origin.english), how_it_failed(outcome));
}

bool Jury::is_sound_on(const Case& on) {
  panel(false);
  const Program* program = sanitized_ ? program_of(*sanitized_) : nullptr;
  if (program == nullptr) return true;
  Bounds bounds = kToolBounds;
  bounds.time = std::max(bounds.time, 10 * problem_.allowance.native_time);
  const Outcome outcome = executor_.run(*program, {on.input, bounds});
  return outcome.succeeded() && (problem_.needs_checker || !check(on, outcome.output));
}

void Jury::warn(const std::string& topic, Text warning) {
  const std::lock_guard lock(mutex_);
  if (topics_.insert(topic).second) warnings_.push_back(std::move(warning));
}

std::vector<SharedCase> Jury::disputed_cases() {
  const std::lock_guard lock(mutex_);
  return disputed_;
}

std::vector<Text> Jury::take_warnings() {
  const std::lock_guard lock(mutex_);
  return std::exchange(warnings_, {});
}

}  // namespace gridmax::judge
