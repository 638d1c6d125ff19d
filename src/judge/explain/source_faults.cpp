#include "judge/explain/source_faults.hpp"

#include <algorithm>
#include <utility>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/explain/encoding.hpp"
#include "judge/explain/explainers.hpp"

namespace gridmax::judge {
namespace {

// The first line with `word`, and `next` as the start of the word after it; or 0.
int line_with(std::string_view text, std::string_view word, std::string_view next) {
  for (int number = 1; const std::string_view line : split(text, '\n')) {
    const auto all = words(line.substr(0, line.find("//")));
    const auto found = std::adjacent_find(all.begin(), all.end(), [&](auto one, auto other) {
      return one == word && other.substr(0, other.find('(')) == next;
    });
    if (found != all.end()) return number;
    ++number;
  }
  return 0;
}

int void_main_line(const Source& source) {
  const bool is_c = source.language == SourceLanguage::c || source.language == SourceLanguage::cpp;
  return is_c && source.command.empty() ? line_with(source.text, "void", "main") : 0;
}

// Visual Studio's own, which the compiler's messages say that it lacks.
std::optional<Observation> vendor_function(const Source& source, std::string_view messages) {
  for (const std::string standard :
       {"sscanf", "fscanf", "scanf", "sprintf", "printf", "gets", "strcpy", "strncpy", "strcat",
        "strtok", "fopen", "freopen", "memcpy"}) {
    const std::string name = standard + "_s";
    const std::size_t use = source.text.find(name);
    const auto lacks_it = [&](std::string_view line) {
      return contains(line, name) &&
             (contains(line, "undefined reference") || contains(line, "error"));
    };
    if (use == std::string::npos || !any(split(messages, '\n'), lacks_it)) continue;
    return {
        {Fact::vendor_function,
         {name, standard == "gets" ? "fgets" : standard},
         1 + static_cast<int>(std::count(source.text.begin(), source.text.begin() + use, '\n'))}};
  }
  return std::nullopt;
}

// The line of the only mention of `solution(`, if there is just one.
int lone_solution_line(const Source& source) {
  const std::string text = replaced(source.text, "solution (", "solution(");
  const std::size_t first = text.find("solution(");
  if (first == std::string::npos || first != text.rfind("solution(")) return 0;
  return 1 + static_cast<int>(std::count(text.begin(), text.begin() + first, '\n'));
}

std::string without_comment_lines(const Source& source) {
  const std::string_view sign = is_python(source.language) ? "#" : "//";
  const std::string text = replaced(source.text, "\r", "\n");
  std::string code;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).starts_with(sign) || contains(line, "*/")) code.append(line) += '\n';
  }
  return code;
}

// A header of its own, or code that it makes, may have any of them.
bool may_have(std::string_view code, std::string_view signs) {
  const auto has_sign = [&](std::string_view sign) { return contains(code, sign); };
  return any(words(signs), has_sign) || any(words("exec eval include\""), has_sign) ||
         has_sign("include \"");
}

bool can_print(const Source& source) {
  std::string code = lower_case(without_comment_lines(source));
  for (const std::string_view silent : {"input", "cout.tie", "<fstream>", "ifstream"})
    code = replaced(code, silent, "");
  return !source.command.empty() || source.driver ||
         may_have(code, "print put cout write console stdout .out fstream");
}

bool can_read(const Source& source) {
  return !source.command.empty() ||
         may_have(lower_case(without_comment_lines(source)),
                  "input read scan cin get stdin .in open mmap syscall fstream file");
}

// Whether it passed nothing, and prints a test's number after a '#', which the answer lacks.
bool answers_as_for_swea(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  if (any(evidence.judgement.trials, &Trial::passes) || contains(failure.on->answer, "#"))
    return false;
  const std::string text =
      replaced(replaced(replaced(evidence.runner.source.text, " ", ""), "'", "\""), "`", "\"");
  const auto signs = {"\"#{", "\"#%d", "\"#%s", "\"#$", "\"#\"+", "\"#\"<<", "append(\"#\")"};
  return failure.outcome.output.starts_with("#1") ||
         any(signs, [&](auto sign) { return contains(text, sign); });
}

// It opens with a lone number, and its answer has at least so many words.
bool may_count_tests(const Case& on) {
  const auto count = lone_number(std::string_view(on.input).substr(0, on.input.find('\n')));
  return count && std::cmp_less_equal(*count, count_words(on.answer)) && count_words(on.input) > 1;
}

}  // namespace

Observations build_faults(const Source& source, const Program& program) {
  if (program.built) {
    if (!program.language || program.language == source.language) return {};
    return {{Fact::judged_as_cpp}};
  }
  const int line = first_error_line(program.messages, source.name);
  if (source.driver && !source.driver->has_function)
    return {{Fact::does_not_compile}, {Fact::no_function}};
  if (const auto found = encoding_fault(source, program.messages)) return {*found};
  if (const auto found = vendor_function(source, program.messages)) return {*found};
  if (line > 0 && line == void_main_line(source) && contains(program.messages, "must return")) {
    return {{Fact::void_main, {}, line}};
  }
  if (const int lone = lone_solution_line(source);
      lone > 0 && contains(program.messages, "main'")) {
    return {{Fact::lone_solution_function, {}, lone}};
  }
  Observations all{{Fact::does_not_compile, {}, line}};
  if (!can_print(source)) all.push_back({Fact::unfinished});
  const bool is_monos = source.language == SourceLanguage::csharp && program.standard.empty();
  if (is_monos) all.push_back({Fact::old_compiler});
  return all;
}

// The judge here gives a case's file to a solution that opens it, but a site's does not.
Observations opened_case_files(const Source& source, const Case& on) {
  Observations found;
  for (int number = 0; const std::string_view line : split(source.text, '\n')) {
    ++number;
    const std::string_view code = line.substr(0, std::min(line.find("//"), line.find('#')));
    for (const std::string& name : on.settings.input_names) {
      if (contains(code, '"' + name + '"') || contains(code, '\'' + name + '\'') ||
          contains(code, "./" + name))
        found.push_back({Fact::names_case_file, {name}, number});
    }
  }
  return found;
}

Explanation source_faults(const Evidence& evidence) {
  const Source& source = evidence.runner.source;
  const Trial& failure = evidence.failure.trial;
  const Outcome& outcome = failure.outcome;
  if (failure.is_right()) return {};
  if (source.driver)
    return source.driver->has_function ? Explanation{} : Explanation{{{Fact::no_function}}};
  if (answers_as_for_swea(evidence)) {
    const bool may_fit =
        all(evidence.judgement.trials, [](const Trial& one) { return may_count_tests(*one.on); });
    return {{{may_fit ? Fact::numbers_answers : Fact::counts_tests}}};
  }
  if (!failure.is_faulty()) return {};
  const bool has_bad_status = outcome.ending == Ending::exited && outcome.status != 0;
  if (const int line = void_main_line(source); line > 0 && has_bad_status)
    return {{{Fact::void_main, {}, line}}};
  const std::string errors = lower_case(outcome.errors);
  const bool lacks_main = contains(errors, "main method") || contains(errors, "main class");
  const bool never_starts = failure.finished() || lacks_main;
  if (const int line = lone_solution_line(source);
      line > 0 && never_starts && outcome.output.empty())
    return {{{Fact::lone_solution_function, {}, line}}};
  if (outcome.output.empty() && !can_print(source)) return {{{Fact::unfinished}}};
  if (lacks_main && source.language == SourceLanguage::java && outcome.output.empty() &&
      line_with(source.text, "void", "main") == 0)
    return {{{Fact::no_main}}};
  const auto prints_the_same = [&](const Trial& one) {
    return one.outcome.output == outcome.output;
  };
  if (failure.finished() && !trimmed(failure.on->input).empty() && !can_read(source) &&
      all(evidence.judgement.trials, prints_the_same))
    return {{{Fact::reads_nothing}}};
  return {};
}

}  // namespace gridmax::judge
