#include "judge/report/grades.hpp"

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/report/wording.hpp"

namespace gridmax::report {
namespace {

std::string csv_cell(std::string_view value) {
  std::string text = printable(value);
  const std::string_view visible = trimmed(text);
  if (!visible.empty() && contains("=+-@", visible.substr(0, 1))) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return '"' + replaced(text, "\"", "\"\"") + '"';
}

std::string csv_row(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = csv_cell(cell);
  return join(cells, ",") + "\r\n";
}

}  // namespace

std::string likely_cause(const Grade& grade) {
  const auto first_line = [](const std::string& text) { return text.substr(0, text.find('\n')); };
  if (!grade.report) return first_line(grade.trouble);
  const judge::Report& report = *grade.report;
  if (report.disagreement) {
    const std::string cause = likely_cause({grade.student, as_failure(report)});
    return say(report.language, headline_of(report)) + (cause.empty() ? "." : ". " + cause);
  }
  if (report.verdict == judge::Verdict::accepted) return "";
  if (!report.diagnosis.empty()) return report.diagnosis.front().text;
  for (const judge::Check& check : report.checks) {
    if (check.result == judge::CheckResult::broken) return first_line(check.text);
  }
  if (report.suspects.empty() && !report.conditions.empty()) return report.conditions.front().text;
  if (report.suspects.empty()) return report.findings.empty() ? "" : report.findings.front().text;
  const judge::Suspect& first = report.suspects.front();
  // A trap's own sentence names its line.
  if (any(report.findings, [&](const judge::Finding& one) { return one.text == first.text; }))
    return first.text;
  return say(report.language, {"Line {0}: {1}", "{0}번째 줄: {1}"}, first.line, first.text);
}

std::string to_csv(std::span<const Grade> grades, std::span<const std::string> check_ids) {
  std::vector<std::string> heading{"student", "verdict", "passed", "cases"};
  heading.insert(heading.end(), check_ids.begin(), check_ids.end());
  heading.emplace_back("cause");
  std::string csv = "\xEF\xBB\xBF" + csv_row(heading);
  for (const Grade& grade : grades) {
    std::vector<std::string> cells(heading.size());
    cells.front() = grade.student;
    cells.back() = likely_cause(grade);
    if (const auto& report = grade.report) {
      cells[1] = judge::name(report->verdict);
      if (report->cases > 0) {
        cells[2] = std::to_string(report->passed);
        cells[3] = std::to_string(report->cases);
      }
      for (const judge::Check& check : report->checks) {
        const auto column = std::find(heading.begin(), heading.end(), check.id) - heading.begin();
        if (check.result != judge::CheckResult::unknown)
          cells.at(column) = judge::name(check.result);
      }
    }
    csv += csv_row(std::move(cells));
  }
  return csv;
}

}  // namespace gridmax::report
