#include "base/refuse.hpp"
#include "board_file.hpp"
#include "command.hpp"
#include "console.hpp"
#include "gridmax/json.hpp"
#include "move_flags.hpp"
#include "puzzle_choice.hpp"

namespace gridmax::cli {
namespace {

Flags flags() {
  return move_flags() +
         Flags{{"--json",
                {},
                {"print each move's cells and gain too", "수마다 칸과 점수도 출력합니다"}}} +
         setting_flags();
}

Status run(const Arguments& arguments) {
  const Puzzle& puzzle = chosen_puzzle(arguments);
  const std::optional<Play> play = chosen_moves(arguments);
  if (!play)
    throw error({"score needs --moves TEXT or --moves-file FILE",
                 "'--moves 수순'이나 '--moves-file 파일'이 필요합니다"});
  const Solution result = BoardFile(only_path(arguments)).read([&](const Input& input) {
    return puzzle.score({input, chosen_settings(arguments)}, *play);
  });
  const JsonHeader header{.puzzle = puzzle.about().name, .searched = false};
  print((arguments.has("--json") ? to_json(result, header) : std::to_string(result.score)) + '\n');
  return Status::done;
}

}  // namespace

Command score_command() {
  return {"score",
          {"PUZZLE [FILE] --moves TEXT", "퍼즐 [파일] --moves 수순"},
          {"Replay your own moves and print their score",
           "내 수순을 그대로 두어 보고 점수를 출력합니다"},
          {"gridmax score garage board.txt --moves '2,1 2,1 1,1'",
           "gridmax score candy board.txt --moves 3,2-3,3 --json"},
          flags,
          run};
}

}  // namespace gridmax::cli
