#include "judge/problem/inputs.hpp"

#include "base/formatted.hpp"
#include "base/hash.hpp"
#include "base/random.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/problem/oracle.hpp"
#include "judge/problem/own_limits.hpp"

namespace gridmax::judge {
namespace {

std::uint64_t hash_of(std::string_view input) { return hash_bytes(input.data(), input.size()); }

Fault refusal_fault(const Case& on, const std::string& file, const Tool& validator,
                    const Outcome& outcome) {
  return {file + " refused", on.origin,
          worded({"{0} refuses it ({1})", "{0}에서 거부했습니다({1})"}, validator.name(),
                 how_it_failed(outcome))};
}

}  // namespace

// Seeds fit in 31 bits, which any generator can read.
Inputs::Inputs(const ProblemSpec& spec, std::uint64_t seed)
    : spec_(spec),
      first_seed_(seed == 1 ? 0 : scramble(seed) >> 34),
      seconds_wasted_(spec.generators.size()) {
  for (const auto& one : spec.validators) validators_.emplace_back(one.source);
  for (const auto& one : spec.generators) {
    if (!one.is_fixed) seeded_.push_back(generators_.size());
    generators_.emplace_back(one.source);
  }
  for (const ProblemSpec::StoredCase& stored : spec.cases) {
    drafts_.emplace_back([this, &stored](Executor& executor) {
      return validated(executor, case_of(stored), stored.name);
    });
  }
  const std::size_t turns = seeded_.size();
  const std::size_t count = turns == 0 ? 0 : std::clamp<std::size_t>(100 * turns, 200, 400);
  for (std::size_t at = 0; at < count; ++at) {
    // A generator of large cases gets only a few turns.
    drafts_.emplace_back([this, at, turns, draft = seeded(at, at / turns + 1)](Executor& executor) {
      if (at < 20 * turns) return draft(executor);
      const SharedCase& opener = drafts_[spec_.cases.size() + at % turns](executor).on;
      return opener && opener->input.size() > 200'000 ? MadeCase{} : draft(executor);
    });
  }
  first_fixed_ = drafts_.size();
  for (std::size_t at = 0; at < generators_.size(); ++at) {
    if (spec.generators[at].is_fixed) drafts_.push_back(generated(at, 0));
  }
  if (spec.constraints) plan_from_limits(seed);
}

void Inputs::plan_from_limits(std::uint64_t seed) {
  from_limits_.emplace(*spec_.constraints, small_inputs(spec_));
  const bool grows = spec_.grows && spec_.limits_standing != ProblemSpec::Standing::drafted;
  std::vector<Draft> earlier(drafts_.begin(), drafts_.begin() + spec_.cases.size());
  const bool are_all_known = spec_.limits_standing != ProblemSpec::Standing::partly_stated;
  for (const constraints::Recipe& recipe : constraints::plan_recipes(seed, are_all_known)) {
    if (recipe.is_large() && !grows) continue;
    const auto rank = std::count_if(recipes_.begin(), recipes_.end(), [](const auto& one) {
      return one.size == constraints::kEndless;
    });
    recipes_.push_back(recipe);
    made_.emplace_back([earlier, rank, draft = made_by(recipe)](Executor& executor) {
      // Each of the largest takes a while, so the larger they are, the fewer styles are tried.
      constexpr std::ptrdiff_t kLeastStyles = 3;
      constexpr std::size_t kMostBytes = 5'000'000;
      if (rank >= kLeastStyles) {
        const SharedCase& first = earlier.end()[-rank](executor).on;
        if (first && first->input.size() * rank > kMostBytes) return MadeCase{};
      }
      const SharedCase& on = draft(executor).on;
      const auto is_same = [&](const Draft& other) {
        const SharedCase& before = other(executor).on;
        return before && before->input == on->input && before->is_at_limits >= on->is_at_limits;
      };
      return on && any(earlier, is_same) ? MadeCase{} : draft(executor);
    });
    earlier.push_back(made_.back());
  }
}

Draft Inputs::made_small(std::uint64_t number) const {
  return made_by(constraints::small_recipe(first_seed_ + number));
}

// That a validator refuses one is no fault of the problem's.
Draft Inputs::made_by(const constraints::Recipe& recipe) const {
  using enum ProblemSpec::Standing;
  return Draft([this, recipe](Executor& executor) -> MadeCase {
    executor.check_in();
    auto made = from_limits_->make(recipe);
    if (!made) return {};
    Case on{.input = std::move(made->input),
            .origin = worded(recipe.size == constraints::kEndless
                                 ? Phrase{"made by gridmax as large as it may be, with {0}",
                                          "gridmax가 가장 크게 만든 입력({0})"}
                                 : Phrase{"made by gridmax, with {0}", "gridmax가 만든 입력({0})"},
                             title_of(recipe)),
            .provenance = recipe.is_large() ? Provenance::grown : Provenance::problem,
            .is_at_limits = made->is_at_limits && spec_.limits_standing >= stated,
            .settings = usual_settings(),
            .is_guessed = spec_.limits_standing != given && spec_.limits_standing != none,
            .is_from_limits = true};
    if (refusal(executor, on)) return {};
    return {std::make_shared<const Case>(std::move(on))};
  });
}

std::vector<Tool> Inputs::seeded_generators() const {
  std::vector<Tool> tools;
  tools.reserve(seeded_.size());
  for (const std::size_t at : seeded_) tools.push_back(generators_[at]);
  return tools;
}

CaseSettings Inputs::usual_settings() const {
  return spec_.cases.empty() ? CaseSettings{} : spec_.cases.back().settings;
}

Draft Inputs::distinct(std::size_t draft) const {
  if (draft < spec_.cases.size() || is_fixed(draft)) return drafts_[draft];
  return Draft([this, draft](Executor& by) {
    const MadeCase& made = drafts_[draft](by);
    const auto is_same = [&](const Draft& other) {
      return other(by).on && other(by).on->input == made.on->input;
    };
    const auto first = drafts_.begin();
    return made.on && std::any_of(first + spec_.cases.size(), first + draft, is_same) ? MadeCase{}
                                                                                      : made;
  });
}

Draft Inputs::seeded(std::size_t turn, std::uint64_t number) {
  return generated(seeded_[turn % seeded_.size()], first_seed_ + number);
}

// A seed that fails costs only its own case, until the generator has wasted a minute on such seeds.
Draft Inputs::generated(std::size_t generator, std::uint64_t seed) {
  constexpr int kMostSecondsWasted = 60;
  return Draft([this, generator, seed](Executor& executor) -> MadeCase {
    const Tool& tool = generators_[generator];
    const auto& [source, is_fixed, answer] = spec_.generators[generator];
    const Text origin = verbatim(is_fixed ? source.name : formatted("{} {}", source.name, seed));
    if (tool.program(executor) == nullptr)
      return {{}, Fault{source.name, origin, tool.trouble(executor)}};
    if (seconds_wasted_[generator] >= kMostSecondsWasted) {
      return {{},
              Fault{source.name + " given up", origin,
                    worded({"{0} has hung or flooded on too many seeds",
                            "{0} 생성기가 멈추지 않은 시드가 너무 많습니다"},
                           tool.name())}};
    }
    Outcome outcome =
        executor.run(*tool.program(executor),
                     {"", kToolBounds, is_fixed ? Flags{} : Flags{std::to_string(seed)}});
    if (!outcome.succeeded()) {
      if (outcome.ending == Ending::out_of_time) seconds_wasted_[generator] += 20;
      if (outcome.ending == Ending::too_much_output) seconds_wasted_[generator] += 1;
      return {{},
              Fault{source.name, origin,
                    worded({"{0} fails ({1})", "{0} 생성기가 실패했습니다({1})"}, tool.name(),
                           how_it_failed(outcome))}};
    }
    return validated(executor,
                     {.input = replaced(std::move(outcome.output), "\r\n", "\n"),
                      .answer = answer ? answer() : "",
                      .origin = origin,
                      .has_stored_answer = answer != nullptr,
                      .settings = usual_settings()},
                     source.name);
  });
}

std::vector<std::string_view> Inputs::samples(Executor& executor, std::size_t more,
                                              bool wants_drafted) const {
  constexpr std::size_t kMostBytes = 20'000;
  std::vector<std::string_view> all;
  const std::size_t count = std::min(drafts_.size(), spec_.cases.size() + more);
  executor.for_each(count, [&](std::size_t at) { drafts_[at](executor); });
  for (const Draft& draft : std::span(drafts_).first(count)) {
    if (const SharedCase& on = draft(executor).on) all.emplace_back(on->input);
  }
  if (wants_drafted || spec_.limits_standing != ProblemSpec::Standing::drafted) {
    // From all through the small ones, since the first are the tiniest.
    for (std::size_t at = 0; at < made_.size(); at += 1 + made_.size() / (more + 1)) {
      if (!recipes_[at].is_large() && made_[at](executor).on)
        all.emplace_back(made_[at](executor).on->input);
    }
  }
  std::stable_sort(all.begin(), all.end(),
                   [](auto one, auto other) { return one.size() < other.size(); });
  while (all.size() > 3 && all.back().size() > kMostBytes) all.pop_back();
  return all;
}

std::optional<std::pair<const Tool*, Outcome>> Inputs::refusal(Executor& executor, const Case& on,
                                                               Recall recall) const {
  constexpr int kKattisAccepts = 42;
  for (std::size_t at = 0; at < validators_.size(); ++at) {
    const Tool& tool = validators_[at];
    const auto& by_name = on.settings.validator_flags;
    const auto flags = by_name.find(by_name.contains(tool.stem()) ? tool.stem() : "");
    Run run = on.run(kToolBounds);
    if (flags != by_name.end())
      run.arguments.insert(run.arguments.begin(), flags->second.begin(), flags->second.end());
    run.recall = recall;
    Outcome outcome = executor.run(tool.required(executor), run);
    if (outcome.is_recalled) {
      const std::lock_guard lock(mutex_);
      recalled_.insert(hash_of(on.input));
    }
    const bool accepts = outcome.succeeded()
                             ? spec_.validators[at].accepts_with_zero
                             : outcome.ending == Ending::exited && outcome.status == kKattisAccepts;
    if (!accepts) return std::pair(&tool, std::move(outcome));
  }
  return std::nullopt;
}

std::optional<std::string> Inputs::objection(Executor& executor, const Case& on) const {
  using enum ProblemSpec::Standing;
  const ProblemSpec::Standing standing = spec_.limits_standing;
  if (spec_.constraints && (standing > drafted || (standing == drafted && on.is_guessed))) {
    if (auto reason = constraints::objection(*spec_.constraints, on.input)) return reason->english;
  }
  const auto refused = refusal(executor, on);
  return refused ? std::optional(first_words(refused->second)) : std::nullopt;
}

std::optional<std::string> Inputs::usual_objection(Executor& executor,
                                                   const std::string& input) const {
  const std::uint64_t key = hash_of(input);
  std::unique_lock lock(mutex_);
  if (const auto known = rulings_.find(key); known != rulings_.end()) return known->second;
  lock.unlock();
  auto ruling = objection(executor, {.input = input, .settings = usual_settings()});
  lock.lock();
  return rulings_[key] = std::move(ruling);
}

// An editor may have left out the last line end.
MadeCase Inputs::validated(Executor& executor, Case on, const std::string& file) const {
  const bool lacks_end = !on.input.empty() && !on.input.ends_with('\n');
  if (lacks_end) on.input += '\n';
  if (spec_.limits_standing == ProblemSpec::Standing::given) {
    if (const auto reason = constraints::objection(*spec_.constraints, on.input)) {
      return {{},
              Fault{file + " outside", on.origin,
                    worded({"the limits refuse it ({0})", "제한에 맞지 않습니다({0})"}, *reason)}};
    }
  }
  auto refused = refusal(executor, on);
  if (refused && lacks_end) {
    on.input.pop_back();
    refused = refusal(executor, on);
  }
  if (!refused) return {std::make_shared<const Case>(std::move(on))};
  return {{}, refusal_fault(on, file, *refused->first, refused->second)};
}

std::optional<Fault> Inputs::doubt_ruling(Executor& executor, const Case& on) const {
  std::unique_lock lock(mutex_);
  if (!recalled_.contains(hash_of(on.input))) return std::nullopt;
  lock.unlock();
  const auto refused = refusal(executor, on, Recall::checked);
  if (!refused) return std::nullopt;
  return refusal_fault(on, "recalled", *refused->first, refused->second);
}

}  // namespace gridmax::judge
