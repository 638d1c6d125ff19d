#include "judge/report/causes.hpp"

#include <map>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/report/wording.hpp"

namespace gridmax::report {
namespace {

using Causes = std::map<std::string, SharedCause>;  // by what makes two the same

Causes causes_of(const judge::Report& report, Language language) {
  Causes causes;
  const auto add = [&](const std::string& key, const Phrase& title, const std::string& text) {
    causes.try_emplace(key,
                       SharedCause{say(language, title), text.substr(0, text.find('\n')), false});
  };
  for (const judge::Check& check : report.checks) {
    if (check.example) add("rule " + check.id, {"A broken rule", "어긴 규칙"}, check.text);
  }
  for (const auto& [id, text] : report.diagnosis)
    add("mistake " + id, {"A known mistake", "흔한 실수"}, text);
  for (const judge::Finding& one : report.findings) {
    if (one.is_trap) add("trap " + one.id, {"A trap", "함정"}, one.text);
  }
  if (!report.conditions.empty() && !report.conditions.front().line)
    add(report.conditions.front().text, {"A condition", "틀리는 조건"},
        report.conditions.front().text);
  return causes;
}

}  // namespace

std::vector<SharedCause> shared_causes(std::span<const Grade> grades, Language language) {
  std::map<std::size_t, judge::Report> failures;
  std::map<std::string, int> sharers;
  for (std::size_t at = 0; at < grades.size(); ++at) {
    if (!grades[at].report) continue;
    const judge::Report report = as_failure(*grades[at].report);
    if (report.counterexample) ++sharers[report.counterexample->input];
    if (report.verdict != judge::Verdict::accepted) failures.emplace(at, report);
  }
  Causes all;
  for (const auto& [student, report] : failures) {
    Causes own = causes_of(report, language);
    if (const auto& example = report.counterexample;
        example && (own.empty() || sharers[example->input] > 1)) {
      own["input " + example->input] = {say(language, {"A failing input", "같은 반례"}),
                                        example->call.empty() ? example->input : example->call,
                                        true};
    }
    const std::string verdict = say(language, title_of(report.verdict));
    if (own.empty()) own[verdict] = {verdict, "", false};
    for (const auto& [key, cause] : own)
      all.try_emplace(key, cause).first->second.students.push_back(student);
  }
  std::vector<SharedCause> sorted;
  for (auto& [key, cause] : all) sorted.push_back(std::move(cause));
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const SharedCause& one, const SharedCause& other) {
                     return std::pair(one.students.size(), other.is_input) >
                            std::pair(other.students.size(), one.is_input);
                   });
  return sorted;
}

}  // namespace gridmax::report
