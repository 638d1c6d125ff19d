#include "solve/puzzles/tetromino/about.hpp"

#include "base/refuse.hpp"
#include "base/settings.hpp"
#include "solve/puzzles/tetromino/contest.hpp"
#include "solve/scene/statement_text.hpp"

namespace gridmax::tetromino {

const About& about() {
  static const About about{
      .name = "tetromino",
      .title = {"Tetromino", "테트로미노"},
      .summary = {"Place one piece on the largest sum", "합이 가장 큰 자리에 조각을 놓습니다"},
      .settings = {{"cells", "K", "use every piece of K cells, 1 to 8 (default: 4)",
                    Dial{{"Cells in a piece", "조각의 칸 수"}, kMaxCells, kContestCells},
                    "K칸짜리 조각을 모두 씁니다. 1부터 8까지 (기본값: 4)"},
                   {"shape",
                    "DRAWING",
                    "use this piece, such as XX./.XX; repeatable",
                    {},
                    "XX./.XX처럼 그린 조각을 씁니다. 여러 번 줄 수 있습니다",
                    "그림"},
                   {"orientations",
                    "HOW",
                    "turn shapes: all (default), rotations, fixed",
                    {},
                    "조각을 돌리는 방법: all(기본값), rotations, fixed",
                    "방법"}},
      .allowance = Allowance{Seconds(2), Seconds(8), 512, true},
      .source = "Baekjoon Online Judge 14500"};
  return about;
}

Statement statement(Language language) {
  const scene::StatementText text{
      .story = {{"A tetromino is a piece of four square cells that are joined edge to edge. There "
                 "are five, shaped like the letters I, O, T, S and L. Turned and mirrored, they "
                 "have 19 orientations.",
                 "테트로미노는 정사각형 네 칸을 변끼리 이어 붙인 조각입니다. 글자 I, O, T, S, L을 "
                 "닮은 다섯 가지가 있고, 돌리거나 뒤집으면 모두 19가지 모양이 됩니다."},
                {"Each cell of a grid holds a number. Place one tetromino, in any orientation, so "
                 "that it covers exactly four cells of the grid.",
                 "격자의 칸마다 수가 하나씩 적혀 있습니다. 테트로미노 하나를 마음대로 돌리거나 "
                 "뒤집어서, 격자의 네 칸을 정확히 덮도록 놓습니다."},
                {"Find the largest sum that it can cover.",
                 "덮인 칸에 적힌 수의 합의 최댓값을 구하세요."}},
      .input = {"The first line holds H and W, the numbers of rows and of columns. Each of the "
                "next H lines holds W whole numbers, with a space between them.",
                "첫째 줄에 행의 수 H와 열의 수 W가 주어집니다. 다음 H개의 줄에 정수가 W개씩 "
                "공백으로 구분되어 주어집니다."},
      .output = {"Print the largest sum.", "합의 최댓값을 출력합니다."},
      .limits = {worded(kLimitsText, generator().usual.min_side, generator().usual.max_side)},
      .samples = {{"5 5\n1 2 3 4 5\n5 4 3 2 1\n2 3 4 5 6\n6 5 4 3 2\n1 2 1 2 1\n", 19},
                  {"4 5\n1 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5\n", 20},
                  {"4 10\n1 2 1 2 1 2 1 2 1 2\n2 1 2 1 2 1 2 1 2 1\n"
                   "1 2 1 2 1 2 1 2 1 2\n2 1 2 1 2 1 2 1 2 1\n",
                   7}},
      .credit = {"The puzzle and its samples come from Baekjoon problem 14500.",
                 "문제와 예제의 출처는 백준 14500번입니다."}};
  return scene::localise(text, about().title, about().allowance, language);
}

Pieces chosen_pieces(const Settings& settings) {
  const SettingsReader reader(about(), settings);
  const auto turned =
      static_cast<Orientations>(reader.choice("orientations", {"all", "rotations", "fixed"}));
  if (!reader.has("shape")) {
    return Pieces(reader.integer("cells", 1, kMaxCells).value_or(kContestCells));
  }
  if (reader.has("cells")) throw input_error(ErrorCode::options_conflict, {}, "--cells", "--shape");
  std::vector<Shape> shapes;
  for (const std::string& drawing : reader.all("shape")) shapes.push_back(parse_shape(drawing));
  return Pieces(shapes, turned);
}

}  // namespace gridmax::tetromino
