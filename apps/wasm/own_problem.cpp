#include "own_problem.hpp"

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/problem/own_limits.hpp"
#include "judge/statement/statement.hpp"
#include "judge/syntax/functions.hpp"
#include "worker_executor.hpp"

namespace gridmax::wasm {
namespace {

using json::Value;
using judge::ProblemSpec;

ProblemSpec as_stated(const Value& request, Language language) {
  ProblemSpec spec{say(language, {"The statement", "문제"})};
  statements::add_statement(request.at("statement").get<std::string>(), spec.name, language, spec);
  return spec;
}

}  // namespace

Value reading_of(const Value& request, Language language) {
  const ProblemSpec spec = as_stated(request, language);
  Value reading{{"examples", Value::array()},
                {"limits", judge::known_limits(spec, language)},
                {"isWhole", spec.limits_standing == ProblemSpec::Standing::stated},
                {"warnings", Value::array()}};
  if (spec.function) reading["parameters"] = spec.function->parameters;
  for (const ProblemSpec::StoredCase& one : spec.cases)
    reading["examples"].push_back({{"input", one.input()}, {"expected", one.answer()}});
  for (const Text& one : spec.warnings) reading["warnings"].push_back(one.in(language));
  return reading;
}

ProblemSpec spec_of(const Value& request, Language language) {
  ProblemSpec spec = as_stated(request, language);
  if (request.contains("examples")) {
    spec.cases.clear();
    for (const Value& one : request["examples"]) {
      spec.cases.push_back(ProblemSpec::StoredCase::of(
          say(language, {"example {0}", "예제 {0}"}, spec.cases.size() + 1), one.at("input"),
          std::string(trimmed_right(one.at("expected").get<std::string>()))));
    }
  }
  if (request.contains("reference")) {
    const Value& given = request["reference"];
    spec.references.push_back(
        {source_of(kReference, given.at("language").get<std::string>(), given.at("source")),
         ProblemSpec::Reference::Role::named});
  }
  syntax::drive_functions(spec);
  if (request.contains("limits"))
    judge::add_limits(request["limits"].get<std::string>(), say(language, {"The limits", "제한"}),
                      spec);
  return spec;
}

}  // namespace gridmax::wasm
