#include "judge/problem/own_limits.hpp"

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/limits/bounds.hpp"
#include "judge/limits/draft.hpp"
#include "judge/limits/generator.hpp"

namespace gridmax::judge {
namespace {

// Nothing if it is not a function whose types the examples show.
std::optional<std::vector<constraints::Variable>> typed_parameters(const ProblemSpec& spec) {
  const std::vector<std::string> inputs = small_inputs(spec);
  if (!spec.function || inputs.empty()) return std::nullopt;
  return constraints::parameters_of(spec.function->parameters, inputs);
}

// With no example, the rules show the types, and the function's own names give the order.
std::vector<constraints::Variable> parameters_for(std::string_view text, const std::string& file,
                                                  const ProblemSpec& spec) {
  if (auto typed = typed_parameters(spec)) return *typed;
  const constraints::Constraints loose = constraints::parse(text, file);
  if (!loose.is_function() || !spec.function) return {};
  std::vector<constraints::Variable> ordered;
  for (const std::string& name : spec.function->parameters) {
    const auto found = std::find_if(loose.variables.begin(), loose.variables.end(),
                                    [&](const auto& one) { return one.name == name; });
    ordered.push_back(found == loose.variables.end() ? constraints::Variable{name} : *found);
  }
  return ordered;
}

// Nothing if a limits text cannot give the samples' layout.
std::optional<std::string> drafted_limits(const ProblemSpec& spec) {
  if (!spec.function) return constraints::draft_from(small_inputs(spec));
  const auto parameters = typed_parameters(spec);
  if (!parameters) return std::nullopt;
  return constraints::draft_from(*parameters, small_inputs(spec));
}

}  // namespace

std::vector<std::string> small_inputs(const ProblemSpec& spec) {
  constexpr std::size_t kMostBytes = 20'000;
  constexpr std::size_t kMostInputs = 20;
  constexpr int kMostPassedOver = 2;  // each has to be read whole
  std::vector<std::string> inputs;
  int passed_over = 0;
  for (const ProblemSpec::StoredCase& stored : spec.cases) {
    if (inputs.size() == kMostInputs || passed_over == kMostPassedOver) break;
    std::string input = stored.input();
    passed_over += input.size() > kMostBytes ? 1 : 0;
    if (input.size() <= kMostBytes && !trimmed(input).empty())
      inputs.push_back(std::string(trimmed_right(input)) + '\n');
  }
  return inputs;
}

void add_limits(std::string_view text, const std::string& file, ProblemSpec& spec) {
  auto limits = std::make_shared<constraints::Constraints>(
      constraints::parse(text, file, parameters_for(text, file, spec)));
  if (spec.function && !limits->is_function()) {
    throw error({"{0} has an input part, but the problem asks for a function. Leave that part out",
                 "{0}: 함수를 작성하는 문제에는 input 부분을 적지 않습니다"},
                printable(file));
  }
  if (!spec.function && limits->is_function() && spec.references.empty() &&
      any(small_inputs(spec), [&](const std::string& one) { return !objection(*limits, one); })) {
    spec.function = ProblemSpec::Function{};
  }
  if (!spec.function && limits->is_function() &&
      (!spec.references.empty() || !spec.cases.empty())) {
    throw error({"{0} needs an input part, since the problem reads standard input",
                 "{0}: 표준 입력을 읽는 문제에는 input 부분이 있어야 합니다"},
                printable(file));
  }
  require_complete(*limits, file);
  const constraints::Generator generator(*limits, small_inputs(spec));
  if (!generator.make({.size = 3}) && !generator.make({.seed = 2, .size = 30})) {
    spec.warnings.push_back(worded(
        {"{0}: gridmax found no input that keeps all of these limits. Check them, or give a "
         "generator with --generator",
         "{0}: 제한을 모두 지키는 입력을 만들지 못했습니다. 제한을 확인하거나 --generator 옵션으로 "
         "생성기를 알려 주세요"},
        printable(file)));
  }
  spec.constraints = std::move(limits);
  spec.limits_standing = ProblemSpec::Standing::given;
  spec.unchecked.clear();
}

std::string known_limits(const ProblemSpec& spec, Language language) {
  if (spec.constraints) return spec.constraints->text;
  const std::optional<std::string> draft = drafted_limits(spec);
  if (!draft && spec.unchecked.empty()) {
    throw error(spec.cases.empty()
                    ? Phrase{"{0} has no statement with examples, and no samples",
                             "{0}: 입출력 예가 있는 문제 설명도, 예제 파일도 없습니다"}
                    : Phrase{"{0}: its samples have a layout that gridmax cannot write as limits",
                             "{0}: 예제의 형식을 제한으로 옮겨 적지 못했습니다"},
                printable(spec.name));
  }
  std::string text =
      !draft ? ""
             : say(language,
                   {"# A draft, guessed from the samples. Hold each line to the statement.\n",
                    "# 예제를 보고 짐작한 초안입니다. 줄마다 문제의 조건과 맞는지 확인하세요.\n"}) +
                   *draft;
  if (!spec.unchecked.empty())
    text += say(language, {"  # Not understood:\n", "  # 이해하지 못한 문장:\n"});
  for (const Text& one : spec.unchecked) text += "  #   " + printable(one.in(language)) + '\n';
  return text;
}

ProblemSpec with_settled_limits(ProblemSpec spec) {
  using enum ProblemSpec::Standing;
  if (spec.constraints && spec.limits_standing >= stated) return spec;
  const bool has_validator = !spec.validators.empty() && !spec.lacks_a_validator;
  const bool can_compare =
      !spec.references.empty() && (!spec.needs_checker || !spec.checkers.empty());
  if (!spec.generators.empty() || !can_compare) spec.constraints.reset();
  if (!spec.generators.empty() || !can_compare || has_validator) {
    spec.limits_standing = none;
    return spec;
  }
  if (spec.constraints) return spec;
  spec.limits_standing = drafted;
  spec.unchecked.push_back(worded(
      {"The limits were guessed from the samples.", "입력의 제한은 예제를 보고 짐작했습니다."}));
  if (const auto draft = drafted_limits(spec)) {
    spec.constraints = std::make_shared<constraints::Constraints>(constraints::parse(
        *draft, "", typed_parameters(spec).value_or(std::vector<constraints::Variable>{})));
  }
  return spec;
}

}  // namespace gridmax::judge
