#include "judge/report/steps.hpp"

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "solve/render/drawing.hpp"
#include "solve/render/layout.hpp"

namespace gridmax::report {
namespace {

constexpr Phrase kCut{"The middle of the run is left out.", "실행의 중간 부분은 생략했습니다."};

std::string shortened(std::string text, std::size_t most) {
  if (text.size() <= most) return text;
  while ((text[most] & 0xC0) == 0x80) --most;  // to the start of a character
  text.resize(most);
  return text + "...";
}

std::string listed(const std::vector<judge::Binding>& bindings, std::size_t most_letters) {
  std::vector<std::string> parts;
  parts.reserve(bindings.size());
  for (const auto& [name, value, is_local] : bindings)
    parts.push_back(printable(name) + " = " + shortened(value, most_letters));
  return join(parts, ", ");
}

std::string quoted_output(std::string_view output) {
  const std::string text = replaced(std::string(trimmed_right(output)), "\r", "");
  return '"' + printable(replaced(text, "\n", "\\n")) + '"';
}

// A whole table of plain values, such as [[1, 2], [3, 4]], in lined-up rows. Otherwise as it is.
std::string as_grid(const std::string& value) {
  if (!value.starts_with("[[") || !value.ends_with("]]")) return value;
  const std::string cells = replaced(value.substr(2, value.size() - 4), "], [", "\n");
  if (!contains(cells, "\n") || cells.find_first_of("[({\"") != std::string::npos) return value;
  const std::string spaced = replaced(cells, ", ", "\t");
  int width = 0;
  for (const std::string_view row : split(spaced, '\n')) {
    for (const std::string_view cell : split(row, '\t'))
      width = std::max(width, render::display_width(cell));
  }
  std::string grid;
  for (const std::string_view row : split(spaced, '\n')) {
    grid += '\n';
    for (const std::string_view cell : split(row, '\t')) grid += render::pad_left(cell, width + 1);
  }
  return grid;
}

std::string escaped_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(render::escape(line));
  return join(lines, "\n");
}

}  // namespace

std::string step_text(const judge::KeyStep& key, Language language) {
  constexpr std::size_t kMostLetters = 44;
  std::vector<std::string> parts;
  if (!key.reads.empty())
    parts.push_back(say(language, {"with {0}", "읽은 값: {0}"}, listed(key.reads, kMostLetters)));
  if (!key.step.changes.empty())
    parts.push_back(
        say(language, {"sets {0}", "바뀐 값: {0}"}, listed(key.step.changes, kMostLetters)));
  if (!trimmed(key.step.output).empty())
    parts.push_back(say(language, {"prints {0}", "출력: {0}"},
                        shortened(quoted_output(key.step.output), kMostLetters)));
  return join(parts, "; ");
}

void write_key_steps(const judge::Report& report, std::string_view file, Writer& out) {
  const auto tells = [&](auto& key) { return !step_text(key, report.language).empty(); };
  if (!any(report.key_steps, tells)) return;
  out.heading(say(report.language, kKeySteps));
  const auto lines = split(report.source, '\n');
  for (const judge::KeyStep& key : report.key_steps) {
    out.source_line(file, key.step.line, trimmed(lines.at(key.step.line - 1)));
    if (const std::string text = step_text(key, report.language); !text.empty())
      out.paragraph(text, "      ");
  }
}

void write_trace(const judge::Trace& trace, Language language, Writer& out) {
  constexpr int kMostIndent = 20;
  out.heading(say(language, {"The trace", "전체 실행 과정"}));
  if (trace.is_cut) out.paragraph(kCut.in(language), "  ");
  for (const judge::TraceStep& step : trace.steps) {
    const std::string margin(2 * std::min(step.depth, kMostIndent), ' ');
    std::vector<std::string> parts;
    for (const auto& [name, value, is_local] : step.changes)
      parts.push_back(printable(name) + " = " +
                      replaced(as_grid(value), "\n", "\n        " + margin));
    if (!step.output.empty())
      parts.push_back(say(language, {"prints {0}", "출력: {0}"}, quoted_output(step.output)));
    out.line(trimmed_right(formatted("{:>6}  {}{}", step.line, margin, join(parts, ", "))));
  }
}

// Each step is a hidden element, so that the solution's text is never part of a script.
std::string stepper_html(const judge::Trace& trace, Language language) {
  std::string steps;
  for (const judge::TraceStep& step : trace.steps) {
    steps += formatted(R"(<i data-line="{}" data-depth="{}" data-function="{}" data-outer="{}"{}>)",
                       step.line, step.depth, render::escape(printable(step.function)),
                       step.outer_depth, step.starts_call ? " data-starts" : "");
    for (const auto& [name, value, is_local] : step.changes)
      steps += formatted("<b title=\"{}\"{}>{}</b>", render::escape(name),
                         is_local ? " data-local" : "", escaped_lines(as_grid(value)));
    if (!step.output.empty())
      steps += "<u>" + escaped_lines(replaced(step.output, "\r", "")) + "</u>";
    steps += "</i>";
  }
  return formatted(
      R"(<div id="stepper"><p><button id="back">{}</button> <button id="next">{}</button>
<input id="step" type="range" min="1" max="{}" value="1" aria-label="{}"> <output></output> {}</p>
<h3>{}</h3><table id="variables"></table><h3>{}</h3><pre id="printed"></pre></div>
<div id="steps" hidden>{}</div>
)",
      say(language, {"Back", "이전"}), say(language, {"Next", "다음"}), trace.steps.size(),
      say(language, {"Step", "단계"}), trace.is_cut ? say(language, kCut) : "",
      say(language, {"Variables, as last set", "변수(마지막으로 바뀐 값)"}),
      say(language, {"Output so far", "지금까지의 출력"}), steps);
}

std::string_view stepper_script() { return embedded_file("judge/report/embedded/stepper.js"); }

}  // namespace gridmax::report
