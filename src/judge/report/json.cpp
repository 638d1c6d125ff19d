#include "judge/report/json.hpp"

#include <cmath>

#include "judge/report/single_run.hpp"
#include "solve/json/values.hpp"

namespace gridmax::report {
namespace {

using judge::Check;
using judge::Counterexample;
using judge::Fix;

json::Value as_value(const Counterexample& example) {
  json::Value value{{"input", example.input},      {"expected", example.expected},
                    {"actual", example.actual},    {"origin", example.origin},
                    {"shrunk", example.shrunk},    {"validated", example.validated},
                    {"original", example.original}};
  if (!example.call.empty()) value["call"] = example.call;
  if (!example.ending.empty()) value["ending"] = example.ending;
  if (!example.errors.empty()) value["stderr"] = example.errors;
  return value;
}

json::Value as_value(const Check& check) {
  json::Value value{{"id", check.id}, {"result", name(check.result)}, {"text", check.text}};
  if (const auto& example = check.example) {
    value["example"] = {
        {"input", example->input}, {"expected", example->expected}, {"actual", example->actual}};
  }
  return value;
}

json::Value as_value(const Fix& fix) {
  json::Value value{{"edits", json::Value::array()}, {"source", fix.source}};
  for (const auto& [line, before, after] : fix.edits) {
    value["edits"].push_back({{"line", line}, {"before", before}, {"after", after}});
  }
  return value;
}

json::Value as_value(const judge::FailureCondition& condition) {
  const auto counted = [](judge::FailureCondition::Count count) {
    return json::Value{{"failed", count.failed}, {"of", count.of}};
  };
  return {{"id", condition.id},
          {"text", condition.text},
          {"line", condition.line ? json::Value(*condition.line) : json::Value()},
          {"when", counted(condition.when)},
          {"otherwise", counted(condition.otherwise)},
          {"failing", condition.failing},
          {"passing", condition.passing}};
}

json::Value as_value(const judge::Trace& trace) {
  json::Value steps = json::Value::array();
  for (const judge::TraceStep& step : trace.steps) {
    json::Value values = json::Value::object();
    for (const judge::Binding& change : step.changes) values[change.name] = change.value;
    steps.push_back({{"line", step.line},
                     {"function", step.function},
                     {"depth", step.depth},
                     {"changes", values},
                     {"output", step.output}});
  }
  return {{"steps", steps}, {"cut", trace.is_cut}};
}

json::Value as_value(const Labels& labels) {
  json::Value value{{"puzzle", labels.puzzle}};
  if (labels.student) value["student"] = *labels.student;
  if (labels.file) value["file"] = *labels.file;
  return value;
}

}  // namespace

std::string single_run_json(const judge::Report& report) {
  const Counterexample run = report.counterexample.value_or(Counterexample{});
  json::Value value{
      {"verdict", is_judged(report) ? json::Value(name(report.verdict)) : json::Value()},
      {"expected",
       report.counterexample && run.has_expected ? json::Value(run.expected) : json::Value()},
      {"actual", run.actual},
      {"stderr", run.errors},
      {"max_seconds", std::round(report.max_seconds * 1000) / 1000},
      {"max_megabytes", report.max_megabytes}};
  if (!run.ending.empty()) value["ending"] = run.ending;
  if (!report.compiler_messages.empty()) value["compiler_messages"] = report.compiler_messages;
  return json::to_line(value);
}

std::string trouble_json(std::string_view trouble, const Labels& labels) {
  json::Value value = as_value(labels);
  value["verdict"] = nullptr;
  value["error"] = trouble;
  return json::to_line(value);
}

std::string to_json(const judge::Report& report, const Labels& labels) {
  json::Value value = as_value(labels);
  value["verdict"] = name(report.verdict);
  value["cases"] = report.cases;
  value["passed"] = report.passed;
  value["max_seconds"] = std::round(report.max_seconds * 1000) / 1000;
  value["max_megabytes"] = report.max_megabytes;
  if (const judge::Tested& tested = report.tested; report.cases > 0) {
    value["tested"] = {{"distinct", tested.distinct},
                       {"set_aside", tested.set_aside},
                       {"largest_tokens", tested.largest_tokens},
                       {"at_the_limits", tested.at_the_limits}};
  }
  if (report.counterexample) value["counterexample"] = as_value(*report.counterexample);
  if (const auto& one = report.disagreement) {
    value["disagreement"] = as_value(one->example);
    value["disagreement"]["kind"] = name(one->verdict);
    value["disagreement"]["unchecked"] = one->unchecked;
  }
  if (!report.references.empty()) value["references"] = report.references;
  value["diagnosis"] = json::Value::array();
  for (const judge::Diagnosis& one : report.diagnosis) {
    value["diagnosis"].push_back({{"id", one.id}, {"text", one.text}});
  }
  value["observations"] = report.observations;
  value["findings"] = json::Value::array();
  for (const judge::Finding& one : report.findings) {
    value["findings"].push_back({{"id", one.id},
                                 {"text", one.text},
                                 {"line", one.line ? json::Value(*one.line) : json::Value()}});
  }
  value["checks"] = json::Value::array();
  for (const Check& check : report.checks) value["checks"].push_back(as_value(check));
  value["suspects"] = json::Value::array();
  for (const judge::Suspect& one : report.suspects)
    value["suspects"].push_back({{"line", one.line}, {"text", one.text}});
  value["conditions"] = json::Value::array();
  for (const judge::FailureCondition& one : report.conditions)
    value["conditions"].push_back(as_value(one));
  if (const auto& one = report.neighbour)
    value["neighbour"] = {{"input", one->input}, {"expected", one->expected}, {"text", one->text}};
  if (report.trace) value["trace"] = as_value(*report.trace);
  if (report.fix) value["fix"] = as_value(*report.fix);
  if (!report.compiler_messages.empty()) value["compiler_messages"] = report.compiler_messages;
  if (!report.warnings.empty()) value["warnings"] = report.warnings;
  return json::to_line(value);
}

}  // namespace gridmax::report

std::string gridmax::judge::to_json(const Report& report, std::string_view puzzle,
                                    std::optional<std::string_view> file) {
  return report::to_json(report, {std::string(puzzle), std::optional<std::string>(file)});
}
