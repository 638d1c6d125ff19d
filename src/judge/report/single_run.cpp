#include "judge/report/single_run.hpp"

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/writer.hpp"

namespace gridmax::report {

std::string single_run_text(const judge::Report& report, const TextStyle& style) {
  const Language language = report.language;
  Writer out(style);
  if (is_judged(report)) {
    out.line(out.styled(title_of(report.verdict).in(language),
                        report.verdict == judge::Verdict::accepted ? Writer::kGood : Writer::kBad));
  }
  const auto show = [&](const Phrase& title, std::string_view text) {
    if (text.empty()) return;
    out.heading(say(language, title));
    out.line(printable_lines(
        replaced(replaced(std::string(trimmed_right(text)), "\r\n", "\n"), "\t", "    ")));
  };
  if (!report.counterexample) {
    show({"The compiler says", "컴파일러의 메시지"}, report.compiler_messages);
    return out.text();
  }
  const judge::Counterexample& run = *report.counterexample;
  const bool is_call = !run.call.empty();
  out.line(say(
      language,
      {"{0:.2f} s of {1:g} s; {2} MB of {3} MB.", "{0:.2f}초(제한 {1:g}초), {2} MB(제한 {3} MB)."},
      report.max_seconds, report.time_limit.count(), report.max_megabytes, report.megabyte_limit));
  show(is_call ? Phrase{"It printed", "출력한 내용"} : Phrase{"Standard error", "표준 에러"},
       run.errors);
  show(is_call ? Phrase{"It returned", "내 반환값"} : Phrase{"Your output", "내 출력"},
       run.actual.empty() ? say(language, {"(nothing)", "(없음)"}) : run.actual);
  show({"Right answer", "정답"}, run.expected);
  show({"Ended", "종료 원인"}, run.ending_text);
  return out.text();
}

}  // namespace gridmax::report
