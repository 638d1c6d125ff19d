// A condition is chosen on some runs, and then put to fresh inputs that are made for it and against
// it, as in Alhazen (Kampmann and others, 2020).

#include <set>

#include "base/select.hpp"
#include "judge/explain/conditions/clauses.hpp"
#include "judge/explain/conditions/experiments.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/input/vary.hpp"

namespace gridmax::judge {
namespace {

struct Tally {
  bool is_of_a_corner = false;
  Condition::Count when{};
  Condition::Count otherwise{};

  void add(bool holds, const Trial& trial) {
    Condition::Count& count = holds ? when : otherwise;
    ++count.of;
    count.failed += trial.is_right() ? 0 : 1;
  }

  [[nodiscard]] bool is_sufficient() const { return when.of > 0 && when.failed == when.of; }
  [[nodiscard]] bool is_necessary() const { return otherwise.of > 0 && otherwise.failed == 0; }
  /// Whether so few fail with the clause that chance might spare the usual number of others.
  [[nodiscard]] bool is_faint() const { return 2 * when.failed < when.of; }
  /// How much more often it fails with the clause than without, and 1 more for each clean side.
  [[nodiscard]] double merit() const {
    if (when.of == 0 || otherwise.of == 0 || !(is_sufficient() || is_necessary())) return 0;
    const double gap = 1.0 * when.failed / when.of - 1.0 * otherwise.failed / otherwise.of;
    const double least_gap = !is_necessary() ? 0.75 : is_of_a_corner ? 0.2 : 0.5;
    return gap < least_gap ? 0 : gap + (is_sufficient() && is_necessary() ? 1 : 0);
  }
};

class ConditionSearch {
 public:
  ConditionSearch(const Evidence& evidence, format::Format format)
      : runner_(evidence.runner),
        failure_(evidence.failure.trial),
        experiments_(evidence),
        format_(std::move(format)) {
    record({failure_});
    record(evidence.all_trials());
    for (const Trial& trial : evidence.independent_trials()) add_seed(trial, seeds_);
    add_seed(failure_, near_seeds_);
  }

  Explanation finish() {
    constexpr int kMostTries = 4;
    if (seeds_.empty() || runs_.empty() || runs_.front().trial.on != failure_.on) return {};
    const auto anything = [](const Specimen& /*one*/) { return true; };
    std::vector<SharedCase> cases = fresh_cases(seeds_, anything, Needs::input, 40);
    append(cases, fresh_cases(near_seeds_, anything, Needs::input, 20));
    try_out(cases, Needs::input);
    Explanation found;
    for (int tries = 0; tries < kMostTries && found.conditions.size() < 2; ++tries) {
      const std::optional<Clause> clause = best_of(input_clauses(), found.conditions);
      if (!clause) break;
      if (auto condition = confirmed(*clause)) found.conditions.push_back(std::move(*condition));
      // Later runs may have broken what an earlier condition claimed.
      if (!found.conditions.empty() &&
          !(tally(claimed_.front().first).merit() >= claimed_.front().second)) {
        found.conditions.erase(found.conditions.begin());
        claimed_.erase(claimed_.begin());
      }
      if (!found.conditions.empty() &&
          found.conditions.back().claim.fact == Fact::fails_exactly_when)
        break;
    }
    if (found.conditions.size() == 2 && found.conditions[1].claim.fact == Fact::fails_exactly_when)
      found.conditions.erase(found.conditions.begin());
    const auto is_exact = [](auto& one) { return one.claim.fact == Fact::fails_exactly_when; };
    if (!any(found.conditions, is_exact) && failure_.finished()) add_line_condition(found);
    for (const Sighting& run : runs_) {
      found.telling_cases.push_back(run.trial.on);
      if (run.trial.is_faulty()) found.near_failures.push_back(run.trial);
    }
    return found;
  }

 private:
  struct Sighting {
    Trial trial;
    Specimen specimen;
  };
  struct Rulings {
    int allowed = 0;
    int refused = 0;
  };
  /// What must be known of a case to tell whether a clause holds of it.
  enum class Needs { input, answer, run };
  using Seeds = std::vector<std::pair<SharedCase, format::Document>>;  // a document views its input

  void add_line_condition(Explanation& found) {
    const Coverage* coverage = experiments_.coverage();
    if (coverage == nullptr) return;
    add_hits();
    if (runs_.front().specimen.hits.empty()) return;
    const std::vector<Probe>& probes = coverage->probes();
    const auto clause = best_of(line_clauses_for(probes, runs_.front().specimen.hits), {});
    const auto condition = clause ? confirmed(*clause) : std::nullopt;
    if (!condition) return;
    const bool is_exact = condition->claim.fact == Fact::fails_exactly_when;
    if (!found.conditions.empty() && tally(claimed_.front().first).merit() == 0)
      found.conditions.clear();
    found.conditions.resize(std::min<std::size_t>(found.conditions.size(), 1));
    found.conditions.insert(is_exact ? found.conditions.begin() : found.conditions.end(),
                            *condition);
    if (!clause->running) return;
    if (condition->claim.fact == Fact::fails_whenever)
      found.suspects.push_back({Fact::runs_only_in_failures, {*clause->running}, clause->line});
    if (!is_exact) return;
    found.suspects.push_back({Fact::runs_in_failures, {*clause->running}, clause->line});
    const int guard = std::find_if(probes.rbegin(), probes.rend(), [&](const Probe& one) {
                        return one.line == clause->line && one.kind != Probe::Kind::equality;
                      })->guard;
    if (guard != kNoProbe)
      found.suspects.push_back(
          {Fact::leads_to_line, {std::int64_t{clause->line}}, probes[guard].line});
  }

  void add_hits() {
    std::vector<SharedCase> cases;
    for (const Sighting& run : runs_) cases.push_back(run.trial.on);
    std::vector<Hits> hits = experiments_.hits_on(cases);
    for (std::size_t at = 0; at < hits.size(); ++at) runs_[at].specimen.hits = std::move(hits[at]);
  }

  void add_seed(const Trial& trial, Seeds& seeds) const {
    if (trial.on->input.size() > kMostBytesToVary || trial.on->effort > 4) return;
    if (auto document = format_.read(trial.on->input))
      seeds.emplace_back(trial.on, std::move(*document));
  }

  void record(const Trials& trials) {
    constexpr std::size_t kMostBytes = 100'000;
    for (const Trial& trial : trials) {
      if (!trial.on || trial.fault) continue;
      const auto document =
          trial.on->input.size() > kMostBytes ? std::nullopt : format_.read(trial.on->input);
      if (!document) unstudied_.push_back(trial);
      if (!document || !recorded_.insert(trial.on->input).second) continue;
      offered_.insert(trial.on->input);
      runs_.push_back({trial, {lists_of(format_, *document), trial.on->answer}});
    }
  }

  // An unusual input is unlike the problem's own. A validator that refuses nearly all of one kind
  // is asked about no more.
  [[nodiscard]] bool is_worth_asking(bool is_usual) const {
    if (is_usual) return usual_.refused < 300 + 15 * usual_.allowed;
    return failure_.on->validated && unusual_.refused < 40 * (1 + unusual_.allowed);
  }

  // New cases of which `wanted` holds. Where the input alone cannot tell, each try costs a run.
  std::vector<SharedCase> fresh_cases(const Seeds& seeds,
                                      const std::function<bool(const Specimen&)>& wanted,
                                      Needs needs, std::size_t count,
                                      std::optional<std::pair<int, int>> close = {}) {
    constexpr std::size_t kRarestOfUse = 64;  // one in so many
    if (experiments_.has_given_up()) return {};
    const bool needs_runs = needs != Needs::input;
    const std::size_t most_made = (needs_runs ? 2400 : 1200) / (4 + runner_.task.terms().case_cost);
    std::vector<SharedCase> cases;
    for (std::size_t made = 0, tries = 0;
         cases.size() < count && made < most_made && tries < 3000 && !seeds.empty();) {
      // At that rate it would find too few to confirm a line. A rare answer is worth the wait.
      if (needs == Needs::run && made >= kRarestOfUse * std::max<std::size_t>(cases.size(), 1))
        break;
      // Each batch may start a harness, so they grow where few inputs are of use.
      const std::size_t batch_size =
          std::max<std::size_t>(needs == Needs::run ? 48 : 16, std::min(made, most_made - made));
      std::vector<std::string> inputs;
      std::vector<Specimen> batch;
      std::vector<bool> are_usual;
      for (; batch.size() < batch_size && tries < 3000; ++tries) {
        runner_.executor.check_in();
        const auto& seed = seeds[random_.between(0, static_cast<int>(seeds.size()) - 1)].second;
        format::Document document = cornered(format_, seed, random_);
        if (close) bring_close(format_, document, *close, random_);
        Specimen specimen{lists_of(format_, document), ""};
        const bool is_usual = conforms(format_, document);
        if (!is_worth_asking(is_usual) || (!needs_runs && !wanted(specimen))) continue;
        std::string input = format_.write(document);
        if (!offered_.insert(input).second) continue;
        inputs.push_back(std::move(input));
        batch.push_back(std::move(specimen));
        are_usual.push_back(is_usual);
      }
      const std::vector<SharedCase> drafts =
          runner_.task.draft_cases(runner_.executor, std::move(inputs), *failure_.on);
      made += drafts.size();
      for (std::size_t at = 0; at < drafts.size(); ++at) {
        Rulings& rulings = are_usual[at] ? usual_ : unusual_;
        ++(drafts[at] ? rulings.allowed : rulings.refused);
      }
      append(cases, wanted_among(drafts, std::move(batch), wanted, needs, count - cases.size()));
    }
    return cases;
  }

  // At most `count`, with their answers. The reference is asked about no more than may be wanted.
  std::vector<SharedCase> wanted_among(const std::vector<SharedCase>& drafts,
                                       std::vector<Specimen> specimens,
                                       const std::function<bool(const Specimen&)>& wanted,
                                       Needs needs, std::size_t count) {
    std::vector<Hits> hits =
        needs == Needs::run ? experiments_.hits_on(drafts) : std::vector<Hits>{};
    std::vector<SharedCase> asked(drafts.size());
    for (std::size_t at = 0, room = needs == Needs::answer ? drafts.size() : count;
         at < drafts.size() && room > 0; ++at) {
      if (needs == Needs::run) specimens[at].hits = std::move(hits[at]);
      if (!drafts[at] ||
          (needs == Needs::run && (specimens[at].hits.empty() || !wanted(specimens[at]))))
        continue;
      asked[at] = drafts[at];
      --room;
    }
    asked = runner_.task.with_answers(runner_.executor, std::move(asked));
    std::vector<SharedCase> cases;
    for (std::size_t at = 0; at < asked.size() && cases.size() < count; ++at) {
      if (!asked[at]) continue;
      specimens[at].answer = asked[at]->answer;
      if (wanted(specimens[at])) cases.push_back(asked[at]);
    }
    return cases;
  }

  /// Returns how many it ran.
  std::size_t try_out(const std::vector<SharedCase>& cases, Needs needs) {
    const Trials trials = experiments_.run(cases);
    const std::size_t before = runs_.size();
    record(trials);
    if (needs == Needs::run) add_hits();
    for (const Trial& trial : trials) {
      if (trial.is_faulty() && !trial.fault) add_seed(trial, near_seeds_);
    }
    return runs_.size() - before;
  }

  static bool can_ask(const Clause& clause, const Sighting& run) {
    return clause.line == 0 || !run.specimen.hits.empty();
  }
  static bool holds(const Clause& clause, const Sighting& run) {
    return can_ask(clause, run) && clause.holds(run.specimen);
  }

  [[nodiscard]] Tally tally(const Clause& clause, std::size_t first = 0) const {
    Tally counts{clause.is_corner};
    for (const Sighting& run : std::span(runs_).subspan(first)) {
      // A failure whose lines are not known may be one without the clause.
      if (can_ask(clause, run) || !run.trial.is_right()) counts.add(holds(clause, run), run.trial);
    }
    return counts;
  }

  [[nodiscard]] std::vector<Clause> input_clauses() const {
    std::vector<Specimen> failures;
    for (const Sighting& run : runs_) {
      if (!run.trial.is_right()) failures.push_back(run.specimen);
    }
    const auto parts = parts_of(format_, format_.read(failure_.on->input).value());
    return clauses_for(parts, failures, failure_.mismatch);
  }

  [[nodiscard]] std::optional<Clause> best_of(std::vector<Clause> clauses,
                                              const std::vector<Condition>& known) const {
    std::optional<Clause> best;
    double most = 0;
    for (Clause& clause : clauses) {
      const double merit = tally(clause).merit();
      if (merit <= most || (clause.is_just_short && merit < 2) ||
          any(known, [&](auto& one) { return one.id == clause.id; }) ||
          (clause.line == 0 && tried_.contains(signature_of(clause))))
        continue;
      most = merit;
      best = std::move(clause);
    }
    return best;
  }

  // Which of the first runs it holds of. Two clauses with one signature say the same, as far as is
  // known.
  [[nodiscard]] std::vector<bool> signature_of(const Clause& clause) const {
    std::vector<bool> signature;
    for (const Sighting& run : std::span(runs_).first(signed_runs_))
      signature.push_back(holds(clause, run));
    return signature;
  }

  // Inputs for it come from cases that have nothing to do with the failure, so that "whenever" is
  // no accident of one input. Those against it come from failures too, which are likeliest to fail.
  std::optional<Condition> confirmed(const Clause& clause) {
    constexpr int kLeastEach = 10;
    constexpr int kLeastAgainstFaint = 90;
    if (tried_.empty()) signed_runs_ = runs_.size();
    tried_.insert(signature_of(clause));
    const Needs needs = clause.line > 0         ? Needs::run
                        : clause.id == "answer" ? Needs::answer
                                                : Needs::input;
    const std::size_t first = runs_.size();
    const std::size_t unrelated = try_out(fresh_cases(seeds_, clause.holds, needs, 24), needs);
    std::vector<SharedCase> cases = fresh_cases(near_seeds_, clause.holds, needs, 24 - unrelated);
    append(cases, fresh_cases(near_seeds_, std::not_fn(clause.holds), needs, 20));
    append(cases, fresh_cases(seeds_, std::not_fn(clause.holds), needs, 16));
    // A false comparison is likeliest to break where its numbers are close.
    if (clause.compared)
      append(cases,
             fresh_cases(near_seeds_, std::not_fn(clause.holds), needs, 20, clause.compared));
    try_out(cases, needs);
    if (const Tally so_far = tally(clause, first); so_far.is_faint() && so_far.merit() > 0) {
      cases = fresh_cases(near_seeds_, std::not_fn(clause.holds), needs, 40);
      append(cases, fresh_cases(seeds_, std::not_fn(clause.holds), needs, 80));
      try_out(cases, needs);
      if (tally(clause, first).otherwise.of < kLeastAgainstFaint) return std::nullopt;
    }
    if (clause.is_just_short && !is_met_at_its_edge(clause, needs)) return std::nullopt;

    Tally ever = tally(clause);
    for (const Trial& trial : unstudied_) {
      const auto document = format_.read(trial.on->input);
      if ((!document || clause.line > 0) && trial.is_right()) continue;
      ever.add(document && clause.line == 0 &&
                   clause.holds({lists_of(format_, *document), trial.on->answer}),
               trial);
    }
    Tally fresh = tally(clause, first);
    // Of a number or two, the clause may leave no other input.
    const bool is_exhausted =
        failure_.on->size.tokens <= 3 && unrelated < kLeastEach && needs == Needs::input;
    if (is_exhausted) fresh.when = ever.when;
    if (is_exhausted && fresh.otherwise.of < kLeastEach) fresh.otherwise = ever.otherwise;
    if (ever.merit() == 0 || fresh.merit() == 0 || fresh.otherwise.of < kLeastEach ||
        (fresh.when.of < kLeastEach && !is_exhausted))
      return std::nullopt;
    const bool is_sufficient = ever.is_sufficient() && (unrelated >= kLeastEach || is_exhausted);
    if (!is_sufficient && !ever.is_necessary()) return std::nullopt;
    const Fact claim = !is_sufficient        ? Fact::fails_only_when
                       : ever.is_necessary() ? Fact::fails_exactly_when
                                             : Fact::fails_whenever;
    if (claim != Fact::fails_exactly_when &&
        (clause.is_just_short || is_exhausted || is_matter_of_size(clause)))
      return std::nullopt;
    claimed_.emplace_back(clause, ever.merit() >= 2 ? 2 : 0.01);
    const auto example = [&](bool meets) {
      const auto found = std::find_if(runs_.begin(), runs_.end(), [&](const Sighting& run) {
        return can_ask(clause, run) && holds(clause, run) == meets && run.trial.is_right() != meets;
      });
      return found->trial.on->input;
    };
    return Condition{clause.id,     {claim, {clause.text}, clause.line},
                     fresh.when,    fresh.otherwise,
                     example(true), example(false)};
  }

  bool is_met_at_its_edge(const Clause& threshold, Needs needs) {
    const auto is_there = [&](const Sighting& run) {
      return threshold.is_just_short(run.specimen);
    };
    return any(runs_, is_there) ||
           try_out(fresh_cases(near_seeds_, threshold.is_just_short, needs, 3), needs) > 0;
  }

  // Whether it is false of little but tiny inputs, and so says only that those pass.
  [[nodiscard]] bool is_matter_of_size(const Clause& clause) const {
    std::size_t larger = 0;
    for (const Sighting& run : runs_) {
      if (!holds(clause, run) && run.trial.on->size.tokens >= failure_.on->size.tokens) ++larger;
    }
    return larger < 15;
  }

  const Runner& runner_;
  const Trial& failure_;
  Experiments experiments_;
  format::Format format_;
  Random random_{1};
  Seeds seeds_;
  Seeds near_seeds_;  // failures
  std::vector<Sighting> runs_;
  Trials
      unstudied_;  // too large to try every clause on, or of another format; they can still refute
  std::set<std::string_view> recorded_;
  std::set<std::string> offered_;
  std::set<std::vector<bool>> tried_;
  std::size_t signed_runs_ = 0;
  Rulings usual_;
  Rulings unusual_;
  std::vector<std::pair<Clause, double>> claimed_;  // each with the merit that its claim needs
};

bool is_next_to_never_right(const Trials& trials) {
  constexpr std::size_t kLeastRuns = 24;
  return trials.size() >= kLeastRuns && all(trials, &Trial::is_faulty);
}

// Then the time is better left to the search for a fix, which needs fewer runs to name a line.
bool is_too_slow_to_confirm(const Evidence& evidence) {
  constexpr int kRunsToConfirm = 150;
  constexpr double kShareOfStudy = 0.3;
  Trials trials = evidence.independent_trials();
  if (trials.empty()) return false;
  const auto median = trials.begin() + std::ssize(trials) / 2;
  std::nth_element(trials.begin(), median, trials.end(), [](auto& one, auto& other) {
    return one.outcome.cpu_time < other.outcome.cpu_time;
  });
  const Seconds needed =
      kRunsToConfirm * median->outcome.cpu_time / evidence.runner.executor.width();
  return evidence.runner.is_heavy(*median) && needed > kShareOfStudy * evidence.options.study;
}

}  // namespace

Explanation conditions(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  const Explanation& known = evidence.so_far;
  const bool has_cause =
      known.names_a_mistake() || known.has_trap() || has(known.findings, Fact::unsteady);
  if (!failure.fails_quickly() || has_cause || failure.on->input.size() > kMostBytesToVary)
    return {};
  if (is_next_to_never_right(evidence.all_trials()) || is_too_slow_to_confirm(evidence)) return {};
  auto format = evidence.runner.task.format_of(evidence.runner.executor, *failure.on);
  return format ? ConditionSearch(evidence, std::move(*format)).finish() : Explanation{};
}

}  // namespace gridmax::judge
