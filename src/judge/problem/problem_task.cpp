#include "judge/problem/problem_task.hpp"

#include "base/random.hpp"
#include "base/refuse.hpp"
#include "base/stopwatch.hpp"
#include "judge/input/learn.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostSampleBytes = 20'000;
constexpr std::size_t kCasesToShrinkBy = 24;
constexpr std::size_t kCasesToGrowFrom = 120;
constexpr std::uint64_t kSeedsInASeries = 1000;
constexpr std::size_t kSpares = 80;

Text origin_of(const format::Blueprint& blueprint) {
  constexpr auto kStyles =
      std::to_array<Phrase>({{"usual values", "평범한 값"},
                             {"random values", "무작위 값"},
                             {"the highest values", "가장 큰 값"},
                             {"the lowest values", "가장 작은 값"},
                             {"rising values", "오름차순 값"},
                             {"falling values", "내림차순 값"},
                             {"extreme values", "양 끝의 값"},
                             {"rows of the problem's own cases", "문제의 케이스에서 가져온 줄"}});
  return worded({"grown by gridmax, with {0}", "gridmax가 키운 입력({0})"},
                kStyles.at(static_cast<std::size_t>(blueprint.style)));
}

}  // namespace

ProblemTask::ProblemTask(ProblemSpec problem, Executor& executor, Choices choices)
    : problem_(std::move(problem)),
      choices_(std::move(choices)),
      jury_(problem_, executor, choices_.limits),
      model_(problem_.cases.empty() ? nullptr : &problem_.cases.back()),
      format_([this] {
        const auto all = samples(kCasesToGrowFrom);
        return format::study_samples(format::learn_grammar(all), all);
      }),
      blueprints_([this] {
        const format::Format& format = format_();
        const Deadline deadline(Seconds(20));
        return format::plan_growth(format, validator(), [&] { return deadline.has_passed(); });
      }) {
  plan_stored_cases();
  plan_generated_cases();
  const auto is_left = [](const PlannedCase& one) { return one.make() != nullptr; };
  const auto& needed = generated_.empty() ? plan_ : generated_;
  if (std::none_of(needed.begin(), needed.end(), is_left)) {
    Text reasons;
    for (const Text& one : take_warnings())
      reasons = worded({"{0}\n{1}", "{0}\n{1}"}, reasons, one);
    throw error(generated_.empty()
                    ? Phrase{"{0}: none of its cases can be used{1}",
                             "{0}: 쓸 수 있는 케이스가 없습니다{1}"}
                    : Phrase{"{0}: none of its generators' cases can be used{1}",
                             "{0}: 생성기가 만든 케이스 중 쓸 수 있는 것이 없습니다{1}"},
                printable(problem_.name), reasons);
  }
  if (choices_.grows && jury_.has_validator() && jury_.has_reference()) plan_grown_cases();
}

void ProblemTask::plan_stored_cases() {
  for (const ProblemSpec::StoredCase& stored : problem_.cases) {
    drafts_.emplace_back([this, &stored] {
      return validated(
          {stored.input(), stored.name, verbatim(stored.name), stored.answer, &stored});
    });
    plan_.push_back(planned(drafts_.back(), 0));
  }
}

// The generators take turns. Those that write one case are for large ones, and so come last.
void ProblemTask::plan_generated_cases() {
  std::vector<std::size_t> fixed;
  for (std::size_t at = 0; at < problem_.generators.size(); ++at)
    (problem_.generators[at].is_fixed ? fixed : seeded_).push_back(at);
  const std::size_t count =
      seeded_.empty() ? 0 : std::clamp<std::size_t>(100 * seeded_.size(), 200, 400);
  const std::size_t first = drafts_.size();
  for (std::size_t at = 0; at < count; ++at) {
    const LazyDraft draft = generated(seeded_[at % seeded_.size()], at / seeded_.size() + 1);
    // A generator of large cases gets only a few turns.
    drafts_.emplace_back([this, draft, at, opener = first + at % seeded_.size()] {
      const auto is_large = [](const auto& one) { return one && one->input.size() > 200'000; };
      return at >= 20 * seeded_.size() && is_large(drafts_[opener]()) ? std::nullopt : draft();
    });
    generated_.push_back(planned(drafts_.back(), drafts_.size() - 1));
  }
  for (const std::size_t generator : fixed) {
    generated_.push_back(planned(generated(generator, 0), 0));
    generated_.back().is_large = true;
  }
  plan_.insert(plan_.end(), generated_.begin(), generated_.end());
}

void ProblemTask::plan_grown_cases() {
  for (std::size_t at = 0; at < format::kMostBlueprints; ++at) {
    plan_.push_back(lazily({}, [this, at]() -> SharedCase {
      if (at >= blueprints_().size()) return nullptr;
      const format::Blueprint& blueprint = blueprints_()[at];
      auto input = format::realise(format_(), blueprint, validator());
      return input ? own_case(std::move(*input), origin_of(blueprint), Maker::grower) : nullptr;
    }));
    plan_.back().is_large = true;
  }
}

// Seeds fit in 31 bits, which any generator can read.
ProblemTask::LazyDraft ProblemTask::generated(std::size_t generator, std::uint64_t number) {
  const std::uint64_t seed = number + (choices_.seed == 1 ? 0 : scramble(choices_.seed) >> 34);
  return LazyDraft([this, generator, seed]() -> std::optional<Draft> {
    const auto& [source, is_fixed, answer] = problem_.generators[generator];
    auto input = jury_.generate(generator, seed);
    if (!input) return std::nullopt;
    return validated({std::move(*input), source.name,
                      verbatim(is_fixed ? source.name : formatted("{} {}", source.name, seed)),
                      answer, model_});
  });
}

// An editor may have left out the last line end.
std::optional<ProblemTask::Draft> ProblemTask::validated(Draft draft) {
  const bool lacks_end = !draft.input.empty() && !draft.input.ends_with('\n');
  if (lacks_end && !jury_.refusal(draft.input + '\n', draft.like)) {
    draft.input += '\n';
  } else if (const auto refusal = jury_.refusal(draft.input, draft.like)) {
    drop(draft.file, draft.origin, *refusal);
    return std::nullopt;
  }
  return draft;
}

// It is left out if it is one of the `earlier` drafts again.
PlannedCase ProblemTask::planned(LazyDraft lazy, std::size_t earlier) {
  return lazily({}, [this, lazy = std::move(lazy), earlier]() -> SharedCase {
    const std::optional<Draft>& draft = lazy();
    const auto is_same = [&](const LazyDraft& other) {
      return other() && other()->input == draft->input;
    };
    const auto others = std::span(drafts_).first(earlier);
    if (!draft || std::any_of(others.begin() + std::min(earlier, problem_.cases.size()),
                              others.end(), is_same))
      return nullptr;
    Case made{.input = draft->input,
              .answer = draft->answer ? draft->answer() : "",
              .origin = draft->origin,
              .validated = jury_.has_validator(),
              .has_stored_answer = draft->answer != nullptr,
              .checker_flags =
                  draft->like == nullptr ? ProblemSpec::Flags{} : draft->like->checker_flags};
    if (const auto fault = jury_.settle(made)) {
      drop(draft->file, draft->origin, *fault);
      return nullptr;
    }
    return std::make_shared<const Case>(std::move(made));
  });
}

void ProblemTask::drop(const std::string& file, const Text& origin, const Text& reason) {
  jury_.warn(file, worded({"the case {0} is dropped, since {1}", "케이스를 뺍니다({0}). {1}"},
                          printable(origin.english), reason));
}

format::Validator ProblemTask::validator() {
  return [this](const std::string& input) -> std::optional<std::string> {
    const auto refusal = jury_.refusal(input, model_);
    return refusal ? std::optional(refusal->english) : std::nullopt;
  };
}

SharedCase ProblemTask::own_case(std::string input, const Text& origin, Maker maker) {
  Case made{.input = std::move(input),
            .answer = "",
            .origin = origin,
            .validated = jury_.has_validator(),
            .maker = maker,
            .checker_flags = model_ == nullptr ? ProblemSpec::Flags{} : model_->checker_flags};
  return jury_.settle(made) ? nullptr : std::make_shared<const Case>(std::move(made));
}

SharedCase ProblemTask::make_case(std::string input, const Text& origin) {
  return jury_.refusal(input, model_) ? nullptr
                                      : own_case(std::move(input), origin, Maker::shrinker);
}

// With no generator, they are made in the likeness of the stored cases.
std::vector<PlannedCase> ProblemTask::spares(int series) {
  std::vector<PlannedCase> all;
  if (series == 0 && !seeded_.empty()) return {generated_.begin(), generated_.begin() + kSpares};
  for (std::size_t at = 0; at < kSpares; ++at) {
    const std::uint64_t number = series * kSeedsInASeries + at;
    if (!seeded_.empty()) {
      all.push_back(planned(generated(seeded_[at % seeded_.size()], number), 0));
    } else if (series > 0 && jury_.has_validator() && jury_.has_reference()) {
      all.push_back(lazily({}, [this, number]() -> SharedCase {
        format::Blueprint blueprint = format::blueprint_of(format_());
        blueprint.seed = number;
        auto input = format::compose(format_(), blueprint);
        return input ? make_case(std::move(*input), origin_of(blueprint)) : nullptr;
      }));
    }
  }
  return all;
}

std::optional<Mismatch> ProblemTask::mismatch(const Case& on, std::string_view output) {
  auto found = jury_.check(on, output);
  if (!found || !problem_.needs_checker || problem_.checker) return found;
  throw error({"{0} has more than one right answer, but no checker, and the output on {1} is not "
               "the reference's. Give --checker or --tolerance",
               "{0} 문제는 정답이 여러 개인데 채점기가 없고, {1}에서 출력이 정답 코드와 다릅니다. "
               "--checker나 --tolerance 옵션을 주세요"},
              printable(problem_.name), on.origin);
}

bool ProblemTask::vouches_for(const Case& on) {
  // A stored answer may be only a hint for the checker.
  if (problem_.checker && !on.has_stored_answer && jury_.check(on, on.answer)) {
    if (!on.is_ours()) {
      drop(problem_.checker->name, on.origin,
           worded({"{0} rejects the reference's own answer",
                   "{0}에서 정답 코드의 답을 오답으로 판정합니다"},
                  printable(problem_.checker->name)));
    }
    return false;
  }
  return !on.is_ours() || jury_.is_sound_on(on);
}

std::vector<std::string_view> ProblemTask::samples(std::size_t cases) const {
  std::vector<std::string_view> all;
  const std::size_t count = std::min(drafts_.size(), problem_.cases.size() + cases);
  for (const LazyDraft& draft : std::span(drafts_).first(count)) {
    if (draft()) all.emplace_back(draft()->input);
  }
  std::stable_sort(all.begin(), all.end(),
                   [](auto one, auto other) { return one.size() < other.size(); });
  while (all.size() > 3 && all.back().size() > kMostSampleBytes) all.pop_back();
  return all;
}

std::optional<format::Format> ProblemTask::format_of(const Case& on) {
  if (!jury_.has_reference()) return std::nullopt;
  const bool needs_all = on.is_ours() || !jury_.has_validator();
  std::vector<std::string_view> all = samples(needs_all ? kCasesToGrowFrom : kCasesToShrinkBy);
  if (on.input.size() <= kMostSampleBytes && !on.is_ours()) all.emplace_back(on.input);
  format::Grammar grammar = format::learn_grammar(all);
  all.emplace_back(on.input);
  if (!format::parse(grammar, on.input)) grammar = format::learn_grammar(all);
  return format::study_samples(std::move(grammar), all);
}

}  // namespace gridmax::judge
