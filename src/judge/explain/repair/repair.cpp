// Searches small edits of the source, one and then two, for a program that is accepted. The order
// and the end of the search go by counts. Only whether a run is heavy goes by its CPU time.

#include <algorithm>
#include <set>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/repair/proof.hpp"
#include "judge/explain/repair/smoke_cases.hpp"
#include "judge/explain/repair/smoke_test.hpp"
#include "judge/run/timed_executor.hpp"
#include "judge/verdict/sanitized.hpp"

namespace gridmax::judge {
namespace {

using Candidates = std::vector<Candidate>;

constexpr std::size_t kHeavyBatch = 16;
constexpr int kLeastMended = 3;  // by an edit whose line is blamed

bool is_better(const Candidate& one, const Candidate& other) {
  const auto rank = [](const Candidate& it) {
    return std::tuple(it.merit(), it.edits.size() <= 1, it.weight);
  };
  return rank(one) > rank(other);
}

bool has_large_numbers(const Case& on) {
  constexpr std::size_t kLeastDigits = 5;
  return has_digits_in_a_row(on.input + ' ' + on.answer, kLeastDigits);
}

// Such as `combinations` for `permutations`: the one kind of slip that may only slow it down.
bool calls_another_function(std::string_view source, const Edit& edit) {
  return edit.range.begin < edit.range.end && !edit.text.empty() && all(edit.text, is_letter) &&
         source.substr(edit.range.end).starts_with('(');
}

// With no sign of a loop that is stuck.
bool is_just_slow(const Evidence& evidence) {
  const Explanation& known = evidence.so_far;
  const Trial& failure = evidence.failure.trial;
  return is_merely_slow(failure) && !known.has_stuck_loop() &&
         !(has(known.findings, Fact::finished_no_case) &&
           failure.on->input.size() <= kMostSmallBytes);
}

// Of a statement that is moved, that is where it was, and not the line that it goes beside.
std::vector<Edit> to_blame(std::string_view source, const std::vector<Edit>& edits) {
  return those(edits, [&](const Edit& one) {
    return one.range.begin < one.range.end || !any(edits, [&](const Edit& removal) {
             return removal.text.empty() && contains(one.text, trimmed(removal.range.in(source)));
           });
  });
}

// How hard to look. Costs are in runs of a harness.
struct Effort {
  double for_a_second = 1500;  ///< Of the study.
  std::size_t barren_rounds = 4;
  std::size_t round_of_builds = 1;
  double least_weight = 0;     ///< Of an edit that is tried again, and in pairs.
  bool builds_on_spec = true;  ///< With no sign that a type or a size is at fault.
  bool blames_partial = true;  ///< An edit that mends a third of the failures.
  int run = 1;
  int start = 0;
  int build = 2000;
  int hang = 0;
  double step = 0;  ///< Past one site of a compiled program.
};

// A long search pays only where rule checks have sorted the failures out.
Effort effort_for(const Evidence& evidence) {
  if (!evidence.so_far.checks.empty()) return {};
  const auto language = evidence.runner.program.language;
  const auto bytes = static_cast<int>(evidence.failure.trial.on->input.size());
  return {.for_a_second = 375,
          .barren_rounds = 1,
          .round_of_builds = 0,
          .least_weight = 0.3,
          .builds_on_spec = false,
          .blames_partial = false,
          .run = (language == SourceLanguage::javascript ? 3 : 1) +
                 bytes / (is_script(language) ? 4000 : 40'000),
          .start = language == SourceLanguage::java ? 100 : 10 * run_cost(language),
          .build = 1000,  // so that the first few leave room for the quick edits
          .hang = is_script(language) ? 30 + bytes / 1000 : 0,  // others count their steps
          .step = language == SourceLanguage::java ? 4e-5 : 1e-5};
}

class Repair {
 public:
  explicit Repair(const Evidence& evidence)
      : evidence_(evidence),
        runner_(evidence.runner),
        outline_(evidence.outline()),
        failure_(evidence.failure.trial),
        mutants_(runner_, outline_),
        smoke_test_(mutants_),
        prover_(runner_, mutants_, evidence.so_far.telling_cases),
        effort_(effort_for(evidence)),
        budget_(effort_.for_a_second * std::min(evidence.options.study.count(), 3600.0)) {
    // A harness cannot vouch for an edit's time, nor hold a flood.
    if (failure_.verdict == Verdict::time_limit || failure_.verdict == Verdict::output_limit)
      prover_.run_for_real(failure_.on);
  }

  /// Returns false if the solution does not fail where its edits would run.
  bool start() {
    const Trials cases = smoke_cases(evidence_);
    smoke_test_.fill(cases);
    if (!smoke_test_.repeats_verdicts()) {  // it behaves so only as a contest runs it
      mutants_.give_up_harness();
      smoke_test_.fill(cases);
    }
    // Confined, a solution that writes elsewhere may crash where it did not.
    return smoke_test_.failures() > 0 &&
           (outline_.hazard.empty() || smoke_test_.finishes(0) || !failure_.finished());
  }

  void search() {
    constexpr std::size_t kMostRounds = 14;
    sort_mutants();
    const std::size_t first = first_failure();
    const auto try_builds = [&](std::size_t count) {
      sweep(std::span(slow_).first(std::min(slow_.size(), count)), {}, first);
    };
    // An edit with a build of its own changes a type or a size, so it needs a sign of such a fault.
    const Observations& known = evidence_.so_far.findings;
    const bool is_of_size =
        failure_.on->input.size() > kMostSmallBytes || has(known, Fact::integer_overflow);
    const bool may_be_of_size = is_of_size || has_large_numbers(*failure_.on) ||
                                !failure_.finished() || has(known, Fact::sanitizer_report) ||
                                effort_.builds_on_spec;
    if (is_of_size) try_builds(4);
    sweep(quick_, {}, first);
    if (has_large_numbers(*failure_.on) && (effort_.builds_on_spec || helpful_.empty()))
      try_builds(4);
    if (helpful_.empty()) extend_survivor(first);
    // Where there are two slips, most failures need both mended, and a few only one.
    for (std::size_t failure = first, round = 0; !is_over() && round < kMostRounds; ++round) {
      failure = failure_after(failure + 1, {});
      if (!extend_best(2) && failure >= smoke_test_.size()) break;
      if (helpful_.empty() && round == effort_.barren_rounds) break;
      if (failure < smoke_test_.size()) sweep(likely_, {}, failure);
      if (round == effort_.round_of_builds) try_builds(may_be_of_size ? 4 : 2);
    }
    for (const double half = budget_ / 2; !is_over() && budget_ > half;) {
      if (!extend_best(1) && !extend_survivor(first)) break;
    }
    if (may_be_of_size || !mutants_.is_quick({})) try_builds(slow_.size());
  }

  // The fix, and the lines of the best few edits, by what each of them was seen to do.
  Explanation finish() {
    if (has(evidence_.so_far.findings, Fact::unsteady)) return found_;  // it may mend by chance
    if (is_mended_but_slow_ && failure_.verdict != Verdict::time_limit)
      found_.findings.push_back({Fact::mended_but_slow});
    for (const Candidate& one : helpful_) {
      const int failures =
          static_cast<int>(std::count(one.is_right.begin(), one.is_right.end(), false)) -
          one.broken + one.mended;
      // An edit may make up for a fault elsewhere. So it must mend most failures, unless the rule
      // checks have narrowed those down without naming the mistake.
      const bool mends_most = one.mended >= kEnoughFailures && 4 * one.mended >= 3 * failures &&
                              one.weight >= effort_.least_weight;
      const bool mends_many = (effort_.blames_partial ? 3 * one.mended >= failures : mends_most) &&
                              evidence_.so_far.mistakes.empty() && !found_.fix;
      const bool is_clear_which = one.edits.size() <= 2;
      if (!one.is_flawless() && !(mends_many && is_clear_which && one.broken == 0)) continue;
      if (refuted_.contains(one.edits) || one.mended < kLeastMended) continue;
      if (found_.fix && all(fix_, [&](int edit) {
            return std::count(one.edits.begin(), one.edits.end(), edit) > 0;
          }))
        continue;  // the rest of it is needless
      std::set<int> lines;
      for (const Edit& edit : to_blame(runner_.source.text, mutants_.edits_of(one.edits)))
        lines.insert(edit.line);
      const Fact claim = lines.size() > 1         ? Fact::mends_with_others
                         : one.mended == failures ? Fact::mends_every_failure
                                                  : Fact::mends_failures;
      for (const int line : lines) {
        found_.suspects.push_back(
            {claim,
             {std::int64_t{one.mended}, std::int64_t{failures}, std::int64_t{std::ssize(lines)}},
             line});
      }
    }
    return found_;
  }

 private:
  [[nodiscard]] bool is_over() const { return is_settled_ || budget_ <= 0; }

  // Tries every second edit with the best first one that is left, if that mends so many failures.
  bool extend_best(int least_mended) {
    const Candidates left = those(helpful_, [&](const Candidate& one) {
      return !one.is_flawless() && one.mended >= least_mended && !extended_.contains(one.edits);
    });
    if (left.empty()) return false;
    // Many unlikely edits mend some failures by chance.
    const auto promise = [](const Candidate& one) {
      return std::max(1.0 * one.merit(), 0.5) * one.weight;
    };
    const Candidate& start =
        *std::max_element(left.begin(), left.end(),
                          [&](auto& one, auto& other) { return promise(one) < promise(other); });
    extended_.insert(start.edits);
    sweep(likely_, start.edits, failure_after(0, start.is_right));
    return true;
  }

  // The same with an edit that only gets it past its crash or its hang.
  bool extend_survivor(std::size_t failure) {
    const Candidates& all = smoke_test_.survivors();
    const auto next = std::find_if(all.begin(), all.end(), [&](const Candidate& one) {
      return extended_.insert(one.edits).second;
    });
    if (next == all.end()) return false;
    sweep(likely_, Variant(next->edits), failure);
    return true;
  }

  // While it reads or writes a file, an edit elsewhere is right only by chance.
  [[nodiscard]] bool may_matter(const Variant& edits) const {
    return all(evidence_.so_far.findings, [&](const Observation& finding) {
      return finding.fact != Fact::uses_files ||
             any(edits, [&](int edit) { return outline_.edits[edit].line == finding.line; });
    });
  }

  void sort_mutants() {
    const Observations& suspects = evidence_.so_far.suspects;
    const bool is_slow = is_just_slow(evidence_);
    for (const auto& [edits, weight, lines] : outline_.mutants) {
      const Edit& edit = outline_.edits[edits.front()];
      const bool is_quick = mutants_.is_quick(edits);
      if (!may_matter(edits)) continue;
      if (is_slow && !calls_another_function(runner_.source.text, edit)) continue;
      // One whose edits have sites, but not in the harness, has already failed to compile.
      const auto has_site = [&](int one) { return outline_.edits[one].site != kNoSite; };
      if (!is_quick && all(edits, has_site) && mutants_.is_quick({})) continue;
      const auto is_near = [&](int line) { return std::abs(line - suspects.front().line) <= 1; };
      const bool is_at_crash = (failure_.is_faulty() || evidence_.so_far.has_stuck_loop()) &&
                               !suspects.empty() && (is_near(edit.line) || any(lines, is_near));
      const bool may_reset = edits.size() == 1 && edit.range.begin == edit.range.end &&
                             has(evidence_.so_far.findings, Fact::state_carried);
      (is_quick ? quick_ : slow_)
          .push_back({edits, is_at_crash || may_reset ? 2 * weight : weight});
    }
    std::stable_sort(quick_.begin(), quick_.end(), is_better);
    likely_ = those(quick_, [&](auto& one) { return one.weight >= effort_.least_weight; });
    // Several of these at once cost no more than one, and what is not needed is trimmed.
    std::stable_sort(slow_.begin(), slow_.end(),
                     [](auto& one, auto& other) { return one.weight > other.weight; });
  }

  // Every edit is run on this one, so a light one is preferred.
  [[nodiscard]] std::size_t first_failure() const {
    const std::size_t first = failure_after(0, {});
    if (!smoke_test_.is_heavy(first) && !runner_.is_heavy(failure_)) return first;
    for (std::size_t at = first; at < smoke_test_.size(); at = failure_after(at + 1, {})) {
      if (!smoke_test_.is_heavy(at) && smoke_test_.finishes(at)) return at;
    }
    return first;
  }

  // The first case from `index` on that is still got wrong; by the solution, if nothing is known.
  [[nodiscard]] std::size_t failure_after(std::size_t index,
                                          const std::vector<bool>& is_right) const {
    const auto is_wrong = [&](std::size_t at) {
      return at < is_right.size() ? !is_right[at] : smoke_test_.is_failure(at);
    };
    while (index < smoke_test_.size() && !is_wrong(index)) ++index;
    return index;
  }

  // Tries each of `all`, on top of `start`, against one failure and then against the rest.
  void sweep(std::span<const Candidate> all, const Variant& start, std::size_t failure) {
    if (failure == smoke_test_.size() || all.empty()) return;
    const bool are_quick = mutants_.is_quick(all.front().edits);
    // Only the first sweep is likely to end early, and each batch starts the harness anew.
    std::size_t count = !are_quick ? 2 : std::exchange(has_swept_, true) ? 400 : 100;
    for (std::size_t done = 0; done < all.size() && !is_over();
         count = are_quick ? 2 * count : count) {
      runner_.progress(activity::kEditing, done, all.size());
      Candidates batch;
      // What is not scored when the clock strikes is lost.
      if (smoke_test_.is_heavy(failure)) count = std::min(count, kHeavyBatch);
      if (are_quick) count = std::min(count, 2 + static_cast<std::size_t>(budget_) / effort_.run);
      for (; done < all.size() && batch.size() < count; ++done) {
        Candidate one = all[done];
        if (!start.empty() && !mutants_.can_join(start, one.edits)) continue;
        if (!are_quick && !built_.insert(one.edits).second) continue;
        one.edits.insert(one.edits.begin(), start.begin(), start.end());
        if (!scored_.contains(one.edits)) batch.push_back(std::move(one));
      }
      budget_ -= static_cast<double>(batch.size()) * (are_quick ? effort_.run : effort_.build);
      batch = smoke_test_.passing(std::move(batch), failure);
      budget_ -= 6.0 * effort_.run * static_cast<double>(batch.size()) +
                 effort_.start * (batch.empty() ? 1 : 3);
      for (const Candidate& one : batch) scored_.insert(one.edits);
      smoke_test_.score(batch);
      const SmokeTest::Work work = smoke_test_.take_work();
      budget_ -= effort_.hang * work.hangs + effort_.step * static_cast<double>(work.steps);
      if (!start.empty()) batch = those(batch, &Candidate::is_flawless);
      for (Candidate& one : batch) {
        if (!start.empty()) extended_.insert(one.edits);
        helpful_.push_back(std::move(one));
      }
      prove_the_best();
    }
  }

  // Each case that refutes one joins the smoke test, and so may save the proofs of others.
  void prove_the_best() {
    while (!is_settled_) {
      std::stable_sort(helpful_.begin(), helpful_.end(), is_better);
      const auto best = std::find_if(helpful_.begin(), helpful_.end(), [&](const Candidate& one) {
        return one.is_flawless() && !refuted_.contains(one.edits);
      });
      if (best == helpful_.end()) return;
      runner_.progress(activity::kProving);
      const Variant edits = plainest(*best);
      const Proof proof = proof_of(edits);
      // A plainer one may be right but slow, where the edit that it stood for is in time.
      is_settled_ =
          proof.result == Proof::Result::accepted ||
          (proof.result != Proof::Result::refuted && (proof.passes_all || edits == best->edits));
      if (proof.result == Proof::Result::accepted) accept(edits, proof);
      is_mended_but_slow_ =
          is_settled_ && proof.result == Proof::Result::too_slow && best->mended >= kLeastMended;
      if (is_settled_) return;
      refuted_.insert(edits);
      if (!proof.refutation) continue;
      smoke_test_.add(proof.refutation);
      Candidates rescored = helpful_;  // so that a clock that strikes leaves the scores whole
      smoke_test_.score(rescored);
      helpful_ = std::move(rescored);
      if (any(helpful_, [&](auto& one) { return one.edits == edits && !one.is_flawless(); }))
        refuted_.erase(edits);
    }
  }

  // Luck is rare, but where one edit had it, so have the next few, and it is cheaper to see first.
  Proof proof_of(const Variant& variant) {
    if (has_met_luck_ && is_right_by_luck(variant)) return {Proof::Result::refuted};
    bool is_lucky = false;
    Proof proof = prover_.prove(
        variant, [&](std::string_view input) { return smoke_test_.has(input); },
        [&] { is_lucky = !has_met_luck_ && is_right_by_luck(variant); });
    if (!is_lucky || proof.result != Proof::Result::accepted) return proof;
    has_met_luck_ = true;
    return {Proof::Result::refuted};
  }

  // In C and C++, an edit that reads past an array may still give the right answers.
  [[nodiscard]] bool is_right_by_luck(const Variant& variant) const {
    if (has(evidence_.so_far.findings, Fact::sanitizer_report)) return false;  // it was no cleaner
    const Source source = mutants_.source_of(variant);
    const Runner patched{runner_.task, runner_.executor, runner_.progress,
                         source,       runner_.program,  runner_.limits};
    return Sanitized(patched).crash_on(*failure_.on).line > 0;
  }

  // Of edits that were made together, one may be enough. Where that takes too many builds, the
  // smallest of the other candidates among them are tried.
  [[nodiscard]] Candidates parts_of(const Variant& whole) const {
    constexpr std::size_t kMostBuilds = 6;
    Candidates parts;
    if (whole.size() == 1) return parts;
    if (mutants_.is_quick(whole) || whole.size() <= kMostBuilds) {
      for (const int edit : whole) parts.push_back({{edit}});
      return parts;
    }
    parts = those(slow_, [&](const Candidate& one) {
      return one.edits.size() > 1 && one.edits.size() < whole.size() &&
             std::find_first_of(one.edits.begin(), one.edits.end(), whole.begin(), whole.end()) !=
                 one.edits.end();
    });
    std::stable_sort(parts.begin(), parts.end(),
                     [](auto& one, auto& other) { return one.edits.size() < other.edits.size(); });
    parts.resize(std::min<std::size_t>(parts.size(), 4));
    return parts;
  }

  // An unlikely edit may work only by putting some code out of action. Then that code should go.
  // So should an `if` that an edit leaves idle.
  [[nodiscard]] Candidates removals_round(const Candidate& odd) const {
    constexpr double kLikely = 0.8;
    const std::string_view source = runner_.source.text;
    const auto removes = [&](const Edit& edit) {
      return edit.range.begin < edit.range.end &&
             (contains(edit.range.in(source), edit.text) || is_among(edit.text, "pass {}"));
    };
    const auto removes_a_branch = [&](const Edit& edit) {
      return edit.text.empty() && outline_.branches.contains(edit.range.begin);
    };
    const Edit& own = outline_.edits[odd.edits.front()];
    if (odd.edits.size() > 1 || own.range.begin == own.range.end) return {};
    return those(quick_, [&](const Candidate& one) {
      const Edit& edit = outline_.edits[one.edits.front()];
      return one.edits.size() == 1 && one.edits != odd.edits && edit.range.holds(own.range) &&
             (removes(own) ? removes_a_branch(edit) : odd.weight < kLikely && removes(edit));
    });
  }

  Variant plainest(const Candidate& whole) {
    Candidates parts = parts_of(whole.edits);
    append(parts, removals_round(whole));
    if (parts.empty()) return whole.edits;
    parts = smoke_test_.passing(std::move(parts), failure_after(0, {}));
    smoke_test_.score(parts);
    parts = those(parts, [&](const Candidate& one) {
      return one.is_flawless() && !refuted_.contains(one.edits);
    });
    return parts.empty() ? whole.edits : parts.front().edits;
  }

  void accept(const Variant& variant, const Proof& proof) {
    const std::int64_t cases = std::ssize(proof.passed);
    if (failure_.verdict == Verdict::time_limit &&
        !any(proof.passed, [](const auto& one) { return one.second->is_at_limits; }))
      found_.findings.push_back({Fact::fix_below_the_limits});
    fix_ = variant;
    const std::vector<Edit> edits = mutants_.edits_of(variant);
    found_.fix = {line_edits(runner_.source.text, edits), edited(runner_.source.text, edits)};
    const std::vector<LineEdit> at_fault =
        line_edits(runner_.source.text, to_blame(runner_.source.text, edits));
    const std::int64_t lines = std::ssize(at_fault);
    for (const LineEdit& one : at_fault)
      found_.suspects.push_back(
          {lines == 1 ? Fact::fixed_here : Fact::partly_fixed_here, {cases, lines}, one.line});
  }

  const Evidence& evidence_;
  const Runner& runner_;
  const Outline& outline_;
  const Trial& failure_;
  MutantRunner mutants_;
  SmokeTest smoke_test_;
  Prover prover_;
  Effort effort_;
  double budget_;
  bool has_swept_ = false;
  bool has_met_luck_ = false;

  Candidates quick_;
  Candidates likely_;   // those of them that are tried again, and in pairs
  Candidates slow_;     // each needs a build
  Candidates helpful_;  // those that mend failures, the best first
  std::set<Variant> built_;
  std::set<Variant> scored_;
  std::set<Variant> extended_;  // or pairs already
  std::set<Variant> refuted_;   // though the smoke test finds no flaw in them
  bool is_settled_ = false;     // there is a fix, or one that is right as far as can be told
  bool is_mended_but_slow_ = false;
  Variant fix_;
  Explanation found_;
};

}  // namespace

Explanation repair(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const Trial& failure = evidence.failure.trial;
  const Explanation& known = evidence.so_far;
  if (failure.passes() || evidence.options.parser == nullptr ||
      has(known.suspects, Fact::differs_here))
    return {};
  if (!Harness::suits(runner.program)) return {{{Fact::language_not_edited}}};
  const Outline& outline = evidence.outline();
  if (outline.is_too_large)
    return {
        {{Fact::too_large_to_edit, {kMostSourceBytes / 1000, kMostSyntaxNodes, kMostSyntaxDepth}}}};
  const bool may_be_sped_up = is_script(runner.program.language) && outline.hazard.empty() &&
                              failure.on->input.size() <= kMostSmallBytes;
  if ((is_just_slow(evidence) && !may_be_sped_up) || outline.mutants.empty()) return {};
  Explanation declined{{{Fact::edits_could_harm, {outline.hazard}}}};
  if (!outline.hazard.empty() && !runner.executor.confines()) return declined;
  if (outline.hazard.empty() && std::ssize(runner.task.study_plan()) < kLeastMended &&
      runner.task.extra_cases(1).empty())
    return {};  // there could be neither a proof nor a suspect

  runner.progress(activity::kEditing);
  Repair repair(evidence);
  if (!repair.start()) return outline.hazard.empty() ? Explanation{} : declined;
  try {
    repair.search();
  } catch (const OutOfTime&) {  // the edits that were scored in time are still evidence
  }
  return repair.finish();
}

}  // namespace gridmax::judge
