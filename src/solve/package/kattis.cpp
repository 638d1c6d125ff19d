#include "solve/package/kattis.hpp"

#include <stdexcept>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "solve/render/page.hpp"

namespace gridmax::package {
namespace {

std::string changed(const std::string& text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) {
    throw std::logic_error(formatted("an embedded program no longer has '{}'", from));
  }
  return replaced(text, from, to);
}

std::string latex(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("#$%&_{}").find(letter) != std::string_view::npos) safe += '\\';
    const bool opens = safe.empty() || safe.back() == ' ';
    safe += letter != '"' ? std::string(1, letter) : opens ? "``" : "''";
  }
  return safe;
}

Statement hosted_statement(const cases::Contest& contest, Language language) {
  Statement statement = contest.statement(language);
  statement.limits.paragraphs.pop_back();  // time and memory, which the host states itself
  return statement;
}

std::string statement_source(const cases::Contest& contest, Language language) {
  const Statement statement = hosted_statement(contest, language);
  std::string text = formatted("\\problemname{{{}}}\n", latex(statement.title));
  for (const std::string& paragraph : statement.story)
    text += formatted("\n{}\n", latex(paragraph));
  for (const auto* section : {&statement.input, &statement.output, &statement.limits}) {
    text += formatted("\n\\section*{{{}}}\n", latex(section->heading));
    for (const std::string& paragraph : section->paragraphs) {
      text += formatted("\n{}\n", latex(paragraph));
    }
  }
  return text + formatted("\n{}\n", latex(statement.credit));
}

// DOMjudge shows this file, and makes nothing of the LaTeX.
std::string statement_page(const cases::Contest& contest) {
  using render::element;
  std::string body;
  for (const Language language : {Language::english, Language::korean}) {
    const Statement statement = hosted_statement(contest, language);
    body += formatted("<section lang=\"{}\">\n{}", say(language, kLanguageCode),
                      element("h1", statement.title));
    for (const std::string& paragraph : statement.story) body += element("p", paragraph);
    for (const auto* section : {&statement.input, &statement.output, &statement.limits}) {
      body += element("h2", section->heading);
      for (const std::string& paragraph : section->paragraphs) body += element("p", paragraph);
    }
    for (int number = 0; const Sample& sample : statement.samples) {
      body += element("h2", say(language, {"Sample input {0}", "예제 입력 {0}"}, ++number));
      body += element("pre", sample.input);
      body += element("h2", say(language, {"Sample output {0}", "예제 출력 {0}"}, number));
      body += element("pre", std::to_string(sample.answer));
    }
    body += element("p", statement.credit) + "</section>\n";
  }
  return render::page(Language::english, contest.statement(Language::english).title, body, "", "");
}

// The same for the same package, so that exporting again changes nothing.
std::string uuid(std::string_view name, std::uint64_t seed) {
  for (const char letter : name) seed = scramble(seed + static_cast<unsigned char>(letter));
  const std::uint64_t more = scramble(seed + 1);
  return formatted("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", seed >> 32, seed >> 16 & 0xFFFF,
                   seed & 0xFFF, more & 0xFFF, more >> 16);
}

std::string configuration(const About& about, const cases::Contest& contest, std::uint64_t seed) {
  std::string identity(about.name);
  for (const auto& [name, value] : contest.settings) identity += formatted(" {} {}", name, value);
  return formatted("name: {}\nuuid: {}\nsource: {}\nvalidation: default\nlimits:\n  memory: {}\n",
                   contest.statement(Language::english).title, uuid(identity, seed),
                   formatted("{}{}", contest.settings.empty() ? "" : "A variant of ", about.source),
                   contest.allowance.megabytes);
}

std::string validator_source(const cases::Limits& limits) {
  return changed(std::string(embedded_file("solve/package/embedded/validate.cpp")), "kLimits{}",
                 formatted("kLimits{{{}, {}, {}, {}, {}, {}, \"{}\", {}}}", limits.min_side,
                           limits.max_side, limits.square, limits.layers, limits.least,
                           limits.greatest, limits.letters, limits.needs_two_colours));
}

}  // namespace

std::vector<PackageFile> kattis_files(const About& about, const cases::Contest& contest,
                                      std::uint64_t seed) {
  std::vector<PackageFile> files{
      {"problem.yaml", configuration(about, contest, seed)},
      {"domjudge-problem.ini",
       formatted("timelimit = {:g}\n", contest.allowance.other_time.count())},
      {"problem.html", statement_page(contest)},
      {"problem_statement/problem.en.tex", statement_source(contest, Language::english)},
      {"problem_statement/problem.ko.tex", statement_source(contest, Language::korean)},
      {"input_validators/validate.cpp", validator_source(contest.limits)}};
  for (const cases::SampleSolution& solution : contest.solutions) {
    std::string text(embedded_file(solution.embedded));
    for (const auto& [from, to] : solution.changes) text = changed(text, from, to);
    files.push_back({"submissions/" + solution.name, std::move(text)});
  }
  return files;
}

}  // namespace gridmax::package
