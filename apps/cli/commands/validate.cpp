#include <algorithm>

#include "base/formatted.hpp"
#include "base/platform/interrupt.hpp"
#include "base/text.hpp"
#include "board_file.hpp"
#include "command.hpp"
#include "console.hpp"
#include "gridmax/cases.hpp"
#include "puzzle_choice.hpp"

namespace gridmax::cli {
namespace {

Status check(const Puzzle& puzzle, const Settings& settings, const std::string& path) {
  try {
    BoardFile file(path);
    const auto flaw =
        file.read([&](const Input& input) { return validate(puzzle, input, settings); });
    if (!flaw) {
      print(tell({"{0}: valid\n", "{0}: 올바른 입력입니다\n"}, printable(file.name())));
      return Status::done;
    }
    note(formatted("{}:{}: {}", printable(file.name()), flaw->line,
                   Phrase{flaw->cause, flaw->korean_cause}.in(language())));
    return Status::no;
  } catch (const FileError& error) {
    note(error.text().in(language()));
    return Status::refused;
  }
}

Status run(const Arguments& arguments) {
  const Puzzle& puzzle = chosen_puzzle(arguments);
  Status status = Status::done;
  for (const std::string& path : paths_or_input(arguments)) {
    status = std::max(status, check(puzzle, chosen_settings(arguments), path));
    platform::throw_if_interrupted();
  }
  return status;
}

}  // namespace

Command validate_command() {
  return {"validate",
          {"PUZZLE [FILE...]", "퍼즐 [파일...]"},
          {"Check the contest's limits and exact layout",
           "입력이 문제의 제한과 형식에 맞는지 검사합니다"},
          {"gridmax validate candy tests/*.in"},
          setting_flags,
          run};
}

}  // namespace gridmax::cli
