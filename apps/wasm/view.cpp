#include "view.hpp"

#include "judge/report/steps.hpp"
#include "judge/report/text.hpp"
#include "judge/report/wording.hpp"

namespace gridmax::wasm {
namespace {

using json::Value;

Value steps_of(const judge::Trace& trace) {
  Value steps = Value::array();
  for (const judge::TraceStep& step : trace.steps) {
    Value changes = Value::array();
    for (const auto& [name, value, is_local] : step.changes)
      changes.push_back({{"name", name}, {"value", value}, {"isLocal", is_local}});
    steps.push_back({{"line", step.line},
                     {"function", step.function},
                     {"depth", step.depth},
                     {"outerDepth", step.outer_depth},
                     {"startsCall", step.starts_call},
                     {"changes", changes},
                     {"output", step.output}});
  }
  return {{"steps", steps}, {"isCut", trace.is_cut}};
}

Value wording_of(const judge::Report& report, std::string_view name) {
  const judge::Report failure = report::as_failure(report);
  Value findings = Value::array();
  for (const judge::Finding& one : report::findings_worth_showing(report))
    findings.push_back({{"id", one.id}, {"text", one.text}});
  Value key_steps = Value::array();
  for (const judge::KeyStep& key : report.key_steps)
    key_steps.push_back(
        {{"line", key.step.line}, {"text", report::step_text(key, report.language)}});
  return {{"report", Value::parse(judge::to_json(report, name))},
          {"title", report::headline_of(report).in(report.language)},
          {"doubt", report.disagreement ? report::kDoubt.in(report.language) : ""},
          {"ending", failure.counterexample ? failure.counterexample->ending_text : ""},
          {"tested", report.cases > 0 ? report::tested_text(report) : ""},
          {"conditions", report::when_it_fails(failure)},
          {"keySteps", key_steps},
          {"findings", findings}};
}

}  // namespace

Value view_of(const judge::Result& result, const judge::Task& task, std::string_view name) {
  const auto& [explanation, setbacks] = result.explained;
  Value view{{"wasStopped", setbacks.was_cancelled}, {"wasCutShort", !setbacks.stages_cut.empty()}};
  if (explanation.trace) view["trace"] = steps_of(*explanation.trace);
  for (const Language language : {Language::english, Language::korean})
    view[std::string(kLanguageCode.in(language))] =
        wording_of(report::in_words(result, task, language), name);
  return view;
}

}  // namespace gridmax::wasm
