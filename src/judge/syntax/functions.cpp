#include "judge/syntax/functions.hpp"

#include "base/select.hpp"
#include "base/text.hpp"
#include "gridmax/parser.hpp"
#include "judge/explain/mutation/outline.hpp"
#include "judge/function/driver.hpp"
#include "judge/run/own_runtime.hpp"

namespace gridmax::syntax {
namespace {

using judge::function::Signature;
using Reference = judge::ProblemSpec::Reference;

std::optional<Signature> signature_of(const judge::Source& source,
                                      std::span<const std::string> names = {}) {
  return judge::parser().signature(source.text, source.language, names);
}

bool is_only_a_function(const Reference& reference) {
  if (reference.role != Reference::Role::named) return false;
  const auto signature = signature_of(reference.source);
  return signature && !signature->reads_input && !signature->parameters.empty();
}

// A site passes values by their places, but a table of examples may have its columns in another
// order. Accepted solutions tell which; an author may have swapped two names, so the plainest
// counts.
std::optional<std::vector<std::size_t>> order_of_references(std::span<const Reference> references,
                                                            std::span<const std::string> names) {
  if (references.empty()) return std::nullopt;
  std::vector<std::size_t> plainest;
  for (const Reference& one : references) {
    const auto order = order_by_name(signature_of(one.source, names).value_or(Signature{}), names);
    if (!order.empty() && (plainest.empty() || order < plainest)) plainest = order;
  }
  return plainest;
}

void use_programmers_terms(judge::Terms& terms) {
  const Allowance unstated = judge::Terms{}.allowance;
  if (terms.allowance.native_time == unstated.native_time &&
      terms.allowance.megabytes == unstated.megabytes)
    terms.allowance = {Seconds(10), Seconds(10), 1024};
  terms.output_bytes = 256 * judge::kMegabyte;  // what it prints is never judged
  terms.patience = 1;
}

// A site accepts many that overflow only on inputs which its tests lack.
std::optional<judge::Source> stopping_at_overflow(judge::Source source) {
  if (source.language != judge::SourceLanguage::java ||
      !judge::parser().is_harmless(source.text, source.language))
    return std::nullopt;
  source.text = judge::parser().watched(source.text, source.language).source;
  source.mode = judge::BuildMode::mutant;
  return judge::with_runtime(
      std::move(source), 0,
      {"judge/explain/traps/embedded", "watcher", {{"IS_STRICT = false", "IS_STRICT = true"}}});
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
  const std::optional<std::vector<std::size_t>> order = order_of_references(spec.references, names);
  spec.prepare = [names, order](judge::Source& source) {
    const auto signature = signature_of(source, names);
    source.driver = judge::function::driver_for(
        source, signature, order ? *order : order_by_name(signature.value_or(Signature{}), names));
  };
  std::erase_if(spec.references, [&](Reference& one) {
    try {
      spec.prepare(one.source);
      one.checked = stopping_at_overflow(one.source);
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

}  // namespace gridmax::syntax
