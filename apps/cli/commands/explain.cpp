#include "base/platform/descriptor.hpp"
#include "base/platform/interrupt.hpp"
#include "base/platform/output_file.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"
#include "board_file.hpp"
#include "command.hpp"
#include "move_flags.hpp"
#include "output_style.hpp"
#include "puzzle_choice.hpp"
#include "search_flags.hpp"

namespace gridmax::cli {
namespace {

enum class Format { text, svg, html };

Flags flags() {
  return Flags{{"--format",
                {"FORMAT", "형식"},
                {"text, svg or html (default: by the extension of -o)",
                 "text, svg, html 중 하나 (기본값: -o의 확장자를 따름)"}},
               {"--output", kFile, {"write the picture to a file", "그림을 파일에 씁니다"}, "-o"}} +
         move_flags() + search_flags() + setting_flags();
}

Format chosen_format(const Arguments& arguments, const std::optional<std::string>& output) {
  if (const auto format = arguments.choice("--format", {"text", "svg", "html"})) {
    return static_cast<Format>(*format);
  }
  const std::string extension =
      lower_case(std::filesystem::path(output.value_or("")).extension().string());
  if (extension == ".svg") return Format::svg;
  if (extension == ".html" || extension == ".htm") return Format::html;
  if (extension == ".txt" || extension == ".text" || extension.empty()) return Format::text;
  throw error(
      {"cannot write '{0}' files; use .txt, .svg or .html, or name a --format",
       "'{0}' 파일은 쓸 수 없습니다. .txt, .svg, .html 중에서 고르거나 --format 옵션을 주세요"},
      excerpt(extension));
}

// These are checked before the search, which may be long.
void check_output(const std::string& output, const Arguments& arguments) {
  for (const auto& input : {only_path(arguments), arguments.text("--moves-file").value_or("")}) {
    if (platform::is_same_file(input, output)) {
      throw error({"{0} is an input, and will not be overwritten",
                   "{0} 파일은 입력이라서 덮어쓰지 않습니다"},
                  printable(output));
    }
  }
  platform::check_writable(output);
}

Status run(const Arguments& arguments) {
  const Puzzle& puzzle = chosen_puzzle(arguments);
  const std::string path = only_path(arguments);
  std::optional<std::string> output = arguments.text("--output");
  if (output == "-") output.reset();
  const Format format = chosen_format(arguments, output);
  if (output) check_output(*output, arguments);

  const SceneOptions look{chosen_moves(arguments), language(),
                          path == "-" ? "" : std::filesystem::path(path).filename().string()};
  WatchedSearch search(puzzle, arguments);
  const Scene scene = BoardFile(path).read([&](const Input& input) {
    return puzzle.explain({input, chosen_settings(arguments)}, search.options(), look);
  });
  search.finish(scene.best);

  const std::string picture = format == Format::svg ? to_svg(scene)
                              : format == Format::html
                                  ? to_html(scene)
                                  : to_text(scene, output ? TextStyle{} : output_style());
  if (output) {
    platform::write_file(*output, picture);
  } else {
    print(picture);
  }
  platform::throw_if_interrupted();
  return Status::done;
}

}  // namespace

Command explain_command() {
  return {"explain",
          {"PUZZLE [FILE]", "퍼즐 [파일]"},
          {"Draw the best play, step by step", "최선의 수순을 한 수씩 그려 줍니다"},
          {"gridmax explain garage board.txt", "gridmax explain garage board.txt -o play.html",
           "gridmax explain candy board.txt --moves 3,2-3,3"},
          flags,
          run};
}

}  // namespace gridmax::cli
