// The watchers in embedded/ do what the solution's own code would. The first time that a watch
// sees its trap, they print on standard error, with tabs between the values:
//   @trap WATCH LINE VALUE...      LINE is 0 if it is the watch's own
// A watch that is undone does what its author is likely to have meant. Their numbers, each between
// commas, take the place of @undone in a script; a compiled watcher reads them from .undone.
// A rounded number cannot be put right, so that only moves it, to see whether it counts at all.
// For a variable with no value, that fills it with zeros; and -1 - WATCH fills it with rubbish.
#include <cstdlib>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/run/own_runtime.hpp"

namespace gridmax::judge {
namespace {

using Sightings = std::vector<std::pair<int, Observation>>;  // each with its watch, in order

/// What must be seen, beyond the trap itself, before it is blamed.
struct Burden {
  bool is_undone = false;          ///< The run comes right without it. Else no pass may have it.
  bool moves_the_output = false;   ///< Another rounding changes what is printed.
  bool needs_a_few_passes = true;  ///< Without those, anything would look telling.
};

Burden burden_of(Fact trap) {
  switch (trap) {
    case Fact::unsafe_numeral:  // nobody means to misread a number
      return {.moves_the_output = true, .needs_a_few_passes = false};
    case Fact::power_rounded:
      return {.moves_the_output = true};
    case Fact::integer_overflow:
    case Fact::unsafe_integer:
    case Fact::negative_index:
    case Fact::exception_caught:
      return {};
    default:
      return {.is_undone = true};
  }
}

bool reports_stray_on_the_stack(const Observation& finding) {
  return finding.fact == Fact::sanitizer_report &&
         is_stray_on_the_stack({std::get<std::string>(finding.values.front())});
}

Program build_watched(const Runner& runner, const Watched& watched, const std::string& undone) {
  Source source = rebuilt(runner.source, runner.program, BuildMode::mutant);
  source.text = watched.source;
  return runner.executor.build(
      with_runtime(std::move(source), watched.start,
                   {"judge/explain/traps/embedded", "watcher", {{"@undone", undone}}}));
}

class Watching {
 public:
  Watching(const Evidence& evidence, Watched watched)
      : evidence_(evidence),
        runner_(evidence.runner),
        watched_(std::move(watched)),
        program_(build_watched(runner_, watched_, "")) {}

  [[nodiscard]] std::optional<Observation> first_trap() const {
    constexpr int kMostUndone = 5;
    const Trial& failure = evidence_.failure.trial;
    if (!program_.built) return std::nullopt;
    if (auto trap = unset_variable()) return trap;
    const Trial again = run(program_, failure.on);
    if (again.verdict != failure.verdict || again.outcome.output != failure.outcome.output)
      return std::nullopt;
    Sightings seen = sightings(again);
    // Any list may have two names, so that is the last thing to suspect.
    std::stable_partition(seen.begin(), seen.end(),
                          [](auto& one) { return one.second.fact != Fact::shared_list; });

    const Sightings lasting =
        those(seen, [](auto& one) { return !burden_of(one.second.fact).is_undone; });
    for (const auto& [watch, trap] : never_in_a_pass(lasting)) {
      if (!burden_of(trap.fact).moves_the_output || moves_the_output(watch)) return trap;
    }
    for (int tries = 0; const auto& [watch, trap] : seen) {
      if (burden_of(trap.fact).is_undone && tries++ < kMostUndone &&
          is_mended(formatted(",{},", watch)))
        return trap;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_compiled() const { return !is_script(runner_.program.language); }

  [[nodiscard]] Trial run(const Program& program, const SharedCase& on,
                          const std::string& undone = "") const {
    Run request = on->run(runner_.bounds(*on, Seconds(3) * runner_.executor.slowness()));
    if (is_compiled()) request.files.push_back({".undone", undone});
    return runner_.with(program).run(on, request);
  }

  // The one whose first contents alone decide between a right run and a wrong one.
  [[nodiscard]] std::optional<Observation> unset_variable() const {
    // A read past one variable may land in another, which is then not at fault.
    if (any(evidence_.so_far.findings, reports_stray_on_the_stack)) return std::nullopt;
    std::vector<int> unset;
    for (int watch = 0; watch < std::ssize(watched_.traps); ++watch) {
      if (watched_.traps[watch].fact == Fact::uninitialised) unset.push_back(watch);
    }
    const auto filled = [&](bool with_zeros, int but_for = -1) {
      std::string undone = ",";
      for (const int watch : unset)
        undone += formatted("{},", with_zeros == (watch != but_for) ? watch : -1 - watch);
      return undone;
    };
    for (const bool with_zeros : {true, false}) {
      if (unset.empty() || !is_mended(filled(with_zeros))) continue;
      for (const int watch : unset) {
        if (!run(program_, evidence_.failure.trial.on, filled(with_zeros, watch)).passes())
          return watched_.traps[watch];
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Sightings sightings(const Trial& trial) const {
    Sightings seen;
    for (const std::string_view line : split(trial.outcome.errors, '\n')) {
      if (!line.starts_with("@trap ")) continue;
      const auto fields = split(trimmed_right(line.substr(6)), '\t');
      const auto numbers = words(fields.front());
      const int watch = numbers.size() == 2 ? std::atoi(numbers[0].data()) : -1;
      if (watch < 0 || watch >= std::ssize(watched_.traps)) continue;
      Observation& trap = seen.emplace_back(watch, watched_.traps[watch]).second;
      for (const std::size_t at : {1, 2})
        trap.values.emplace_back(std::string(at < fields.size() ? fields[at] : ""));
      if (const int own = std::atoi(numbers[1].data()); own > 0) trap.line = own;
    }
    return seen;
  }

  [[nodiscard]] Sightings never_in_a_pass(Sightings seen) const {
    constexpr std::size_t kLeastPasses = 4;
    const std::size_t most_passes = runner_.program.language == SourceLanguage::java ? 12 : 24;
    if (seen.empty()) return seen;
    const std::size_t most_bytes =
        std::max<std::size_t>(2000, 2 * evidence_.failure.trial.on->input.size());
    Trials passes = those(evidence_.all_trials(), [&](const Trial& one) {
      return one.passes() && one.on->input.size() <= most_bytes;
    });
    if (passes.size() < kLeastPasses)
      std::erase_if(seen, [](auto& one) { return burden_of(one.second.fact).needs_a_few_passes; });
    if (seen.empty()) return seen;
    Trials chosen(std::min(passes.size(), most_passes));
    runner_.for_each(chosen.size(), [&](std::size_t at) {
      chosen[at] = run(program_, passes[at * passes.size() / chosen.size()].on);
    });
    for (const Trial& pass : chosen) {
      for (const auto& harmless : sightings(pass))
        std::erase_if(seen, [&](const auto& one) { return one.first == harmless.first; });
    }
    return seen;
  }

  [[nodiscard]] Program program_with(const std::string& undone) const {
    return is_compiled() ? program_ : build_watched(runner_, watched_, undone);
  }

  [[nodiscard]] bool moves_the_output(int watch) const {
    const Trial& failure = evidence_.failure.trial;
    const std::string undone = formatted(",{},", watch);
    const Program program = program_with(undone);
    return program.built &&
           run(program, failure.on, undone).outcome.output != failure.outcome.output;
  }

  // One run can come right by chance, so it must also spoil no pass.
  [[nodiscard]] bool is_mended(const std::string& undone) const {
    constexpr std::size_t kMostOthers = 12;
    const Program program = program_with(undone);
    if (!program.built || !run(program, evidence_.failure.trial.on, undone).passes()) return false;
    Trials others = those(evidence_.independent_trials(), [](const Trial& one) {
      return one.passes() && one.on->input.size() <= 2000;
    });
    others.resize(std::min(others.size(), kMostOthers));
    return all(others, [&](const Trial& one) { return !run(program, one.on, undone).is_faulty(); });
  }

  const Evidence& evidence_;
  const Runner& runner_;
  Watched watched_;
  Program program_;  // with nothing undone
};

// A build of C or C++ takes long, and a division is seldom below zero with no minus sign in sight.
bool is_worth_building(const Evidence& evidence, const Watched& watched) {
  const Trial& failure = evidence.failure.trial;
  const auto lines = split(evidence.runner.source.text, '\n');
  return any(watched.traps, [&](const Observation& trap) {
    return !is_c_or_cpp(evidence.runner.program.language) || trap.fact != Fact::negative_division ||
           contains(failure.on->input + failure.outcome.output, "-") ||
           (contains(lines[trap.line - 1], "-") && contains(lines[trap.line - 1], "%"));
  });
}

}  // namespace

Explanation watched_traps(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const Explanation& known = evidence.so_far;
  if (!evidence.failure.trial.fails_quickly() || known.names_a_mistake() ||
      (has(known.findings, Fact::unsteady) && !is_c_or_cpp(runner.program.language)) ||
      !evidence.can_instrument())
    return {};
  Watched watched =
      evidence.options.parser->watched(runner.source.text, runner.program.language.value());
  if (!is_worth_building(evidence, watched)) return {};
  runner.progress(activity::kStudying);
  const std::optional<Observation> trap = Watching(evidence, std::move(watched)).first_trap();
  return trap ? Explanation{.findings = {*trap}, .suspects = {*trap}} : Explanation{};
}

}  // namespace gridmax::judge
