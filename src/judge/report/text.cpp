#include "judge/report/text.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/report/steps.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/writer.hpp"
#include "solve/render/layout.hpp"

namespace gridmax::report {
namespace {

using judge::Counterexample;
using judge::Report;
using judge::Verdict;

void write_field(const Phrase& label, std::string_view value, Language language, Writer& out) {
  constexpr std::size_t kMostLines = 8;
  const std::string margin =
      render::pad_right(label.in(language), language == Language::korean ? 12 : 14);
  if (!contains(value, "\n")) return out.quote(value, 1, margin);
  out.line(label.in(language));
  out.quote(value, kMostLines);
}

// One under the other, from just before the first line on which they differ.
void write_outputs(const Counterexample& example, Language language, Writer& out) {
  constexpr std::size_t kMostLines = 10;
  const std::string actual =
      example.actual.empty() ? say(language, {"(nothing)", "(없음)"}) : example.actual;
  const std::string expected =
      example.has_expected ? example.expected : say(language, {"(not known)", "(알 수 없음)"});
  const std::array lines{split(expected, '\n'), split(actual, '\n')};
  const auto is_alike = [](auto one, auto other) {
    return trimmed_right(one) == trimmed_right(other);
  };
  const std::size_t alike =
      std::mismatch(lines[0].begin(), lines[0].end(), lines[1].begin(), lines[1].end(), is_alike)
          .first -
      lines[0].begin();
  const std::size_t first = alike < kMostLines - 2 || lines[1][alike - 1] == "..." ? 0 : alike - 2;
  for (const std::size_t which : {0, 1}) {
    const Phrase label = which == 0             ? Phrase{"Right answer:", "정답:"}
                         : example.call.empty() ? Phrase{"Your output:", "내 출력:"}
                                                : Phrase{"It returned:", "내 반환값:"};
    if (lines[0].size() == 1 && lines[1].size() == 1) {
      write_field(label, lines[which].front(), language, out);
      continue;
    }
    out.line(label.in(language));
    if (first > 0) out.line("  ...");
    for (std::size_t at = first; at < std::min(lines[which].size(), first + kMostLines); ++at)
      out.quote(lines[which][at], 1);
    if (lines[which].size() > first + kMostLines) out.line("  ...");
  }
}

void write_input(const Counterexample& example, Language language, Writer& out) {
  const std::string_view input = example.call.empty() ? example.input : example.call;
  constexpr std::size_t kMostLines = 52;
  constexpr std::size_t kMostColumns = 170;
  const auto lines = split(input, '\n');
  const auto is_long = [](std::string_view line) { return line.size() > kMostColumns; };
  if (lines.size() <= kMostLines && std::none_of(lines.begin(), lines.end(), is_long)) {
    return out.quote(input, kMostLines, "");
  }
  out.quote(lines.front(), 1, "");
  out.line(say(language,
               {"(The rest is too large to show; --save DIR writes it.)",
                "(나머지는 너무 커서 생략합니다. '--save 폴더'를 붙이면 파일로 저장합니다.)"}));
}

void write_failing_case(const Report& report, Writer& out) {
  constexpr std::size_t kLinesOfErrors = 7;
  const Counterexample& example = report.counterexample.value();
  const Language language = report.language;
  out.heading(say(language, {"Smallest failing input found", "찾은 반례 중 가장 작은 것"}));
  write_input(example, language, out);
  out.line();
  write_outputs(example, language, out);
  if (!example.ending.empty())
    write_field({"Ended:", "종료 원인:"}, example.ending_text, language, out);
  const std::string_view origin = example.origin_text;
  write_field(example.shrunk ? Phrase{"Shrunk from:", "줄이기 전:"} : Phrase{"From:", "출처:"},
              origin.substr(origin.find_last_of("/\\") + 1), language, out);
  if (!example.validated && example.shrunk) {
    out.paragraph(
        say(language,
            {"No validator has checked this input, so hold it to the problem's limits yourself.",
             "검증기로 확인한 입력이 아니니 문제의 조건에 맞는지 직접 확인하세요."}));
  }
  if (!example.errors.empty()) {
    out.heading(say(language, example.call.empty()
                                  ? Phrase{"End of standard error", "표준 에러의 끝부분"}
                                  : Phrase{"End of what it printed", "출력한 내용의 끝부분"}));
    out.quote(judge::error_excerpt(example.errors, report.source_name, kLinesOfErrors),
              kLinesOfErrors);
  }
}

void write_checklist(const Report& report, Writer& out) {
  std::array<std::vector<std::string>, 3> ids;
  for (const judge::Check& check : report.checks)
    ids.at(static_cast<std::size_t>(check.result)).push_back(check.id);
  const auto& [kept, broken, unknown] = ids;
  if (kept.empty() && broken.empty()) return;
  const Language language = report.language;
  out.heading(say(language, {"Rules", "규칙 검사"}));
  const auto label = [&](const Phrase& word) {
    return "  " + render::pad_right(word.in(language), 9);
  };
  // The ids are English, so in Korean each rule is spelled out.
  const bool names_ids = language == Language::english;
  for (const judge::Check& check : report.checks) {
    if (!check.example) continue;
    out.paragraph((names_ids ? check.id + ": " : "") + replaced(check.text, "\n", "\n       "),
                  label({"BROKEN", "어김"}));
  }
  const std::string kept_label = label({"kept", "지킴"});
  if (names_ids && !kept.empty()) out.paragraph(join(kept, ", "), kept_label);
  for (const judge::Check& check : report.checks) {
    if (!names_ids && check.result == judge::CheckResult::kept)
      out.paragraph(check.text, kept_label);
  }
  if (unknown.empty()) return;
  out.paragraph(say(language,
                    {"{0}",
                     "나머지 규칙 {1}개는 다른 실수에 가려졌거나 필요한 판을 넣어 보지 못해서 "
                     "확인하지 못했습니다."},
                    join(unknown, ", "), unknown.size()),
                label({"unknown", "모름"}));
}

// Where there is a fix, only a trap that comes before its lines is to the point.
std::span<const judge::Suspect> suspects_worth_showing(const Report& report) {
  constexpr std::size_t kMostShown = 3;
  const std::span all(report.suspects);
  if (!report.fix) {
    const auto step =
        std::find_if(all.begin(), all.end(), std::mem_fn(&judge::Suspect::is_a_key_step));
    return all.first(
        std::min({all.size(), kMostShown, std::max<std::size_t>(step - all.begin(), 1)}));
  }
  const auto last = std::find_if(all.rbegin(), all.rend(), [&](const judge::Suspect& one) {
    return any(report.fix->edits,
               [&](const judge::LineEdit& edit) { return edit.line == one.line; });
  });
  return all.first(
      std::min<std::size_t>(all.size(), std::max<std::ptrdiff_t>(all.rend() - last, 1)));
}

void write_conditions(const Report& report, Writer& out) {
  const std::vector<std::string> sentences = when_it_fails(report);
  if (!sentences.empty()) out.heading(say(report.language, {"When it fails", "언제 틀리는가"}));
  for (const std::string& one : sentences) out.paragraph(one, "  ");
}

void write_suspects(const Report& report, std::string_view file, bool shows_fix, Writer& out) {
  const Language language = report.language;
  if (!report.suspects.empty()) out.heading(say(language, {"Where to look", "살펴볼 줄"}));
  const auto suspects = suspects_worth_showing(report);
  for (auto one = suspects.begin(); one != suspects.end(); ++one) {
    out.source_line(file, one->line, one->source);
    if (one + 1 == suspects.end() || one[1].text != one->text) out.paragraph(one->text, "      ");
  }
  if (!report.fix) {
    if (!shows_fix || !report.counterexample) return;
    out.line();
    return out.line(say(language, {"No fix was found.", "고치는 방법은 찾지 못했습니다."}));
  }
  if (!shows_fix) {
    return out.line(
        say(language, {"  Try to find the fix yourself, or add --fix to see it.",
                       "  직접 고쳐 보세요. 고친 코드는 --fix 옵션을 붙이면 볼 수 있습니다."}));
  }
  out.heading(say(language, {"The fix", "고친 코드"}));
  for (const auto& [line, before, after] : report.fix->edits) {
    out.quote(before, 6, formatted("{:>5} - ", line));
    if (!after.empty()) out.quote(after, 6, formatted("{:>5} + ", ""));
  }
}

bool tells_of_last_run(const judge::Finding& finding) {
  return finding.id == "last-failure-passes";
}
bool tells_when(const judge::Finding& finding) { return finding.id == "state-carried"; }

bool has_cause(const Report& report) {
  const auto is_broken = [](const judge::Check& check) {
    return check.result == judge::CheckResult::broken;
  };
  return !report.suspects.empty() || !report.conditions.empty() || !report.key_steps.empty() ||
         any(report.findings, tells_when) ||
         std::any_of(report.checks.begin(), report.checks.end(), is_broken);
}

void write_disagreement(const Report& report, Writer& out) {
  constexpr std::size_t kMostShown = 5;
  const std::span all(report.disagreement.value().unchecked);
  out.paragraph(say(report.language, kDoubt));
  for (const std::string& one : all.first(std::min(all.size(), kMostShown)))
    out.paragraph(one, "- ");
  if (all.size() > kMostShown) out.line("- ...");
  write_failing_case(as_failure(report), out);
}

std::string mistake_in_brief(const Report& report) {
  if (report.disagreement) {
    return say(report.language,
               {"  (disagrees with the reference)", "  (정답 코드와 결과가 다름)"}) +
           mistake_in_brief(as_failure(report));
  }
  if (!report.diagnosis.empty()) return "  " + report.diagnosis.front().id;
  if (report.verdict == Verdict::accepted && !report.tested.at_the_limits)
    return say(report.language, {"  (not tested at the limits)", "  (최대 크기 미확인)"});
  std::vector<std::string> parts;
  for (const judge::Check& check : report.checks) {
    if (check.example) parts.push_back(check.id);
  }
  if (!report.suspects.empty())
    parts.push_back(say(report.language, {"line {0}", "{0}번째 줄"}, report.suspects.front().line));
  return parts.empty() ? "" : "  " + join(parts, ", ");
}

// A long drawing would push the verdict off the screen.
void write_best_play(const Scene& scene, const TextStyle& style, Writer& out) {
  constexpr std::ptrdiff_t kMostLines = 16;
  const std::string picture = to_text(scene, style);
  if (std::count(picture.begin(), picture.end(), '\n') <= kMostLines) {
    out.line();
    return out.line(std::string_view(picture).substr(0, picture.size() - 1));
  }
  std::vector<std::string> moves;
  for (const Move& move : scene.best.moves)
    moves.push_back(formatted("{} (+{})", move.text, move.gain));
  out.line();
  out.paragraph(say(scene.language,
                    {"The best play, as row,column: {0}. `gridmax explain` draws it.",
                     "최선의 수순(행,열): {0}. 그림은 `gridmax explain` 명령으로 볼 수 있습니다."},
                    join(moves, ", ")));
}

}  // namespace

std::vector<judge::Finding> findings_worth_showing(const Report& report) {
  if (report.disagreement) return findings_worth_showing(as_failure(report));
  return those(report.findings, [&](const judge::Finding& one) {
    const auto is_at_its_line = [&](const judge::Suspect& suspect) {
      return suspect.line == one.line;
    };
    // A fix takes the place of other evidence on its lines, so there a finding is still news.
    const auto is_fixed = [&](const judge::LineEdit& edit) { return edit.line == one.line; };
    const auto repeats_it = [&](const judge::Suspect& suspect) { return suspect.text == one.text; };
    const auto shown = suspects_worth_showing(report);
    const bool is_said =
        any(shown, repeats_it) ||
        (any(shown, is_at_its_line) && !(report.fix && any(report.fix->edits, is_fixed)));
    const bool is_in_sight = one.id == "first-difference" &&
                             count_words(report.counterexample->expected) <= 12 &&
                             report.counterexample->expected.size() <= 60;
    return !is_said && !tells_when(one) && !tells_of_last_run(one) &&
           !((one.is_pattern || is_in_sight) && has_cause(report));
  });
}

std::vector<std::string> when_it_fails(const Report& report) {
  std::vector<std::string> sentences;
  for (const judge::Finding& one : those(report.findings, tells_when))
    sentences.push_back(one.text);
  if (!sentences.empty()) return sentences;
  for (const auto& [id, text, when, otherwise, failing, passing, line] : report.conditions) {
    sentences.push_back(
        say(report.language,
            {"{0} It failed {1} of {2} such input<s>, and {3} of {4} others.",
             "{0} 그런 입력은 {2}개 중 {1}개를, 나머지는 {4}개 중 {3}개를 틀렸습니다."},
            text, when.failed, when.of, otherwise.failed, otherwise.of));
  }
  const bool is_explained = report.fix || !report.diagnosis.empty() ||
                            any(report.checks, [](auto& one) { return one.example.has_value(); });
  if (report.neighbour && sentences.size() < 2 && !is_explained && report.suspects.empty())
    sentences.push_back(report.neighbour->text);
  return sentences;
}

std::string summary_of(const Report& report) {
  return say(
      report.language,
      {"Passed {0} of {1} case<s>. Worst time {2:.2f} s of {3:g} s; worst memory {4} MB of {5} MB.",
       "{1}개 중 {0}개 통과. 최대 시간 {2:.2f}초(제한 {3:g}초), 최대 메모리 {4} MB(제한 {5} MB)."},
      report.passed, report.cases, report.max_seconds, report.time_limit.count(),
      report.max_megabytes, report.megabyte_limit);
}

std::string tested_text(const Report& report) {
  const auto& [distinct, set_aside, tokens, at_the_limits] = report.tested;
  return say(
      report.language,
      {"Tested on {0} distinct input<s> of up to {1} token<s>, {2}{3}.",
       "서로 다른 입력 {0}개로 채점(최대 토큰 {1}개, {2}){3}."},
      distinct, tokens,
      at_the_limits ? Phrase{"at the limits", "최대 크기 포함"}
                    : Phrase{"not at the limits", "최대 크기 미확인"},
      set_aside == 0 ? Text{} : worded({"; {0} set aside", ", {0}개는 채점하지 못함"}, set_aside));
}

std::string verdict_text(const Report& report, const TextStyle& style) {
  const Language language = report.language;
  Writer out(style);
  const bool is_good = report.verdict == Verdict::accepted && !report.disagreement;
  out.line(out.styled(headline_of(report).in(language), is_good ? Writer::kGood : Writer::kBad));
  if (report.verdict == Verdict::compile_error) {
    out.quote(report.compiler_messages, 24);
    return out.text();
  }
  // After one wrong answer or crash, the counts and the times say nothing.
  const bool is_plain_failure =
      report.verdict == Verdict::wrong_answer || report.verdict == Verdict::runtime_error;
  if (!is_plain_failure || report.cases - report.passed > 1) out.line(summary_of(report));
  out.line(tested_text(report));
  for (const judge::Finding& one : those(report.findings, tells_of_last_run)) out.line(one.text);
  if (!report.references.empty()) out.paragraph(references_text(report));
  if (report.disagreement) {
    write_disagreement(report, out);
  } else if (report.verdict == Verdict::time_limit) {
    out.heading(say(language, {"The slow input", "시간 초과가 난 입력"}));
    out.quote(report.counterexample.value().origin_text, 1);
    if (!report.counterexample->best_play) write_input(*report.counterexample, language, out);
  } else if (report.counterexample) {
    write_failing_case(report, out);
  }
  return out.text();
}

std::string explanation_text(const Report& report, std::string_view file,
                             std::string_view repeat_command, bool shows_fix,
                             const TextStyle& style) {
  if (report.disagreement)
    return explanation_text(as_failure(report), file, repeat_command, shows_fix, style);
  const Language language = report.language;
  Writer out(style);
  if (report.verdict != Verdict::accepted || has_cause(report)) write_checklist(report, out);
  for (const auto& [id, text] : report.diagnosis) {
    out.heading(say(language, {"Likely mistake: {0}", "의심되는 실수 ({0})"}, id));
    out.paragraph(text, "  ");
  }
  write_conditions(report, out);
  // A fix is the surer guide, and the steps would push it off the screen.
  if (!report.fix) write_key_steps(report, file, out);
  write_suspects(report, file, shows_fix, out);
  const std::vector<judge::Finding> findings = findings_worth_showing(report);
  if (!findings.empty()) out.heading(say(language, {"Observations", "관찰한 점"}));
  for (const judge::Finding& finding : findings) out.paragraph(finding.text, "- ");
  if (report.verdict == Verdict::accepted) return out.text();

  if (report.counterexample && !report.compiler_messages.empty()) {
    out.heading(say(language, {"Compiler warnings", "컴파일러 경고"}));
    out.quote(report.compiler_messages, 6);
  }
  if (const auto& example = report.counterexample;
      report.verdict == Verdict::wrong_answer && example->best_play && !example->actual.empty()) {
    write_best_play(*example->best_play, style, out);
  }
  if (report.trace) write_trace(*report.trace, language, out);
  out.heading(say(language, {"To repeat this run", "똑같이 다시 채점하려면"}));
  out.line(formatted("  {}", repeat_command));
  return out.text();
}

std::string table_heading(int name_width, bool is_class, Language language) {
  const auto left = [&](const Phrase& title, int width) {
    return render::pad_right(title.in(language), width);
  };
  const auto right = [&](const Phrase& title) { return render::pad_left(title.in(language), 7); };
  return formatted(
      "{}  {} {} {} {}  {}\n",
      left(is_class ? Phrase{"student", "학생"} : Phrase{"source", "소스"}, name_width),
      left({"verdict", "결과"}, 13), right({"passed", "통과"}), right({"time", "시간"}),
      right({"memory", "메모리"}), say(language, {"mistake", "실수"}));
}

std::string table_row(std::string_view name, int name_width, const Report& report) {
  const std::string verdict = report.language == Language::english
                                  ? replaced(std::string(judge::name(report.verdict)), "_", " ")
                                  : say(report.language, title_of(report.verdict));
  if (report.verdict == Verdict::no_submission) {
    return formatted("{}  {} {}\n", render::pad_right(name, name_width),
                     render::pad_right(verdict, 13), report.findings.front().text);
  }
  return formatted("{}  {} {:>7} {} {:>4} MB{}\n", render::pad_right(name, name_width),
                   render::pad_right(verdict, 13), formatted("{}/{}", report.passed, report.cases),
                   say(report.language, {"{:>5.2f} s", "{:>5.2f}초"}, report.max_seconds),
                   report.max_megabytes, mistake_in_brief(report));
}

}  // namespace gridmax::report
