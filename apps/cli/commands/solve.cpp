#include "base/formatted.hpp"
#include "base/platform/interrupt.hpp"
#include "base/text.hpp"
#include "board_file.hpp"
#include "command.hpp"
#include "console.hpp"
#include "gridmax/json.hpp"
#include "puzzle_choice.hpp"
#include "search_flags.hpp"

namespace gridmax::cli {
namespace {

Flags flags() {
  return Flags{{"--json",
                {},
                {"print the moves too, as one JSON object a line",
                 "수순까지 한 줄에 하나씩 JSON으로 출력합니다"}}} +
         search_flags() + setting_flags();
}

std::string as_text(const Solution& solution, const JsonHeader& header) {
  const std::string file = header.file ? printable(*header.file) + '\t' : "";
  std::string text = file + std::to_string(solution.score) + '\n';
  for (const Hint& hint : solution.top) {
    text += formatted("{}{}\t{}\n", file, hint.move.text, hint.score);
  }
  return text;
}

Status run(const Arguments& arguments) {
  const Puzzle& puzzle = chosen_puzzle(arguments);
  const Settings settings = chosen_settings(arguments);
  const std::vector<std::string> paths = paths_or_input(arguments);

  Status status = Status::done;
  for (const std::string& path : paths) {
    WatchedSearch search(puzzle, arguments);
    try {
      const Solution solution = BoardFile(path).read([&](const Input& input) {
        return puzzle.solve({input, settings}, search.options());
      });
      search.finish(solution);
      JsonHeader header{.puzzle = puzzle.about().name, .ranked = arguments.has("--top")};
      if (paths.size() > 1) header.file = path;
      print(arguments.has("--json") ? to_json(solution, header) + '\n' : as_text(solution, header));
    } catch (const FileError& error) {
      note(error.text().in(language()));
      status = Status::refused;
    }
    platform::throw_if_interrupted();
  }
  return status;
}

}  // namespace

Command solve_command() {
  return {"solve",
          {"PUZZLE [FILE...]", "퍼즐 [파일...]"},
          {"Print the best score", "최고 점수를 출력합니다"},
          {"gridmax solve garage board.txt", "gridmax solve candy --json < board.txt",
           "gridmax solve tetromino --cells 5 --top 3 a.txt b.txt"},
          flags,
          run};
}

}  // namespace gridmax::cli
