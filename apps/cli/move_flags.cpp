#include "move_flags.hpp"

#include "base/refuse.hpp"
#include "board_file.hpp"

namespace gridmax::cli {

Flags move_flags() {
  return {{"--moves",
           {"TEXT", "수순"},
           {"moves, such as '2,1 1,1' or '3,2-3,3'", "'2,1 1,1'이나 '3,2-3,3' 같은 수순"}},
          {"--moves-file", kFile, {"read the moves from a file", "수순을 파일에서 읽습니다"}}};
}

std::optional<Play> chosen_moves(const Arguments& arguments) {
  const auto path = arguments.text("--moves-file");
  if (arguments.has("--moves")) {
    if (path) throw input_error(ErrorCode::options_conflict, {}, "--moves", "--moves-file");
    return parse_moves(join(arguments.flags.at("--moves"), " "));
  }
  if (!path) return std::nullopt;
  if (*path == "-" && only_path(arguments) == "-") {
    throw error({"the board and the moves cannot both come from standard input",
                 "판과 수순을 둘 다 표준 입력에서 읽을 수는 없습니다"});
  }
  return BoardFile(*path).read(read_moves);
}

}  // namespace gridmax::cli
