#include "problem_choice.hpp"

#include <algorithm>

#include "archive.hpp"
#include "base/refuse.hpp"
#include "host/folders/layouts.hpp"
#include "puzzle_choice.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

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

Flag archive_flag() {
  return {"--archive",
          kFolder,
          {"a clone of testcase-ac (default: $GRIDMAX_ARCHIVE)",
           "testcase-ac 저장소를 받아 둔 폴더 (기본값: $GRIDMAX_ARCHIVE)"}};
}

Flag statement_flag() {
  return {"--statement",
          kFile,
          {"the statement: Markdown, HTML, or text from the page",
           "문제 설명 (마크다운, HTML, 페이지에서 복사한 글)"}};
}

Flags tool_flags() {
  return {statement_flag(),
          {"--limits",
           kFile,
           {"the input's limits, which make and check cases",
            "입력의 제한 (케이스를 만들고 검사합니다)"}},
          {"--reference",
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

// With a reference or a statement, there may be no folder: the first operand is then a source, or a
// class.
std::optional<fs::path> folder_of(const Arguments& arguments) {
  const bool needs_none = arguments.has("--reference") || arguments.has("--statement");
  const bool has_command = arguments.after_dashes && !arguments.after_dashes->empty();
  if (needs_none && arguments.operands.size() < (has_command ? 1 : 2)) return std::nullopt;
  if (arguments.operands.empty()) chosen_puzzle(arguments);  // which says what to name
  const std::string& name = arguments.operands.front();
  if (auto folder = archived_problem(name, arguments.text("--archive"))) return folder;
  std::error_code code;
  if (fs::is_directory(host::behind_link(name), code)) {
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
  return Flags{archive_flag()} + tool_flags() +
         Flags{{"--no-grow",
                {},
                {"make no larger cases than the problem's own",
                 "문제에 든 것보다 큰 케이스는 만들지 않습니다"}}};
}

Flags reading_flags() { return {statement_flag(), archive_flag()}; }

judge::Problem problem_to_read(const Arguments& arguments) {
  judge::Problem problem{.statement = arguments.text("--statement")};
  if (arguments.operands.empty()) return problem;
  const std::string& name = arguments.operands.front();
  problem.folder = archived_problem(name, arguments.text("--archive")).value_or(name);
  std::error_code code;
  if (fs::is_directory(host::behind_link(problem.folder), code)) return problem;
  throw error({"{0} is not a problem's folder. For a statement's file, write --statement before it",
               "{0}: 문제 폴더가 아닙니다. 문제 설명 파일이라면 앞에 --statement를 적으세요"},
              printable(name));
}

ProblemChoice chosen_problem(const Arguments& arguments) {
  if (const Puzzle* puzzle =
          arguments.operands.empty() ? nullptr : puzzle_called(arguments.operands[0])) {
    refuse_any(arguments, tool_flags(),
               {"{0} is not for the built-in puzzles", "{0} 옵션은 내장 퍼즐에는 쓸 수 없습니다"});
    return {{.puzzle = puzzle, .name = std::string(puzzle->about().name)}};
  }
  const std::optional<fs::path> folder = folder_of(arguments);
  refuse_any(arguments, setting_flags() + Flags{{"--max-size", {}, {}}},
             {"{0} is only for the built-in puzzles", "{0} 옵션은 내장 퍼즐에만 쓸 수 있습니다"});
  const auto paths = [&](const char* flag) {
    const std::vector<std::string> all = arguments.texts(flag);
    return std::vector<fs::path>(all.begin(), all.end());
  };
  return {{.folder = folder.value_or(""),
           .name = folder ? archive_id(arguments.operands.front())
                          : arguments
                                .texts(arguments.has("--statement") ? "--statement" : "--reference")
                                .front(),
           .references = paths("--reference"),
           .generators = paths("--generator"),
           .validators = paths("--validator"),
           .checker = arguments.text("--checker"),
           .tolerance = arguments.not_negative("--tolerance"),
           .data = arguments.text("--data"),
           .grows = !arguments.has("--no-grow"),
           .statement = arguments.text("--statement"),
           .limits = arguments.text("--limits")},
          folder ? 1U : 0U};
}

}  // namespace gridmax::cli
