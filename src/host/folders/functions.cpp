#include "host/folders/functions.hpp"

#include "base/select.hpp"
#include "base/text.hpp"
#include "gridmax/parser.hpp"
#include "judge/explain/mutation/outline.hpp"
#include "judge/function/driver.hpp"

namespace gridmax::host {
namespace {

using Reference = judge::ProblemSpec::Reference;

std::optional<judge::function::Signature> signature_of(const judge::Source& source,
                                                       std::span<const std::string> names = {}) {
  return judge::parser().signature(source.text, source.language, names);
}

bool is_only_a_function(const Reference& reference) {
  if (reference.role != Reference::Role::named) return false;
  const auto signature = signature_of(reference.source);
  return signature && !signature->reads_input && !signature->parameters.empty();
}

void use_programmers_terms(judge::Terms& terms) {
  const Allowance unstated = judge::Terms{}.allowance;
  if (terms.allowance.native_time == unstated.native_time &&
      terms.allowance.megabytes == unstated.megabytes)
    terms.allowance = {Seconds(10), Seconds(10), 1024};
  terms.output_bytes = 256 * judge::kMegabyte;  // what it prints is never judged
  terms.patience = 1;
}

}  // namespace

void drive_functions(judge::ProblemSpec& spec) {
  if (!spec.function && !spec.references.empty() && all(spec.references, is_only_a_function))
    spec.function = judge::ProblemSpec::Function{};
  if (!spec.function) return;
  std::vector<std::string>& names = spec.function->parameters;
  const auto first =
      spec.references.empty() ? std::nullopt : signature_of(spec.references.front().source);
  if (first && names.empty()) {
    for (const auto& parameter : first->parameters) names.push_back(parameter.name);
  }
  use_programmers_terms(spec.terms);
  spec.prepare = [names](judge::Source& source) {
    source.driver = judge::function::driver_for(source, signature_of(source, names), names);
  };
  std::erase_if(spec.references, [&](Reference& one) {
    try {
      spec.prepare(one.source);
    } catch (const Error& error) {
      if (one.role != Reference::Role::beside) throw;
      spec.warnings.push_back(error.text());
      return true;
    }
    if (!one.source.driver->needs_lengths) return false;
    spec.warnings.push_back(worded(
        {"{0} cannot be a reference, since a C function does not tell how long its array is",
         "C 함수는 반환한 배열의 길이를 알려 주지 않아서 {0} 파일은 정답 코드로 쓸 수 없습니다"},
        printable(one.source.name)));
    return true;
  });
}

}  // namespace gridmax::host
