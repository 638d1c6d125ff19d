#include "judge/problem/problem_task.hpp"

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/function/c_driver.hpp"
#include "judge/function/values.hpp"
#include "judge/input/empty_words.hpp"
#include "judge/input/false_ends.hpp"
#include "judge/input/hard_searches.hpp"
#include "judge/input/learn.hpp"
#include "judge/input/vary.hpp"
#include "judge/problem/own_limits.hpp"
#include "judge/problem/stretch.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kCasesToShrinkBy = 24;
constexpr std::size_t kCasesToGrowFrom = 120;

Text origin_of(const format::Blueprint& blueprint) {
  constexpr auto kStyles = std::to_array<Phrase>(
      {{"usual values", "평범한 값"},
       {"random values", "무작위 값"},
       {"the highest values", "가장 큰 값"},
       {"the lowest values", "가장 작은 값"},
       {"rising values", "오름차순 값"},
       {"falling values", "내림차순 값"},
       {"extreme values", "양 끝의 값"},
       {"rows of the problem's own cases", "문제의 케이스에서 가져온 줄"},
       {"the values nearest to 0", "0에 가장 가까운 값"},
       {"values that rise along a winding path", "구불구불한 길을 따라 커지는 값"},
       {"values that fall along a winding path", "구불구불한 길을 따라 작아지는 값"},
       {"the highest values along one path", "한 줄로 이어진 경로와 가장 큰 값"},
       {"one path through the vertices in a random order", "정점을 무작위 순서로 이은 경로"},
       {"one letter to each diagonal", "대각선마다 같은 글자"},
       {"a winding corridor between high values", "큰 값 사이로 난 구불구불한 통로"},
       {"a winding corridor between low values", "작은 값 사이로 난 구불구불한 통로"},
       {"one letter and one sign", "글자 하나와 기호 하나"}});
  return worded({"grown by gridmax, with {0}", "gridmax가 키운 입력({0})"},
                kStyles.at(static_cast<std::size_t>(blueprint.style)));
}

Fault lack_of_arguments(const Case& on, std::int64_t count) {
  return {"no arguments", on.origin,
          worded({"it is not one JSON value on a line for each of the {0} parameter<s>",
                  "매개변수 {0}개의 값이 한 줄에 하나씩 JSON으로 적혀 있지 않습니다"},
                 count)};
}

Fault lack_of_answer(const Case& on) {
  return {"no answer", on.origin,
          worded({"it has no answer, and there is no reference that works",
                  "답 파일도 없고 실행할 수 있는 정답 코드도 없습니다"})};
}

Draft with_one_opinion(const Draft& draft) {
  return Draft([draft](Executor& by) {
    MadeCase made = draft(by);
    if (!made.on) return made;
    Case on = *made.on;
    on.has_one_opinion = true;
    return MadeCase{std::make_shared<const Case>(std::move(on))};
  });
}

}  // namespace

ProblemTask::ProblemTask(ProblemSpec spec, Executor& executor, const Options& options)
    : spec_(with_settled_limits(std::move(spec))),
      options_(options),
      format_([this](Executor& by) {
        const auto all = inputs_.samples(by, kCasesToGrowFrom);
        if (spec_.function) return function::format_of(all, spec_.function->parameters);
        return format::study_samples(format::learn_grammar(all, validator(by)), all);
      }),
      ranges_([this](Executor& by) { return format::find_ranges(format_(by), validator(by)); }),
      growth_([this](Executor& by) {
        if (!ranges_(by)) return format::Growth{};
        return format::plan_growth(format_(by), *ranges_(by), validator(by),
                                   1'000'000'000 / validators_slowness());
      }) {
  spec_.terms.stored_cases = spec_.cases.size();
  build_tools(executor);
  if (spec_.time_limit_from && !options.time_limit) settle_time_limit(executor);
  for (std::size_t at = 0; at < inputs_.drafts().size(); ++at) {
    const auto make = [this, at](Executor& by) { return answered(by, inputs_.distinct(at)(by)); };
    plan_.push_back(planned(make, inputs_.is_fixed(at)));
  }
  if (makes_own_cases() && !spec_.terms.has_given_cases) plan_own_cases();
  if (spec_.grows && can_make_cases()) plan_growth();
  plan_study();
}

void ProblemTask::plan_growth() {
  plan_grown(format::kMostFalseEnds, false,
             worded({"made by gridmax, with a line that is nearly the closing one",
                     "gridmax가 만든 입력(끝을 알리는 줄과 비슷한 줄)"}),
             [this](Executor& by) {
               return those(
                   format::with_false_ends(format_(by), inputs_.samples(by, kCasesToGrowFrom)),
                   std::not_fn(validator(by)));
             });
  plan_tiny();
  for (std::size_t at = 0; at < format::kMostBlueprints; ++at) {
    const auto make = [this, at](Executor& by) {
      return at < growth_(by).plan.size() ? answered(by, grown(by, growth_(by).plan[at]))
                                          : MadeCase{};
    };
    plan_.push_back(planned(make, true));
  }
  if (spec_.function) return;
  plan_grown(format::kMostHardSearches, true,
             worded({"grown by gridmax, with a text that is slow to search",
                     "gridmax가 키운 입력(탐색이 오래 걸리는 문자열)"}),
             [this](Executor& by) {
               return format::hard_searches(inputs_.samples(by, kCasesToGrowFrom), validator(by));
             });
  plan_stretched();
}

void ProblemTask::plan_tiny() {
  const Lazy<std::vector<std::string>, Executor&> inputs([this](Executor& by) {
    return format::tiny_inputs(format_(by), ranges_(by), inputs_.samples(by, kCasesToGrowFrom),
                               validator(by), options_.seed,
                               3 * format::kMostTinyInputs / validators_slowness());
  });
  const Text origin =
      worded({"made by gridmax as a small corner case", "gridmax가 만든 작은 경계 케이스"});
  std::vector<Draft> drafts;
  drafts.reserve(format::kMostTinyInputs);
  for (std::size_t at = 0; at < format::kMostTinyInputs; ++at) {
    drafts.emplace_back([this, inputs, origin, at](Executor& by) -> MadeCase {
      if (at >= inputs(by).size()) return {};
      Case on = *grown_case(inputs(by)[at], origin).on;
      on.is_small = true;
      return {std::make_shared<const Case>(std::move(on))};
    });
  }
  append(plan_, in_batches(drafts, &ProblemTask::answered));
}

// Against one that is compiled.
int ProblemTask::validators_slowness() const {
  return run_cost(inputs_.validators().front().source().language) / 2;
}

void ProblemTask::plan_stretched() {
  for (const Tool& generator : inputs_.seeded_generators()) {
    const std::optional<Tool> copy = stretchable(generator.source());
    if (!copy) continue;
    return plan_grown(kMostStretched, true,
                      worded({"grown by gridmax, with larger sizes in {0}",
                              "gridmax가 키운 입력({0}의 크기를 늘림)"},
                             generator.name()),
                      [this, copy = *copy](Executor& by) -> std::vector<std::string> {
                        if (!growth_(by).lacks_a_rule) return {};
                        return stretched_inputs(by, copy, validator(by),
                                                format::sizes_of(format_(by)).tests(),
                                                options_.seed);
                      });
  }
}

void ProblemTask::plan_grown(std::size_t most, bool are_large, const Text& origin,
                             std::function<std::vector<std::string>(Executor&)> make_inputs) {
  const Lazy<std::vector<std::string>, Executor&> inputs(std::move(make_inputs));
  for (std::size_t at = 0; at < most; ++at) {
    const auto make = [this, inputs, origin, at](Executor& by) {
      return at < inputs(by).size() ? answered(by, grown_case(inputs(by)[at], origin)) : MadeCase{};
    };
    plan_.push_back(planned(make, are_large));
  }
}

void ProblemTask::plan_study() {
  std::vector<Draft> seeded;
  for (std::size_t at = spec_.cases.size(); at < inputs_.drafts().size() && !inputs_.is_fixed(at);
       ++at)
    seeded.push_back(with_one_opinion(inputs_.distinct(at)));
  const std::vector<PlannedCase> cases = in_batches(seeded, &ProblemTask::answered);
  study_plan_ = plan_;
  std::copy(cases.begin(), cases.end(), study_plan_.begin() + spec_.cases.size());
}

void ProblemTask::plan_own_cases() {
  constexpr std::uint64_t kChangedSamples = 100;
  std::vector<Draft> small;
  std::vector<PlannedCase> large;
  for (std::uint64_t at = 0; !inputs_.has_limits() && at < kChangedSamples; ++at)
    small.push_back(own_small_draft(at));
  for (std::size_t at = 0; at < inputs_.made().size(); ++at) {
    const auto make = [this, at](Executor& by) {
      constexpr int kMostLargeHangs = 2;
      return hangs_[1] < kMostLargeHangs ? answered_own(by, inputs_.made()[at](by)) : MadeCase{};
    };
    if (inputs_.recipe(at).is_large()) {
      large.push_back(planned(make, true));
    } else {
      small.push_back(inputs_.made()[at]);
    }
  }
  append(plan_, own_small_ = in_batches(small, &ProblemTask::answered_own));
  append(plan_, large);
  for (PlannedCase& one : std::span(plan_).subspan(inputs_.drafts().size()))
    one.is_doubtful = !inputs_.has_validator();
}

Draft ProblemTask::own_small_draft(std::uint64_t number) {
  if (inputs_.has_limits()) return inputs_.made_small(number);
  return Draft([this, number](Executor& by) { return changed_sample(by, number); });
}

std::vector<PlannedCase> ProblemTask::in_batches(const std::vector<Draft>& drafts,
                                                 Answering answering) {
  constexpr std::size_t kBatch = 40;
  std::vector<PlannedCase> cases;
  for (auto first = drafts.begin(); first != drafts.end();) {
    const auto last = first + std::min<std::size_t>(kBatch, drafts.end() - first);
    const Lazy<bool, Executor&> batch([this, own = std::vector(first, last)](Executor& by) {
      std::vector<SharedCase> made;
      made.reserve(own.size());
      for (const Draft& draft : own) made.push_back(draft(by).on);
      if (hangs_[0] == 0) oracle_.answer_ahead(by, made);
      return true;
    });
    for (; first != last; ++first) {
      cases.push_back(planned([this, batch, answering, draft = *first](Executor& by) {
        if (const SharedCase& on = draft(by).on; on && oracle_.gains_by_batches(by, *on)) batch(by);
        return (this->*answering)(by, draft(by));
      }));
    }
  }
  return cases;
}

// For a layout that no limits text can give.
MadeCase ProblemTask::changed_sample(Executor& executor, std::uint64_t number) {
  const format::Format& format = format_(executor);
  const std::vector<std::string_view> samples = inputs_.samples(executor, 0);
  Random random(options_.seed * 1'000'003 + number);
  const auto sample = samples.empty() ? std::nullopt : format.read(random.pick(samples));
  if (!sample) return {};
  const format::Document changed = format::cornered(format, *sample, random);
  std::string input = format.write(changed);
  if (!conforms(format, changed) || std::count(samples.begin(), samples.end(), input) > 0)
    return {};
  return {std::make_shared<const Case>(
      Case{.input = std::move(input),
           .origin = worded({"made by gridmax from a sample", "gridmax가 예제를 바꿔 만든 입력"}),
           .settings = inputs_.usual_settings(),
           .is_guessed = true})};
}

// A reference that fails on a doubtful input is likely right to, so nothing is said of that.
MadeCase ProblemTask::answered_own(Executor& executor, const MadeCase& draft) {
  constexpr int kMostSmallHangs = 8;
  if (!draft.on || hangs_[0] >= kMostSmallHangs) return {};
  MadeCase made = answered(executor, draft);
  if (made.fault && made.fault->reference_ending == Ending::out_of_time)
    ++hangs_[draft.on->is_ours() ? 1 : 0];
  return made.fault && !inputs_.has_validator() ? MadeCase{} : made;
}

// Only what may refuse the whole problem is waited for. Cores that it leaves idle start on the
// rest.
void ProblemTask::build_tools(Executor& executor) {
  spec_.terms.found_references = oracle_.try_those_beside(executor, spec_.warnings);
  std::vector<Tool> required = inputs_.validators();
  append(required, checker_.tools());
  for (const auto& tools : {required, oracle_.always_asked()}) {
    for (const Tool& tool : tools) spec_.terms.case_cost += run_cost(tool.source().language);
  }
  append(required, oracle_.named());
  const auto takes_a_core = [](const Tool& tool) { return !is_script(tool.source().language); };
  std::vector<Tool> tools = those(required, takes_a_core);
  const std::size_t width = executor.width();
  const std::size_t whole_rounds = (tools.size() + width - 1) / width * width;
  append(tools, those(tools_for_a_failure(executor), takes_a_core));
  const std::size_t count = std::min(tools.size(), whole_rounds);
  executor.for_each(count, [&](std::size_t at) { tools[at].program(executor); });
  for (const Tool& tool : required) tool.required(executor);
}

// The slowest to build come first, so that no core is left with one of those at the end.
std::vector<Tool> ProblemTask::tools_for_a_failure(const Executor& executor) const {
  std::vector<Tool> tools = inputs_.seeded_generators();
  if (const auto sanitized = oracle_.first_sanitized(); sanitized && executor.has_sanitizers())
    tools.push_back(*sanitized);
  append(tools, oracle_.always_asked());
  return tools;
}

std::vector<Text> ProblemTask::warnings() const {
  std::vector<Text> warnings = spec_.warnings;
  for (const Tool& tool : oracle_.always_asked()) {
    if (const auto trouble = tool.known_trouble()) warnings.push_back(*trouble);
  }
  return warnings;
}

void ProblemTask::settle_time_limit(Executor& executor) {
  std::vector<Case> cases;
  for (const auto& stored : spec_.cases) cases.push_back(case_of(stored));
  Allowance& allowance = spec_.terms.allowance;
  if (const auto slowest = oracle_.slowest_on(executor, cases))
    allowance.native_time = allowance.other_time = spec_.time_limit_from(*slowest);
}

Source ProblemTask::prepared(Source source) const {
  if (spec_.prepare && source.command.empty()) spec_.prepare(source);
  return source;
}

// What a case's arguments and files say of its input is not known, so none is made beside those.
bool ProblemTask::can_answer_new_cases() const {
  return !oracle_.is_empty() && all(spec_.cases, [](const auto& one) {
    return one.settings.arguments.empty() && one.settings.files.empty();
  });
}

bool ProblemTask::can_make_cases() const {
  return inputs_.has_validator() && !inputs_.has_limits() && can_answer_new_cases();
}

bool ProblemTask::makes_own_cases() const {
  return can_answer_new_cases() &&
         (inputs_.has_limits() || spec_.limits_standing == ProblemSpec::Standing::drafted);
}

MadeCase ProblemTask::answered(Executor& executor, Case on) {
  on.size = size_of_text(on.input);
  if (spec_.function) {
    const std::size_t count = spec_.function->parameters.size();
    auto arguments = function::arguments_in(on.input);
    if (!arguments || (count > 0 && arguments->count != count))
      return {{}, lack_of_arguments(on, count)};
    on.input = std::move(arguments->text);
    on.size = {.tokens = arguments->tokens};
  }
  on.is_small |= (!on.is_ours() || on.provenance == Provenance::remembered) &&
                 on.input.size() <= kMostSmallBytes;
  on.validated = inputs_.has_validator();
  // Where there is no input, there is none larger.
  on.is_at_limits |= on.input.empty() && inputs_.drafts().size() == 1 && on.settings.files.empty();
  if (auto fault = oracle_.answer(executor, on)) return {{}, std::move(fault)};
  if (!on.has_answer && (on.is_ours() || on.is_guessed)) return {{}, lack_of_answer(on)};
  if (on.is_guessed && spec_.function &&
      (trimmed(on.answer) == "null" || trimmed(on.answer) == "undefined")) {
    return {{},
            Fault{"returns nothing", on.origin,
                  worded({"the reference returns nothing on it",
                          "정답 코드가 아무것도 반환하지 않습니다"}),
                  Ending::exited}};
  }
  if (std::string lengths = spec_.function ? function::lengths_in(on.answer) : ""; !lengths.empty())
    on.settings.files = {{std::string(function::kLengthsFile), std::move(lengths)}};
  return {std::make_shared<const Case>(std::move(on))};
}

MadeCase ProblemTask::answered(Executor& executor, const MadeCase& draft) {
  return draft.on ? answered(executor, *draft.on) : draft;
}

MadeCase ProblemTask::grown(Executor& executor, const format::Blueprint& blueprint) {
  auto input = format::realise(format_(executor), blueprint, validator(executor));
  return input ? grown_case(std::move(*input), origin_of(blueprint), blueprint) : MadeCase{};
}

MadeCase ProblemTask::grown_case(std::string input, Text origin,
                                 const format::Blueprint& blueprint) const {
  return {std::make_shared<const Case>(Case{.input = std::move(input),
                                            .origin = std::move(origin),
                                            .provenance = Provenance::grown,
                                            .is_at_limits = blueprint.is_at_limits,
                                            .is_crowded = blueprint.is_crowded,
                                            .settings = inputs_.usual_settings()})};
}

format::Validator ProblemTask::validator(Executor& executor) const {
  if (!inputs_.has_validator() && spec_.limits_standing != ProblemSpec::Standing::partly_stated)
    return nullptr;
  return [this, &executor](const std::string& input) {
    return inputs_.usual_objection(executor, input);
  };
}

SharedCase ProblemTask::draft_like(Executor& executor, std::string input, const Case& like,
                                   bool is_experiment) const {
  Case made{.input = std::move(input),
            .origin = like.origin,
            .provenance = Provenance::shrunk,
            .settings = like.settings,
            .is_guessed = like.is_guessed,
            .has_one_opinion = true,
            .is_experiment = is_experiment};
  return inputs_.objection(executor, made) ? nullptr : std::make_shared<Case>(std::move(made));
}

SharedCase ProblemTask::make_case(Executor& executor, std::string input, const Case& like) {
  return answered(executor, MadeCase{draft_like(executor, std::move(input), like, false)}).on;
}

std::vector<SharedCase> ProblemTask::draft_cases(Executor& executor,
                                                 std::vector<std::string> inputs,
                                                 const Case& like) {
  std::vector<SharedCase> cases(inputs.size());
  executor.for_each(cases.size(), [&](std::size_t at) {
    cases[at] = draft_like(executor, std::move(inputs[at]), like, true);
  });
  return cases;
}

std::vector<SharedCase> ProblemTask::with_answers(Executor& executor,
                                                  std::vector<SharedCase> cases) {
  if (can_answer_new_cases()) oracle_.answer_ahead(executor, cases);
  executor.for_each(cases.size(), [&](std::size_t at) {
    cases[at] = answered(executor, MadeCase{cases[at]}).on;
  });
  return cases;
}

MadeCase ProblemTask::given_case(Executor& executor, Case on) {
  // A disagreement would end a test that has surer cases still to come.
  if (on.is_guessed && (!inputs_.has_limits() || !spec_.generators.empty())) return {};
  on.settings = inputs_.usual_settings();
  if (!trimmed(on.input).empty() && !on.input.ends_with('\n')) on.input += '\n';
  if (const auto reason = inputs_.objection(executor, on))
    return {{}, Fault{std::string(kNotAllowed), on.origin, verbatim(*reason)}};
  for (const ProblemSpec::StoredCase& stored : spec_.cases) {
    if (!oracle_.is_empty() || !stored.answer || words(stored.input()) != words(on.input)) continue;
    on.answer = stored.answer();
    on.has_stored_answer = true;
    on.settings = stored.settings;
  }
  return answered(executor, std::move(on));
}

// A generator may keep to a corner of what is allowed, so later series have cases of our own too.
std::vector<PlannedCase> ProblemTask::extra_cases(int series) {
  constexpr std::size_t kCount = 80;
  constexpr std::uint64_t kSeedsInASeries = 1000;
  const auto first_seeded = study_plan_.begin() + spec_.cases.size();
  if (series == 0 && !inputs_.has_seeds()) return own_small_;
  if (series == 0) return {first_seeded, first_seeded + kCount};
  std::vector<Draft> drafts;
  std::vector<Draft> own;
  for (std::size_t at = 0; at < kCount; ++at) {
    const std::uint64_t number = series * kSeedsInASeries + at;
    if (makes_own_cases() && (!inputs_.has_seeds() || at % 4 == 3)) {
      own.push_back(with_one_opinion(own_small_draft(number)));
    } else if (can_make_cases() && (!inputs_.has_seeds() || (spec_.grows && at % 4 == 3))) {
      drafts.push_back(with_one_opinion(Draft([this, number](Executor& by) {
        return ranges_(by) ? grown(by, format::varied(format_(by), *ranges_(by), number))
                           : MadeCase{};
      })));
    } else if (inputs_.has_seeds()) {
      drafts.push_back(with_one_opinion(inputs_.seeded(at - at / 4, number)));
    }
  }
  std::vector<PlannedCase> cases = in_batches(drafts, &ProblemTask::answered);
  append(cases, in_batches(own, &ProblemTask::answered_own));
  return cases;
}

std::optional<format::Format> ProblemTask::format_of(Executor& executor, const Case& on) {
  constexpr std::size_t kMostBytesToLearnFrom = 20'000;
  if (oracle_.is_empty()) return std::nullopt;
  const bool needs_all = on.is_ours() || !inputs_.has_validator();
  auto all =
      inputs_.samples(executor, needs_all ? kCasesToGrowFrom : kCasesToShrinkBy, on.is_guessed);
  if (spec_.function) {
    all.emplace_back(on.input);
    return function::format_of(all, spec_.function->parameters);
  }
  if (on.input.size() <= kMostBytesToLearnFrom && !on.is_ours()) all.emplace_back(on.input);
  format::Grammar grammar = format::learn_grammar(all, validator(executor));
  all.emplace_back(on.input);
  if (!format::parse(grammar, on.input)) grammar = format::learn_grammar(all, validator(executor));
  return format::study_samples(std::move(grammar), all);
}

bool ProblemTask::are_varied(Executor& executor, std::span<const SharedCase> cases) {
  std::vector<std::string_view> inputs;
  for (const SharedCase& on : cases) inputs.emplace_back(on->input);
  return format::are_varied(format_(executor), inputs, validator(executor));
}

Ruling ProblemTask::check(Executor& executor, const Case& on, std::string_view output) {
  if (!on.has_answer) return {{}, lack_of_answer(on)};
  Ruling ruling = checker_.check(executor, on, output);
  if (!ruling.mismatch || checker_.can_tell()) return ruling;
  throw error({"{0} has more than one right answer, but no checker, and the output on {1} is not "
               "the reference's. Give --checker or --tolerance",
               "{0} 문제는 정답이 여러 개인데 채점기가 없고, {1}에서 출력이 정답 코드와 다릅니다. "
               "--checker나 --tolerance 옵션을 주세요"},
              printable(spec_.name), on.origin);
}

std::optional<Fault> ProblemTask::doubt(Executor& executor, const Case& on) {
  if (auto fault = inputs_.doubt_ruling(executor, on)) return fault;
  // A stored answer may be only a hint for the checker.
  if (on.has_stored_answer || !on.has_answer) return std::nullopt;
  if (auto fault = oracle_.doubt_shortcuts(executor, on)) return fault;
  if (trimmed_right(on.answer).empty()) require_an_answer(executor);
  if (!checker_.tools().empty() && !checker_.check(executor, on, on.answer).accepts()) {
    return Fault{"own answer", on.origin,
                 worded({"{0} rejects the reference's own answer",
                         "{0}에서 정답 코드의 답을 오답으로 판정합니다"},
                        checker_.tools().front().name())};
  }
  if (auto fault = doubt_empty_word(executor, on)) return fault;
  return oracle_.doubt(executor, on);
}

std::optional<Fault> ProblemTask::doubt_empty_word(Executor& executor, const Case& on) {
  auto closed_up = spec_.function ? std::nullopt : format::without_blank_lines(on.input);
  if (!closed_up || !format::has_empty_word(format_(executor), on.input)) return std::nullopt;
  Case without = on;
  without.input = std::move(*closed_up);
  if (!oracle_.all_give_answer(executor, without) || !skips_blank_line(executor, on))
    return std::nullopt;
  return Fault{
      "empty word", on.origin,
      worded({"a line there has an empty word, which the reference passes over, as `cin` does",
              "빈 문자열인 줄이 있는데 정답 코드가 `cin`처럼 그 줄을 건너뜁니다"})};
}

// One answer may stay the same by chance, as where two words may change places.
bool ProblemTask::skips_blank_line(Executor& executor, const Case& like) {
  constexpr std::size_t kWitnesses = 8;
  return all(std::span(plan_).first(std::min(plan_.size(), kWitnesses)),
             [&](const PlannedCase& one) {
               const SharedCase on = one.is_large ? nullptr : one.make(executor).on;
               if (!on || format::without_blank_lines(on->input)) return true;
               Case spaced = *on;
               spaced.input = format::with_blank_line(on->input, like.input);
               return oracle_.all_give_answer(executor, spaced);
             });
}

std::optional<Fault> ProblemTask::doubt_wrapped(Executor& executor, const Case& on) {
  if (!may_have_wrapped(on) || !oracle_.overflows(executor, on) || always_overflows_(executor) ||
      oracle_.survives_saturation(executor, on))
    return std::nullopt;
  return overflow_fault(on);
}

// Nearly every int that has wrapped round has seven digits or more.
bool ProblemTask::may_have_wrapped(const Case& on) const {
  constexpr std::size_t kLeastDigits = 7;
  return !on.is_doubtful() && !on.has_stored_answer && has_digits_in_a_row(on.answer, kLeastDigits);
}

// Then it most likely does no harm, as in a hash.
bool ProblemTask::overflows_on_the_least_answer(Executor& executor) {
  constexpr std::size_t kWitnesses = 24;
  SharedCase least;
  for (const PlannedCase& one : std::span(plan_).first(std::min(plan_.size(), kWitnesses))) {
    const SharedCase on = one.is_large ? nullptr : one.make(executor).on;
    if (!on || on->provenance == Provenance::grown) continue;
    if (on->has_answer && (!least || on->answer.size() < least->answer.size())) least = on;
  }
  return !least || oracle_.overflows(executor, *least);
}

// A statement may leave a promise unsaid. A reference that crashes on small cases gives that away.
std::vector<Text> ProblemTask::unchecked(Executor& executor, const Case& on) {
  constexpr std::size_t kWitnesses = 24;
  if (!on.is_guessed) return {};
  if (!on.validated) return spec_.unchecked;
  if (!inputs_.validators().empty()) return {};
  std::vector<PlannedCase> witnesses;
  for (std::size_t at = 0; at < std::min(2 * kWitnesses, own_small_.size()); at += 2)
    witnesses.push_back(own_small_[at]);
  executor.for_each(witnesses.size(), [&](std::size_t at) { witnesses[at].make(executor); });
  for (const PlannedCase& one : witnesses) {
    const std::optional<Fault>& fault = one.make(executor).fault;
    if (!fault || !fault->reference_ending) continue;
    return {worded({"There may be a limit that the statement leaves unsaid: on an input that keeps "
                    "the others, {0}.",
                    "문제에 적히지 않은 제한이 있을 수 있습니다. 적힌 제한을 지킨 입력에서: {0}."},
                   fault->reason)};
  }
  return {};
}

void ProblemTask::require_an_answer(Executor& executor) const {
  if (any(plan_, [&](const PlannedCase& one) {
        const SharedCase& on = one.make(executor).on;
        return on && (on->has_stored_answer || !trimmed_right(on->answer).empty());
      }))
    return;
  throw error(
      {"{0}: the references print nothing on any case. Each must be a whole program, "
       "which reads standard input and prints the answer",
       "{0}: 정답 코드가 어느 케이스에서도 아무것도 출력하지 않습니다. 표준 입력을 읽고 답을 "
       "출력하는 온전한 프로그램이어야 합니다"},
      printable(spec_.name));
}

void ProblemTask::confirm_pass(Executor& executor) {
  const std::size_t first = spec_.generators.empty() ? 0 : spec_.cases.size();
  const std::size_t last =
      inputs_.drafts().size() + (inputs_.has_validator() ? own_small_.size() : 0);
  std::vector<Fault> faults;
  for (const PlannedCase& one : std::span(plan_).subspan(first, last - first)) {
    const MadeCase& made = one.make(executor);
    if (made.on && made.on->has_answer) return require_an_answer(executor);
    if (made.on || made.fault) faults.push_back(made.on ? lack_of_answer(*made.on) : *made.fault);
  }
  std::vector<Text> reasons = warnings();
  append(reasons, warnings_of(faults));
  Text message =
      worded(spec_.generators.empty()
                 ? Phrase{"{0}: none of its cases can be used", "{0}: 쓸 수 있는 케이스가 없습니다"}
             : oracle_.is_empty() ? Phrase{"{0} has a generator, but no reference to answer its "
                                           "cases; give one with --reference",
                                           "{0}: 생성기는 있지만 답을 구할 정답 코드가 없습니다. "
                                           "--reference 옵션으로 알려 주세요"}
                                  : Phrase{"{0}: none of its generators' cases can be used",
                                           "{0}: 생성기가 만든 케이스 중 쓸 수 있는 것이 없습니다"},
             printable(spec_.name));
  for (const Text& one : reasons) message = worded({"{0}\n{1}", "{0}\n{1}"}, message, one);
  throw Error(message);
}

Text ProblemTask::why_limits_are_unreached() {
  if (!inputs_.has_validator()) {
    return worded(
        {"Not all of the limits are known, so inputs of gridmax's making give no verdict. "
         "`gridmax limits` prints what is known; mend that, and give it with --limits.",
         "제한을 다 알지는 못해서 gridmax가 만든 입력으로는 판정하지 않습니다. `gridmax limits` "
         "명령의 출력을 고쳐서 --limits 옵션으로 알려 주세요."});
  }
  if (hangs_[0] + hangs_[1] > 0) {
    return worded(
        {"The reference is too slow for the largest cases. Give a faster one with --reference.",
         "가장 큰 케이스에서는 정답 코드가 너무 느립니다. 더 빠른 정답 코드를 --reference 옵션으로 "
         "알려 주세요."});
  }
  return worded(
      {"No case that was judged has every size at its most: gridmax makes up to 4 million "
       "values in a list, and the reference must cope with them. Give a generator of the "
       "largest cases with --generator.",
       "모든 크기가 최대인 케이스는 채점하지 못했습니다. gridmax는 배열 하나에 값을 400만 개까지 "
       "만들고, 정답 코드가 그 입력을 풀 수 있어야 합니다. 가장 큰 케이스를 만드는 생성기를 "
       "--generator 옵션으로 알려 주세요."});
}

Text ProblemTask::why_not_at_limits(Executor& executor) {
  if (spec_.limits_standing == ProblemSpec::Standing::partly_stated && !oracle_.is_empty())
    return why_limits_are_unreached();
  if (!inputs_.has_validator() && (!spec_.function || !oracle_.is_empty())) {
    return worded(
        {"With no validator, the limits are not known. Give one with --validator, or give the "
         "limits with --limits.",
         "검증기가 없어서 입력의 한계를 알 수 없습니다. --validator나 --limits 옵션으로 알려 "
         "주세요."});
  }
  if (oracle_.is_empty()) {
    return worded({"With no reference, new cases get no answer. Give one with --reference.",
                   "정답 코드가 없어서 새 케이스의 답을 구할 수 없습니다. --reference 옵션으로 "
                   "알려 주세요."});
  }
  if (!spec_.grows) return worded({"Leave out --no-grow.", "--no-grow 옵션을 빼세요."});
  if (inputs_.has_limits()) return why_limits_are_unreached();
  using enum format::Growth::Reach;
  const format::Growth::Reach reach = can_make_cases() ? growth_(executor).reach : unknown;
  if (reach == limits && any(growth_(executor).plan, [](auto& one) { return one.is_crowded; })) {
    return worded({"The one case with as many tests as the validator allows could not be judged.",
                   "검증기가 허용하는 만큼 테스트를 넣은 케이스는 채점하지 못했습니다."});
  }
  if (reach == limits) {
    return worded(
        {"The largest cases were set aside, as a warning says. Another reference "
         "(--reference) or checker (--checker) may cope with them.",
         "경고에 적힌 대로 가장 큰 케이스는 채점하지 못했습니다. 다른 정답 코드(--reference)나 "
         "채점기(--checker)로는 될 수도 있습니다."});
  }
  return worded(
      {"{0} Give a generator of the largest cases with --generator.",
       "{0} 가장 큰 케이스를 만드는 생성기를 --generator 옵션으로 알려 주세요."},
      reach == capped
          ? Phrase{"The validator allows more than the 4 million tokens or 30 MB that gridmax "
                   "makes.",
                   "검증기가 gridmax가 만들 수 있는 크기(토큰 400만 개, 30 MB)보다 큰 입력을 "
                   "허용합니다."}
          : Phrase{
                "The input has a rule that gridmax could not learn, so it may allow larger cases.",
                "입력에 gridmax가 알아내지 못한 규칙이 있어서 더 큰 케이스가 있을 수 있습니다."});
}

}  // namespace gridmax::judge
