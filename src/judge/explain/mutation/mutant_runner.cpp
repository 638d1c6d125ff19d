#include "judge/explain/mutation/mutant_runner.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/select.hpp"

namespace gridmax::judge {

MutantRunner::MutantRunner(const Runner& runner, const Outline& outline)
    : runner_(runner), outline_(outline) {
  if (!Harness::suits(runner.program) ||
      (runner.source.driver && runner.source.driver->needs_lengths))
    return;
  if (is_script(runner.program.language)) {
    harness_.emplace(runner.harness_for(runner.source));
  } else if (!outline.sites.empty()) {
    build_schemata();
  }
  if (harness_ && !harness_->is_built()) harness_.reset();
}

// One error may hide another, so it may take a few rounds.
void MutantRunner::build_schemata() {
  constexpr int kMostBuilds = 5;
  schemata_.emplace(runner_.source.text, outline_,
                    runner_.program.language == SourceLanguage::java);
  Source all = runner_.source;
  for (int builds = 0; builds < kMostBuilds; ++builds) {
    all.text = schemata_->text();
    harness_.emplace(runner_.harness_for(all));
    if (harness_->is_built() || !schemata_->drop_at(harness_->error_lines())) return;
  }
}

bool MutantRunner::is_quick(const Variant& variant) const {
  if (!harness_ || harness_->interprets()) return harness_.has_value();
  return all(variant, [&](int edit) {
    return schemata_->holds(edit) &&
           !any(variant, [&](int other) { return other != edit && clash(edit, other); });
  });
}

// A site runs one edit at a time, and then none of those in the sites within it.
bool MutantRunner::clash(int one, int other) const {
  const auto reach = [&](int edit) {
    const Edit& it = outline_.edits[edit];
    return it.site == kNoSite ? it.range : outline_.sites[it.site].range;
  };
  return reach(one) == reach(other) || reach(one).overlaps(reach(other));
}

// Java that the schemata do not hold gets a harness of its own.
bool MutantRunner::runs_in_bulk(const Variant& variant) const {
  return is_quick(variant) ||
         (trusts_harnesses_ && runner_.program.language == SourceLanguage::java);
}

bool MutantRunner::is_faithful(const Variant& variant) const {
  return is_quick(variant) ? harness_->is_faithful() : runs_in_bulk(variant);
}

bool MutantRunner::can_join(const Variant& one, const Variant& other) const {
  return is_quick(one) && is_quick(other) && !any(one, [&](int first) {
           return any(other, [&](int second) { return clash(first, second); });
         });
}

std::vector<Edit> MutantRunner::edits_of(const Variant& variant) const {
  std::vector<Edit> edits;
  for (const int edit : variant) edits.push_back(outline_.edits[edit]);
  return edits;
}

Source MutantRunner::source_of(const Variant& variant) const {
  Source mutant = rebuilt(runner_.source, runner_.program, BuildMode::mutant);
  mutant.text = edited(mutant.text, edits_of(variant));
  return mutant;
}

const MutantRunner::OwnBuilds& MutantRunner::own_builds(const Variant& variant) {
  const OwnBuilds unmade{
      Lazy<Program>([this, variant] { return runner_.executor.build(source_of(variant)); }),
      Lazy<Harness>([this, variant] { return runner_.harness_for(source_of(variant)); })};
  const std::lock_guard lock(mutex_);
  return builds_.try_emplace(variant, unmade).first->second;
}

std::string MutantRunner::spelled(const Variant& variant) const {
  if (harness_->interprets()) return source_of(variant).whole_text();
  std::string switches;
  for (const int edit : variant) switches += formatted("{} {} ", outline_.edits[edit].site, edit);
  return switches;
}

std::vector<MutantRunner::Mark> MutantRunner::run(std::span<const Request> requests) {
  std::map<const Variant*, std::string> spellings;
  std::vector<Job> jobs;
  std::vector<std::size_t> quick;
  std::vector<std::size_t> slow;
  for (std::size_t at = 0; at < requests.size(); ++at) {
    const auto& [variant, on, budget] = requests[at];
    if (!is_quick(*variant)) {
      slow.push_back(at);
      continue;
    }
    if (!spellings.contains(variant)) spellings[variant] = spelled(*variant);
    jobs.push_back(on->job(spellings[variant], budget));
    quick.push_back(at);
  }
  std::vector<Mark> marks(requests.size());
  const std::vector<Reply> replies = jobs.empty() ? std::vector<Reply>{} : harness_->run(jobs);
  runner_.for_each(replies.size(), [&](std::size_t at) {
    marks[quick[at]] = mark_of(requests[quick[at]].on, replies[at]);
  });
  runner_.for_each(slow.size(),
                   [&](std::size_t at) { marks[slow[at]] = run_alone(requests[slow[at]]); });
  return marks;
}

std::vector<MutantRunner::Mark> MutantRunner::run_unedited(std::span<const SharedCase> cases,
                                                           Cost budget) {
  const Variant itself;
  std::vector<Request> requests;
  requests.reserve(cases.size());
  for (const SharedCase& on : cases) requests.push_back({&itself, on, budget});
  return run(requests);
}

std::vector<MutantRunner::Mark> MutantRunner::run_in_bulk(const Variant& variant,
                                                          std::span<const SharedCase> cases,
                                                          Cost budget) {
  std::vector<Mark> marks(cases.size());
  // Switches stop a hang soon, but slow Java down by more than a build takes on many cases.
  constexpr std::size_t kCasesLikeABuild = 40;
  const bool wants_own = runner_.program.language == SourceLanguage::java &&
                         (!is_quick(variant) || cases.size() > kCasesLikeABuild);
  const Harness& harness = wants_own ? harness_of(variant) : harness_.value();
  const std::string spelling = wants_own ? "" : spelled(variant);
  std::vector<Job> jobs;
  jobs.reserve(cases.size());
  for (const SharedCase& on : cases) jobs.push_back(on->job(spelling, budget));
  const std::vector<Reply> replies = harness.run(jobs);
  runner_.for_each(cases.size(),
                   [&](std::size_t at) { marks[at] = mark_of(cases[at], replies[at]); });
  return marks;
}

MutantRunner::Mark MutantRunner::mark_of(const SharedCase& on, const Reply& reply) {
  return {reply.ending, reply.cost,
          reply.ending == Reply::Ending::finished && is_right(on, reply.output)};
}

MutantRunner::Mark MutantRunner::run_alone(const Request& request) {
  constexpr Seconds kTimeToStart{0.3};
  if (runs_in_bulk(*request.variant)) {
    if (!harness_of(*request.variant).is_built()) return {Reply::Ending::crashed};
    return run_in_bulk(*request.variant, {&request.on, 1}, request.budget).front();
  }
  const Program& program = program_of(*request.variant);
  if (!program.built) return {Reply::Ending::crashed};
  const Outcome outcome = runner_.executor.run(
      program, request.on->run(runner_.bounds(*request.on, request.budget.time + kTimeToStart)));
  if (outcome.ending == Ending::out_of_time) return {Reply::Ending::over_budget};
  if (!outcome.succeeded()) return {Reply::Ending::crashed};
  return {Reply::Ending::finished, {outcome.cpu_time}, is_right(request.on, outcome.output)};
}

bool MutantRunner::is_right(const SharedCase& on, const std::string& output) {
  constexpr std::size_t kMostBytesKept = 1000;
  if (output.size() > kMostBytesKept) return runner_.accepts(*on, output);
  std::unique_lock lock(mutex_);
  if (const auto known = verdicts_.find({on, output}); known != verdicts_.end())
    return known->second;
  lock.unlock();
  const bool accepted = runner_.accepts(*on, output);
  lock.lock();
  return verdicts_[{on, output}] = accepted;
}

}  // namespace gridmax::judge
