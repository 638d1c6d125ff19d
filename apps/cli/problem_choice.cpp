#include "problem_choice.hpp"

#include <algorithm>

#include "archive.hpp"
#include "base/refuse.hpp"
#include "host/folders/layouts.hpp"
#include "puzzle_choice.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;
using judge::BuildMode;

const Puzzle* puzzle_called(std::string_view name) {
  if (name == "14500" || name == "boj/14500") return find_puzzle("tetromino");
  if (name == "3085" || name == "boj/3085") return find_puzzle("candy");
  return find_puzzle(name);
}

void refuse_any(const Arguments& arguments, const Flags& flags, const Phrase& message) {
  for (const Flag& flag : flags) {
    if (arguments.has(flag.name)) throw error(message, flag.name);
  }
}

Flags tool_flags() {
  return {{"--reference",
           kFile,
           {"a right solution; may be repeated", "정답 코드 (여러 번 쓸 수 있습니다)"}},
          {"--generator",
           kFile,
           {"a program that prints a case for a seed; may be repeated",
            "시드를 받아 케이스를 출력하는 생성기 (여러 번 쓸 수 있습니다)"}},
          {"--validator",
           kFile,
           {"a program that accepts or refuses an input", "입력이 조건에 맞는지 보는 검증기"}},
          {"--checker",
           kFile,
           {"a program that judges an output, as testlib's do",
            "출력을 판정하는 testlib 방식의 채점기"}},
          {"--tolerance",
           {"X", "X"},
           {"accept numbers with this absolute or relative error",
            "절대 오차나 상대 오차를 X까지 허용합니다"}}};
}

// A helper that the user names may need the problem's testlib.h.
void add_tools(const Arguments& arguments, const std::optional<fs::path>& folder,
               judge::ProblemSpec& problem) {
  const auto programs = [&](const char* flag, BuildMode mode) {
    std::vector<judge::Source> all;
    for (const std::string& path : arguments.texts(flag)) {
      std::vector<std::string>& folders =
          all.emplace_back(host::read_program(path, mode)).include_folders;
      if (!folder) continue;
      const std::vector<std::string> more = host::header_folders(*folder);
      folders.insert(folders.end(), more.begin(), more.end());
    }
    return all;
  };
  for (judge::Source& one : programs("--reference", BuildMode::contest))
    problem.references.push_back({std::move(one), judge::ProblemSpec::Reference::Role::named});
  for (judge::Source& one : programs("--generator", BuildMode::tool))
    problem.generators.push_back({std::move(one)});
  for (judge::Source& one : programs("--validator", BuildMode::tool))
    problem.validators.push_back(std::move(one));
  for (judge::Source& one : programs("--checker", BuildMode::tool)) {
    problem.checker = std::move(one);
    problem.checker_style = judge::ProblemSpec::CheckerStyle::testlib;
  }
  if (const auto tolerance = arguments.not_negative("--tolerance")) {
    problem.comparison.absolute_error = problem.comparison.relative_error = tolerance;
    problem.needs_checker = false;
    if (problem.checker) {
      problem.warnings.push_back(
          worded({"--tolerance has no effect, since {0} judges the output",
                  "출력은 {0}에서 판정하므로 --tolerance 옵션은 효과가 없습니다"},
                 printable(problem.checker->name)));
    }
  }
}

// With a reference, there may be no folder: the first operand is then a source, or a class.
std::optional<fs::path> folder_of(const Arguments& arguments) {
  const bool needs_none = arguments.has("--reference");
  const bool has_command = arguments.after_dashes && !arguments.after_dashes->empty();
  if (needs_none && arguments.operands.size() < (has_command ? 1 : 2)) return std::nullopt;
  if (arguments.operands.empty()) chosen_puzzle(arguments);  // which says what to name
  const std::string& name = arguments.operands.front();
  if (auto folder = archived_problem(name, arguments.text("--archive"))) return folder;
  std::error_code code;
  if (fs::is_directory(name, code)) {
    const std::vector<fs::path> files =
        needs_none ? host::files_under(name) : std::vector<fs::path>{};
    const bool is_class = std::any_of(files.begin(), files.end(), host::is_source) &&
                          !host::is_problem(name) && host::cases_under(name).empty();
    return is_class ? std::nullopt : std::optional<fs::path>(name);
  }
  if (needs_none) return std::nullopt;
  if (!fs::path(name).has_parent_path() && !contains(name, ".")) chosen_puzzle(arguments);
  throw error(
      {"{0} is not a problem's folder. Name a puzzle, a folder or an id first, or give --reference",
       "{0}: 문제 폴더가 아닙니다. 퍼즐 이름, 문제 폴더, 문제 번호를 먼저 적거나 --reference "
       "옵션을 주세요"},
      printable(name));
}

}  // namespace

Flags problem_flags() {
  return Flags{{"--archive",
                kFolder,
                {"a clone of testcase-ac (default: $GRIDMAX_ARCHIVE)",
                 "testcase-ac 저장소를 받아 둔 폴더 (기본값: $GRIDMAX_ARCHIVE)"}}} +
         tool_flags() +
         Flags{{"--no-grow",
                {},
                {"make no larger cases than the problem's own",
                 "문제에 든 것보다 큰 케이스는 만들지 않습니다"}}};
}

ProblemChoice chosen_problem(const Arguments& arguments) {
  if (const Puzzle* puzzle =
          arguments.operands.empty() ? nullptr : puzzle_called(arguments.operands[0])) {
    refuse_any(arguments, tool_flags(),
               {"{0} is not for the built-in puzzles", "{0} 옵션은 내장 퍼즐에는 쓸 수 없습니다"});
    return {puzzle};
  }
  const std::optional<fs::path> folder = folder_of(arguments);
  refuse_any(arguments, setting_flags() + Flags{{"--max-size", {}, {}}},
             {"{0} is only for the built-in puzzles", "{0} 옵션은 내장 퍼즐에만 쓸 수 있습니다"});
  ProblemChoice choice{.operands = folder ? 1U : 0U};
  judge::ProblemSpec& problem = choice.problem;
  problem = folder ? host::read_problem(*folder, archive_id(arguments.operands.front()))
                   : judge::ProblemSpec{arguments.texts("--reference").front()};
  if (const auto data = arguments.text("--data")) {
    const auto model =
        problem.cases.empty() ? judge::ProblemSpec::StoredCase{} : problem.cases.back();
    problem.cases = host::cases_under(*data);
    for (judge::ProblemSpec::StoredCase& one : problem.cases) {
      one.validator_flags = model.validator_flags;
      one.checker_flags = model.checker_flags;
    }
    problem.generators.clear();
  }
  add_tools(arguments, folder, problem);
  if (problem.cases.empty() && problem.generators.empty()) {
    throw error({"{0} has no cases: it needs .in files, or a generator (--generator)",
                 "{0}: 케이스가 없습니다. .in 파일이나 생성기(--generator)가 필요합니다"},
                printable(arguments.text("--data").value_or(problem.name)));
  }
  const auto is_seeded = [](const judge::ProblemSpec::Generator& one) { return !one.is_fixed; };
  if (problem.references.empty() &&
      std::any_of(problem.generators.begin(), problem.generators.end(), is_seeded)) {
    throw error(
        {"{0} has a generator, but no reference to answer its cases; give one with --reference",
         "{0}: 생성기는 있지만 답을 구할 정답 코드가 없습니다. --reference 옵션으로 알려 주세요"},
        printable(problem.name));
  }
  return choice;
}

}  // namespace gridmax::cli
