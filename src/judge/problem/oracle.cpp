#include "judge/problem/oracle.hpp"

#include "base/embedded_files.hpp"
#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/function/driver.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::judge {
namespace {

constexpr int kStatusOfOverflow = 86;  // of a copy that checks for nothing else
constexpr Phrase kFailsOnIt{"the reference {0} fails on it ({1})",
                            "정답 코드 {0}에서 실패했습니다({1})"};
constexpr Phrase kFailsItsChecks{
    "the solution differs from the reference {0} there, but that may be wrong too: built with "
    "run-time checks, it fails ({1})",
    "풀이가 정답 코드 {0}<과/와> 다르지만 정답 코드도 믿을 수 없습니다. 실행 검사를 넣어 "
    "컴파일하면 실패합니다({1})"};

bool has_overflowed(const Outcome& checked) {
  return checked.status == kStatusOfOverflow || kind_of(checked.crash) == CrashKind::overflow ||
         contains(checked.errors, "@gridmax saturated");
}

// With a file of embedded/, which is both C and C++.
Source built_with(Source source, BuildMode mode, std::string_view stem) {
  source.mode = mode;
  source.companions.push_back(
      {formatted("{}.{}", stem, source.language == SourceLanguage::c ? "c" : "cpp"),
       std::string(embedded_file(formatted("judge/problem/embedded/{}.c", stem)))});
  return source;
}

}  // namespace

Fault overflow_fault(const Case& on) {
  return {"overflow",
          on.origin,
          worded({"the reference's integers overflow on it, so its answer may be wrong",
                  "정답 코드에서 정수 오버플로가 나서 그 답을 믿을 수 없습니다"}),
          {},
          on.is_at_limits};
}

Case case_of(const ProblemSpec::StoredCase& stored) {
  return {.input = stored.input(),
          .answer = stored.answer ? stored.answer() : "",
          .origin = verbatim(stored.name),
          .has_stored_answer = stored.answer != nullptr,
          .settings = stored.settings};
}

Oracle::Oracle(const ProblemSpec& spec, const Checker& checker, const Options& options)
    : spec_(spec),
      checker_(checker),
      options_(options),
      answering_([this](Executor& executor) { return choose(executor, false); }) {
  constexpr int kMostArchived = 3;
  for (int archived = 0; const auto& [source, role, own_checks] : spec.references) {
    std::optional<Source> checked = own_checks;
    if (!toolchain_of(source.language).sanitizer_flags.empty())
      checked.emplace(source).mode = BuildMode::sanitized;
    const bool is_always_asked =
        role == Role::named || (role == Role::archived && ++archived <= kMostArchived);
    Reference reference{Tool(source), role, is_always_asked,
                        checked ? std::optional(Tool(*checked)) : std::nullopt};
    if (is_c_or_cpp(source.language)) {
      reference.saturating.emplace(built_with(source, BuildMode::trapping, "saturate"));
      reference.recovering.emplace(built_with(source, BuildMode::recovering, "recover"));
    }
    if (own_checks) {
      reference.wraps_on_purpose.emplace([this, copy = *reference.checked](Executor& executor) {
        return overflows_on_an_example(executor, copy);
      });
    }
    references_.push_back(reference);
  }
}

std::vector<Tool> Oracle::always_asked() const {
  std::vector<Tool> tools;
  for (const Reference& one : references_) {
    if (one.is_always_asked) tools.push_back(one.tool);
  }
  return tools;
}

std::vector<Tool> Oracle::named() const {
  std::vector<Tool> tools;
  for (const Reference& one : references_) {
    if (one.role == Role::named) tools.push_back(one.tool);
  }
  return tools;
}

std::optional<Tool> Oracle::first_sanitized() const {
  for (const Reference& one : references_) {
    if (!one.is_always_asked) continue;
    if (is_python(one.tool.source().language)) break;
    if (!toolchain_of(one.tool.source().language).sanitizer_flags.empty()) return one.checked;
  }
  return std::nullopt;
}

std::vector<std::string> Oracle::try_those_beside(Executor& executor, std::vector<Text>& warnings) {
  constexpr std::size_t kMostKept = 3;
  std::vector<std::optional<Text>> troubles(references_.size());
  executor.for_each(references_.size(), [&](std::size_t at) {
    const Reference& one = references_[at];
    if (one.role != Role::beside) return;
    if (one.tool.program(executor) == nullptr) troubles[at] = one.tool.trouble(executor);
    for (const ProblemSpec::StoredCase& stored : spec_.cases) {
      if (troubles[at] || !stored.answer) continue;
      const Case on = case_of(stored);
      if (gives_answer(executor, on, run(executor, one, on))) continue;
      troubles[at] = worded({"{0} is not used as a reference, since it fails the example {1}",
                             "{0} 파일은 예제({1})를 통과하지 못해서 정답 코드로 쓰지 않습니다"},
                            one.tool.name(), printable(stored.name));
    }
  });
  std::vector<std::string> names;
  std::vector<Reference> kept;
  for (std::size_t at = 0; at < references_.size(); ++at) {
    Reference& one = references_[at];
    if (troubles[at]) warnings.push_back(*troubles[at]);
    if (one.role == Role::beside && (troubles[at] || names.size() == kMostKept)) continue;
    if (one.role == Role::beside) names.push_back(one.tool.name());
    one.is_always_asked |= one.role == Role::beside;
    kept.push_back(std::move(one));
  }
  references_ = std::move(kept);
  return names;
}

// If none is always asked, the first two that get a stored case right stand in.
Oracle::References Oracle::choose(Executor& executor, bool has_answer) const {
  References chosen;
  for (const Reference& one : references_) {
    if (one.is_always_asked && one.tool.program(executor) != nullptr) chosen.push_back(&one);
  }
  if (has_answer || !chosen.empty()) return chosen;
  for (const Reference& one : references_) {
    if (chosen.size() == 2 || one.tool.program(executor) == nullptr) continue;
    if (!spec_.cases.empty() && spec_.cases.front().answer) {
      const Case first = case_of(spec_.cases.front());
      const Outcome outcome = run(executor, one, first);
      if (!outcome.succeeded() || !checker_.check(executor, first, outcome.output).accepts())
        continue;
    }
    chosen.push_back(&one);
  }
  return chosen;
}

// A case of ours must leave room for a right solution that is slower than the reference.
Outcome Oracle::run(Executor& executor, const Reference& reference, const Case& on,
                    Recall recall) const {
  const Program& program = reference.tool.required(executor);
  const Allowance& allowance = spec_.terms.allowance;
  Limits limits = limits_for(allowance, program.language, options_);
  if (on.provenance == Provenance::grown) limits.time /= 2;
  if (!on.is_ours()) {
    const Limits least = reference.role == Role::archived ? limits_for(allowance, program.language)
                                                          : Limits{Seconds(10), 2048};
    limits = {std::max(limits.time, least.time), std::max(limits.megabytes, least.megabytes)};
  }
  // It may never end on an input that the problem does not allow.
  if (on.is_guessed && on.provenance != Provenance::grown && on.input.size() < 1000)
    limits.time = std::min(limits.time, Seconds(2 * options_.time_scale * executor.slowness()));
  Run request = on.run({limits.time, limits.megabytes, kToolBounds.output_bytes});
  request.recall = recall;
  Outcome outcome = executor.run(program, request);
  if (const Source& source = reference.tool.source(); source.driver)
    function::take_result(source, outcome);
  if (outcome.cpu_time > limits.time) outcome.ending = Ending::out_of_time;
  return outcome;
}

// A study makes hundreds of cases, so the quickest reference answers those alone.
bool Oracle::waits_for_failure(Executor& executor, const Reference& reference,
                               const Case& on) const {
  const auto is_quicker = [](const Reference* one, const Reference* other) {
    return run_cost(one->tool.source().language) < run_cost(other->tool.source().language);
  };
  const References& all = answering_(executor);
  return on.has_one_opinion && &reference != *std::min_element(all.begin(), all.end(), is_quicker);
}

Oracle::References Oracle::asked_at_once(Executor& executor, const Case& on) const {
  return those(answering_(executor),
               [&](const Reference* one) { return !waits_for_failure(executor, *one, on); });
}

bool Oracle::gains_by_batches(Executor& executor, const Case& on) const {
  return any(asked_at_once(executor, on), [&](const Reference* one) {
    return Harness::saves_starts(one->tool.required(executor));
  });
}

void Oracle::answer_ahead(Executor& executor, const std::vector<SharedCase>& cases) {
  for (const Reference* reference : answering_(executor)) {
    run_ahead(executor, *reference, those(cases, [&](const SharedCase& on) {
                return on && !waits_for_failure(executor, *reference, *on);
              }));
  }
}

void Oracle::doubt_ahead(Executor& executor, const std::vector<SharedCase>& cases) {
  for (const Reference* reference : answering_(executor)) {
    run_ahead(executor, *reference, those(cases, [&](const SharedCase& on) {
                return waits_for_failure(executor, *reference, *on);
              }));
  }
}

// A harness is trusted only while it repeats a known answer, after all the others.
void Oracle::run_ahead(Executor& executor, const Reference& reference,
                       const std::vector<SharedCase>& cases) {
  constexpr std::size_t kMostBytes = 5000;
  constexpr std::size_t kLeastCases = 4;
  constexpr Cost kBudget{Seconds(0.1)};
  if (!checker_.can_tell()) return;
  const Source& source = reference.tool.source();
  const Program& program = reference.tool.required(executor);
  if (!Harness::saves_starts(program)) return;
  const auto small = those(cases, [](auto& on) { return on->input.size() <= kMostBytes; });
  if (small.size() < kLeastCases) return;
  Case known = spec_.cases.empty() ? Case{} : case_of(spec_.cases.front());
  if (!known.has_stored_answer || known.input.size() > kMostBytes) {
    known = *small.front();
    known.answer = run(executor, reference, known).output;
  }
  // With a solution's memory, so that one JVM serves both.
  const Harness harness(executor, program, source,
                        limits_for(spec_.terms.allowance, program.language, options_).megabytes);
  if (!harness.is_built()) return;
  const std::string variant = harness.interprets() ? source.whole_text() : "";
  std::vector<Job> jobs;
  jobs.reserve(small.size() + 1);
  for (const SharedCase& on : small) jobs.push_back(on->job(variant, kBudget));
  jobs.push_back(known.job(variant, kBudget));
  std::vector<std::optional<Outcome>> outcomes;
  for (Reply& reply : harness.run(jobs)) {
    Outcome outcome{.output = std::move(reply.output), .cpu_time = reply.cost.time};
    if (source.driver) function::take_result(source, outcome);
    const bool has_finished = reply.ending == Reply::Ending::finished && outcome.succeeded();
    outcomes.push_back(has_finished ? std::optional(std::move(outcome)) : std::nullopt);
  }
  const std::optional<Outcome>& again = outcomes.back();
  if (!again ||
      (again->output != known.answer && !checker_.check(executor, known, again->output).accepts()))
    return;
  const std::lock_guard lock(mutex_);
  for (std::size_t at = 0; at + 1 < jobs.size(); ++at) {
    if (outcomes[at]) waiting_[{&reference, std::string(jobs[at].input)}] = *outcomes[at];
  }
}

std::optional<Outcome> Oracle::waiting_for(const Reference& reference, const Case& on) {
  const std::lock_guard lock(mutex_);
  const auto found = waiting_.find({&reference, on.input});
  return found == waiting_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Fault> Oracle::answer(Executor& executor, Case& on) {
  References asked = on.has_stored_answer ? choose(executor, true) : asked_at_once(executor, on);
  // Those beside a statement have been tried on the stored cases already.
  if (on.has_stored_answer)
    std::erase_if(asked, [](const Reference* one) { return one->role == Role::beside; });
  return ask(executor, asked, on.has_stored_answer, on, Recall::allowed);
}

std::optional<Fault> Oracle::ask(Executor& executor, std::span<const Reference* const> references,
                                 bool has_answer, Case& on, Recall recall) {
  const bool had_answer = has_answer;
  for (const Reference* reference : references) {
    const std::string name = reference->tool.name();
    const auto fault = [&](const Phrase& reason, const Outcome& outcome) {
      return Fault{formatted("{} {} {} {}", name, static_cast<int>(outcome.ending),
                             outcome.succeeded(), on.is_ours()),
                   on.origin, worded(reason, name, how_it_failed(outcome)),
                   outcome.succeeded() ? std::nullopt : std::optional(outcome.ending)};
    };
    constexpr int kMostStrikes =
        24;  // so that one which is always too slow is not waited for each time
    const bool is_generated = !on.is_ours() && !on.has_stored_answer;
    if (is_generated && *reference->strikes >= kMostStrikes)
      return fault({"the reference {0} has been too slow on too many cases",
                    "정답 코드 {0}에서 시간 초과가 너무 자주 났습니다"},
                   {});
    std::optional<Outcome> waiting = waiting_for(*reference, on);
    Outcome outcome = waiting ? std::move(*waiting) : run(executor, *reference, on, recall);
    if (!has_answer) on.needs_real_answer = waiting && !on.is_experiment;
    on.is_recalled |= outcome.is_recalled;
    if (is_generated) *reference->strikes += outcome.ending == Ending::out_of_time ? 3 : -1;
    if (outcome.ending == Ending::out_of_time && on.provenance == Provenance::grown) {
      return fault({"the reference {0} takes more than half of the time limit on it",
                    "정답 코드 {0}도 제한 시간의 절반을 넘깁니다"},
                   outcome);
    }
    if (!outcome.succeeded()) return fault(kFailsOnIt, outcome);
    if (!std::exchange(has_answer, true)) {
      on.answered_in = reference->tool.source().language;
      on.answer_time = outcome.cpu_time;
      on.answer = replaced(std::move(outcome.output), "\r\n", "\n");
      continue;
    }
    const Ruling ruling =
        checker_.can_tell() ? checker_.check(executor, on, outcome.output) : Ruling{};
    if (on.is_recalled && (ruling.fault || ruling.mismatch)) {
      on.is_recalled = false;
      return ask(executor, references, had_answer, on, Recall::checked);
    }
    if (ruling.fault) return ruling.fault;
    if (!ruling.mismatch) continue;
    if (!on.has_stored_answer) {
      return fault({"the reference {0} disagrees with another",
                    "정답 코드 {0}의 출력이 다른 정답 코드와 다릅니다"},
                   outcome);
    }
    const std::lock_guard lock(mutex_);
    disputes_.push_back({std::make_shared<const Case>(on), outcome.output});
    return fault({"the reference {0} does not give its stored answer",
                  "정답 코드 {0}의 출력이 저장된 답과 다릅니다"},
                 outcome);
  }
  on.has_answer = has_answer;
  return std::nullopt;
}

std::optional<Fault> Oracle::doubt_shortcuts(Executor& executor, const Case& on) {
  const bool was_recalled = on.is_recalled && !on.is_experiment;
  if (!on.needs_real_answer && !was_recalled) return std::nullopt;
  References asked = asked_at_once(executor, on);
  if (!was_recalled) asked.resize(1);
  for (const Reference* reference : asked) {
    const Outcome outcome = run(executor, *reference, on);
    if (outcome.succeeded() && (replaced(outcome.output, "\r\n", "\n") == on.answer ||
                                gives_answer(executor, on, outcome)))
      continue;
    return Fault{"unsteady", on.origin,
                 worded(outcome.succeeded()
                            ? Phrase{"the reference {0} answers differently when it is run again",
                                     "정답 코드 {0}의 출력이 다시 실행하면 달라집니다"}
                            : kFailsOnIt,
                        reference->tool.name(), how_it_failed(outcome))};
  }
  return std::nullopt;
}

std::optional<Outcome> Oracle::run_checked(Executor& executor, const Tool& checked, const Case& on,
                                           Recall recall) const {
  const Program* program = checked.program(executor);
  if (program == nullptr) return std::nullopt;  // as with MinGW, which has no sanitizers
  Bounds bounds = kToolBounds;
  bounds.time = std::max(bounds.time, 10 * spec_.terms.allowance.native_time);
  Run request = on.run(bounds);
  request.recall = recall;
  Outcome outcome = executor.run(*program, request);
  if (checked.source().driver) function::take_result(checked.source(), outcome);
  return outcome;
}

// A program may wrap round on purpose. That shows where it does so on an example, which it gets
// right.
bool Oracle::overflows_on_an_example(Executor& executor, const Tool& checked) const {
  constexpr std::size_t kMostExamples = 3;
  return any(std::span(spec_.cases).first(std::min(spec_.cases.size(), kMostExamples)),
             [&](const ProblemSpec::StoredCase& stored) {
               const auto outcome = run_checked(executor, checked, case_of(stored));
               return outcome && has_overflowed(*outcome);
             });
}

bool Oracle::gives_answer(Executor& executor, const Case& on, const Outcome& outcome) const {
  return outcome.succeeded() &&
         (!checker_.can_tell() || checker_.check(executor, on, outcome.output).accepts());
}

bool Oracle::overflows(Executor& executor, const Reference& reference, const Case& on) const {
  if (!reference.saturating) return false;
  const auto outcome = run_checked(
      executor, executor.has_sanitizers() ? *reference.checked : *reference.saturating, on);
  return outcome && has_overflowed(*outcome);
}

// Clang's -ftrapv makes no calls, so there every overflow ends the run, and so counts.
bool Oracle::survives(Executor& executor, const Case& on,
                      const std::optional<Outcome>& saturated) const {
  return saturated && checker_.can_tell() && gives_answer(executor, on, *saturated);
}

std::optional<Fault> Oracle::doubt(Executor& executor, const Case& on) {
  if (on.has_one_opinion) {
    const References others = those(answering_(executor), [&](const Reference* one) {
      return waits_for_failure(executor, *one, on);
    });
    Case again = on;
    if (auto fault = ask(executor, others, true, again, Recall::checked)) return fault;
  }
  // A reference is trusted on the problem's own cases, but not on those that its limits give.
  if (!on.is_ours() && !on.is_guessed && !on.is_from_limits) return std::nullopt;
  std::optional<Fault> fault;
  for (const Reference* reference : answering_(executor)) {
    const Program& built = reference->tool.required(executor);
    // Python's numbers do not overflow, and it has agreed with the others.
    if (is_python(built.language)) return {};
    const auto checked = reference->checked
                             ? run_checked(executor, *reference->checked, on, Recall::checked)
                             : std::nullopt;
    if (!checked && reference->saturating && !executor.has_sanitizers()) {
      const auto saturated = run_checked(executor, *reference->saturating, on, Recall::checked);
      if (!saturated || !has_overflowed(*saturated) || survives(executor, on, saturated)) return {};
      fault = overflow_fault(on);
    }
    if (!checked) continue;
    if (const auto& wraps = reference->wraps_on_purpose;
        wraps && (!has_overflowed(*checked) || (*wraps)(executor)))
      return {};
    if (gives_answer(executor, on, *checked)) return {};
    const bool is_too_deep = kind_of(checked->crash) == CrashKind::deep_recursion;
    if (fault && is_too_deep) continue;
    fault = {std::string(is_too_deep ? kTooDeepToCheck : "sanitizer"),
             on.origin,
             worded(kFailsItsChecks, reference->tool.name(), how_it_failed(*checked)),
             {},
             on.is_at_limits};
  }
  return fault;
}

// Two references that agree did not both come by their answer by chance.
MadeCase Oracle::answer_past_faults(Executor& executor, const Case& on) {
  if (on.has_stored_answer || on.is_ours() || !checker_.can_tell() || !executor.has_sanitizers() ||
      answering_(executor).size() != 1)
    return {};
  const Reference& reference = *answering_(executor).front();
  if (!reference.recovering) return {};
  if (!has_failed_checks_) {  // this build is there already, and most often spares the other
    const auto checked = run_checked(executor, *reference.checked, on);
    if (!checked || checked->succeeded()) return {};
    has_failed_checks_ = true;
  }
  const auto recovered = run_checked(executor, *reference.recovering, on);
  if (!recovered || !recovered->succeeded() || !contains(recovered->errors, "AddressSanitizer") ||
      gives_answer(executor, on, *recovered))
    return {};
  Case answered = on;
  answered.answer = recovered->output;
  return {std::make_shared<const Case>(std::move(answered)),
          Fault{"stray access", on.origin,
                worded({"the reference {0} reads or writes memory that is not its own there. "
                        "Built to go on past that, it agrees with the solution",
                        "정답 코드 {0}<이/가> 잘못된 메모리를 읽거나 씁니다. 그 오류를 넘어가도록 "
                        "컴파일하면 풀이와 같은 답을 냅니다"},
                       reference.tool.name())}};
}

bool Oracle::all_give_answer(Executor& executor, const Case& on) const {
  return all(answering_(executor), [&](auto* one) {
    const Outcome outcome = run(executor, *one, on, Recall::allowed);
    return gives_answer(executor, on, outcome) &&
           (checker_.can_tell() || words(outcome.output) == words(on.answer));
  });
}

bool Oracle::overflows(Executor& executor, const Case& on) const {
  return all(answering_(executor), [&](auto* one) { return overflows(executor, *one, on); });
}

bool Oracle::survives_saturation(Executor& executor, const Case& on) const {
  return any(answering_(executor), [&](auto* one) {
    return survives(executor, on, run_checked(executor, *one->saturating, on));
  });
}

std::optional<Seconds> Oracle::slowest_on(Executor& executor, std::span<const Case> cases) const {
  std::vector<std::optional<Seconds>> times(references_.size());
  executor.for_each(references_.size(), [&](std::size_t at) {
    const Program* program = references_[at].tool.program(executor);
    if (program == nullptr) return;
    Seconds worst{};
    for (const Case& on : cases) {
      const Outcome outcome = executor.run(*program, on.run(kToolBounds));
      if (!outcome.succeeded()) return;
      worst = std::max(worst, outcome.cpu_time);
    }
    times[at] = worst;
  });
  return times.empty() ? std::nullopt : *std::max_element(times.begin(), times.end());
}

std::vector<Dispute> Oracle::disputes() {
  const std::lock_guard lock(mutex_);
  return disputes_;
}

}  // namespace gridmax::judge
