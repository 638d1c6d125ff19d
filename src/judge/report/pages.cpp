#include <algorithm>
#include <map>
#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/report/causes.hpp"
#include "judge/report/grades.hpp"
#include "judge/report/steps.hpp"
#include "judge/report/text.hpp"
#include "judge/report/wording.hpp"
#include "solve/render/drawing.hpp"
#include "solve/render/page.hpp"

namespace gridmax::report {
namespace {

using judge::CheckResult;
using judge::Report;
using render::element;
using render::escape;

constexpr std::string_view kPageStyle = R"(
table { border-collapse: collapse; width: 100% } td, th { text-align: left; vertical-align: top;
  padding: .3rem .6rem; border-bottom: 1px solid #d0d7de } th, .short { white-space: nowrap }
body { word-break: keep-all } td pre { margin: .3rem 0 } .scrolls { overflow-x: auto }
pre { background: #f6f8fa; padding: .6rem; overflow: auto; max-height: 40rem; line-height: 1.3 }
.good { color: #116329 } .bad { color: #b31d28; font-weight: 600 } mark { background: #fff1a8 }
.beside { display: flex; flex-wrap: wrap; gap: 1rem } .beside > * { flex: 1 1 20rem; min-width: 0 }
#source { position: relative; flex-grow: 2 } .now, .now mark { background: #c8e6ff }
#variables td { font-family: monospace; white-space: pre-wrap }
)";

std::string block(std::string_view text) {
  constexpr std::size_t kBytesAtEachEnd = 10'000;
  if (text.ends_with('\n')) text.remove_suffix(1);
  const std::string shown =
      replaced(replaced(both_ends(text, kBytesAtEachEnd), "\r\n", "\n"), "\t", "    ");
  std::string html = "<pre>";  // a line end straight after this is not shown
  for (const std::string_view line : split(shown, '\n')) html += '\n' + escape(line);
  return html + "</pre>\n";
}

std::string toned(std::string_view tag, std::string_view text, bool is_good) {
  return formatted("<{0} class=\"short {1}\">{2}</{0}>", tag, is_good ? "good" : "bad",
                   escape(text));
}

std::string table_of(const std::string& rows) {
  return rows.empty() ? "" : "<div class=\"scrolls\"><table>\n" + rows + "</table></div>\n";
}

bool is_accepted(const Grade& grade) {
  return grade.report && grade.report->verdict == judge::Verdict::accepted;
}

// As no file system minds, and with no two alike but for their case.
std::vector<std::string> file_names(std::span<const Grade> grades) {
  constexpr std::size_t kMostBytes = 200;
  std::set<std::string> taken{"index"};
  std::vector<std::string> names;
  for (const Grade& grade : grades) {
    std::string stem = grade.student.size() > kMostBytes ? "student" : printable(grade.student);
    std::replace_if(
        stem.begin(), stem.end(),
        [](char letter) {
          return contains("/\\:*?\"<>|", {&letter, 1});
        },
        '_');
    if (stem.starts_with('.')) stem.front() = '_';
    std::string name = stem;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
      name = formatted("{}-{}", stem, copy);
    names.push_back(name + ".html");
  }
  return names;
}

std::string link_to(std::string_view file, std::string_view text) {
  std::string address;
  for (const unsigned char byte : file) {
    const bool is_plain = is_word_byte(byte) || byte == '.' || byte == '-';
    address += is_plain ? std::string(1, static_cast<char>(byte)) : formatted("%{:02X}", byte);
  }
  return formatted("<a href=\"{}\">{}</a>", address, escape(printable(text)));
}

class PageWriter {
 public:
  PageWriter(std::string_view problem, bool shows_fix, Language language)
      : problem_(problem), shows_fix_(shows_fix), language_(language) {}

  [[nodiscard]] std::string student_page(const Grade& grade) const {
    const std::string title = printable(formatted("{}: {}", grade.student, problem_));
    std::string body = element("h1", title) + toned("h2", verdict_of(grade), is_accepted(grade));
    if (!grade.report) return page(title, body + block(grade.trouble));
    const Report report = as_failure(*grade.report);
    if (report.cases > 0) body += element("p", summary_of(report) + ' ' + tested_text(report));
    if (report.verdict == judge::Verdict::compile_error) body += block(report.compiler_messages);
    if (!report.references.empty()) body += element("p", references_text(report));
    if (const auto& doubt = grade.report->disagreement)
      body += element("p", kDoubt.in(language_)) + block(join(doubt->unchecked, "\n"));
    if (report.counterexample) body += failing_case(*report.counterexample);
    body += section({"Rules", "규칙 검사"}, checklist(report));
    for (const auto& [id, text] : report.diagnosis)
      body += section({"Likely mistake", "의심되는 실수"}, element("p", text));
    std::string conditions;
    for (const std::string& one : when_it_fails(report)) conditions += element("p", one);
    body += section({"When it fails", "언제 틀리는가"}, conditions);
    std::string findings;
    for (const judge::Finding& one : findings_worth_showing(report))
      findings += element("p", one.text);
    std::string steps;
    for (const judge::KeyStep& key : report.key_steps) {
      steps += element("p", say(language_, {"Line {0}: {1}", "{0}번째 줄: {1}"}, key.step.line,
                                step_text(key, language_)));
    }
    const std::string source = report.trace
                                   ? formatted("<div class=\"beside\">{}{}</div>", listing(grade),
                                               stepper_html(*report.trace, language_))
                                   : listing(grade);
    return page(title,
                body + section(kKeySteps, steps) +
                    section({"Where to look", "살펴볼 줄"}, suspects(report)) +
                    section({"Observations", "관찰한 점"}, findings) +
                    section({"The source", "제출한 코드"}, source),
                report.trace ? stepper_script() : "");
  }

  [[nodiscard]] std::string index(std::span<const Grade> grades,
                                  std::span<const std::string> files) const {
    const std::string title =
        say(language_, {"{0}: the class", "{0}: 반 전체 결과"}, printable(problem_));
    std::string rows = heading_row({{"student", "학생"},
                                    {"verdict", "결과"},
                                    {"passed", "통과"},
                                    {"likely cause", "의심되는 원인"}});
    for (std::size_t at = 0; at < grades.size(); ++at) {
      const auto& report = grades[at].report;
      rows += formatted(
          "<tr><td class=\"short\">{}</td>{}<td class=\"short\">{}</td><td>{}</td></tr>\n",
          link_to(files[at], grades[at].student),
          toned("td", verdict_of(grades[at]), is_accepted(grades[at])),
          report && report->cases > 0 ? formatted("{}/{}", report->passed, report->cases) : "",
          escape(likely_cause(grades[at])));
    }
    return page(
        title,
        element("h1", title) +
            element(
                "p",
                say(language_, {"Accepted: {0} of {1} student<s>.", "{1}명 중 {0}명이 맞았습니다."},
                    std::count_if(grades.begin(), grades.end(), is_accepted), grades.size())) +
            section({"The commonest faults", "자주 나온 실수"}, faults(grades, files)) +
            section({"Students", "학생별 결과"}, table_of(rows)));
  }

 private:
  [[nodiscard]] std::string page(std::string_view title, std::string_view body,
                                 std::string_view script = "") const {
    return render::page(language_, title, body, kPageStyle, script);
  }

  [[nodiscard]] std::string section(const Phrase& title, const std::string& body) const {
    return body.empty() ? "" : element("h2", title.in(language_)) + body;
  }

  [[nodiscard]] std::string heading_row(std::initializer_list<Phrase> titles) const {
    std::string row = "<tr>";
    for (const Phrase& title : titles) row += element("th", title.in(language_));
    return row + "</tr>\n";
  }

  [[nodiscard]] std::string verdict_of(const Grade& grade) const {
    return say(language_,
               grade.report ? headline_of(*grade.report) : Phrase{"Not judged", "채점하지 못함"});
  }

  [[nodiscard]] std::string failing_case(const judge::Counterexample& example) const {
    std::string rows;
    for (const auto& [label, text] :
         {std::pair(Phrase{"Input", "입력"}, example.input),
          {{"Right answer", "정답"}, example.expected},
          {{"Output", "출력"},
           example.actual.empty() ? say(language_, {"(nothing)", "(없음)"}) : example.actual},
          {{"Ended", "종료 원인"}, example.ending_text}}) {
      if (!text.empty()) rows += element("h3", label.in(language_)) + block(text);
    }
    return section({"A failing input", "반례"}, rows);
  }

  [[nodiscard]] std::string checklist(const Report& report) const {
    std::string rows;
    for (const auto& [id, result, text, example] : report.checks) {
      const std::size_t end = std::min(text.find('\n'), text.size());
      const std::string mark = result == CheckResult::unknown
                                   ? element("td", say(language_, {"unknown", "모름"}))
                               : example ? toned("td", say(language_, {"broken", "어김"}), false)
                                         : toned("td", say(language_, {"kept", "지킴"}), true);
      rows += formatted(
          "<tr>{}{}<td>{}{}</td></tr>\n", language_ == Language::english ? element("th", id) : "",
          mark, escape(text.substr(0, end)), end < text.size() ? block(text.substr(end + 1)) : "");
    }
    return table_of(rows);
  }

  [[nodiscard]] std::string suspects(const Report& report) const {
    std::string html;
    for (const judge::Suspect& one : report.suspects)
      html +=
          element("p", say(language_, {"Line {0}: {1}", "{0}번째 줄: {1}"}, one.line, one.text));
    if (!report.fix || !shows_fix_) return html;
    for (const auto& [line, before, after] : report.fix->edits)
      html += block(formatted("{:>4} - {}\n     + {}", line, before, after));
    return html;
  }

  [[nodiscard]] static std::string listing(const Grade& grade) {
    if (trimmed(grade.report->source).empty()) return "";
    std::string html = "<pre id=\"source\">";
    const auto& suspects = grade.report->suspects;
    const std::string text = replaced(replaced(grade.report->source, "\r", ""), "\t", "    ");
    for (int number = 0; const std::string_view line : split(text, '\n')) {
      const std::string shown = formatted("{:>4}  {}", ++number, escape(printable(line)));
      const bool is_suspect = std::any_of(suspects.begin(), suspects.end(),
                                          [&](const auto& one) { return one.line == number; });
      html += formatted("<span id=\"line-{}\">{}</span>\n", number,
                        is_suspect ? formatted("<mark>{}</mark>", shown) : shown);
    }
    return html + "</pre>\n";
  }

  [[nodiscard]] std::string faults(std::span<const Grade> grades,
                                   std::span<const std::string> files) const {
    std::string rows;
    for (const auto& [title, detail, is_input, students] : shared_causes(grades, language_)) {
      std::vector<std::string> links;
      links.reserve(students.size());
      for (const std::size_t at : students) links.push_back(link_to(files[at], grades[at].student));
      rows += formatted("<tr>{}<td>{}</td><td>{}</td><td>{}</td></tr>\n", element("th", title),
                        links.size(), join(links, ", "),
                        is_input ? block(both_ends(detail, 100)) : escape(detail));
    }
    const std::string heading = heading_row({{"fault", "실수"},
                                             {"students", "인원"},
                                             {"who", "학생"},
                                             {"the first of them", "첫 학생의 경우"}});
    return rows.empty() ? "" : table_of(heading + rows);
  }

  std::string_view problem_;
  bool shows_fix_;
  Language language_;
};

}  // namespace

std::vector<Page> to_pages(std::span<const Grade> grades, std::string_view problem, bool shows_fix,
                           Language language) {
  const PageWriter writer(problem, shows_fix, language);
  const std::vector<std::string> files = file_names(grades);
  std::vector<Page> pages{{"index.html", writer.index(grades, files)}};
  for (std::size_t at = 0; at < grades.size(); ++at)
    pages.push_back({files[at], writer.student_page(grades[at])});
  return pages;
}

}  // namespace gridmax::report
