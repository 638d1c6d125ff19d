#include "solve/puzzles/garage/about.hpp"

#include "base/formatted.hpp"
#include "gridmax/garage.hpp"
#include "solve/scene/statement_text.hpp"

namespace gridmax::garage {

const About& about() {
  static const About about{
      .name = "garage",
      .title = {"Garage", "차고 게임"},
      .summary = {"Clear groups of falling cars", "떨어지는 자동차 무리를 지웁니다"},
      .settings = {{"turns", "T", "play T turns, on 3H or T x H rows (default: 3)",
                    Dial{{"Turns", "턴 수"}, kMaxTurns, kContestTurns},
                    "T턴을 둡니다. 행은 3H개 또는 T x H개 (기본값: 3)"},
                   {"any-reserve",
                    "",
                    "take any number of rows from H up",
                    {},
                    "행이 H개 이상이면 몇 개든 받습니다"}},
      .allowance = Allowance{Seconds(1), Seconds(2), 256},
      .source = "Softeer"};
  return about;
}

Statement statement(Language language) {
  return statement(
      language, {kContestTurns,
                 kContestSide,
                 *about().allowance,
                 {{"2\n1 1\n2 2\n1 1\n3 3\n4 4\n1 2\n", 15},
                  {"3\n8 5 1\n9 6 1\n10 7 1\n11 1 3\n12 1 3\n13 1 3\n1 2 2\n1 2 2\n1 2 2\n", 36}}});
}

Statement statement(Language language, const Terms& terms) {
  const bool is_contest = terms.turns == kContestTurns;
  const std::string rows = terms.turns == 1 ? "N" : formatted("{}N", terms.turns);
  const scene::StatementText text{
      .story =
          {worded(
               {"Cars of many colours stand in N columns, each {0} cars tall. The bottom N rows "
                "are the garage. The rows above them wait in reserve.",
                "여러 색의 자동차가 N개의 열에 {0}대씩 쌓여 있습니다. 아래쪽 N개의 행이 차고이고, "
                "그 위의 차들은 차고 밖에서 대기합니다."},
               rows),
           {"On each turn you pick a car in the garage. It leaves, together with every car of "
            "its colour that is joined to it, edge to edge, inside the garage. Cars in the "
            "reserve never belong to the group. A group may be a single car.",
            "턴마다 차고 안의 차 한 대를 고릅니다. 그 차와, 차고 안에서 상하좌우로 이어진 "
            "같은 색의 차가 모두 사라집니다. 대기 중인 차는 무리에 들어가지 않습니다. 한 "
            "대만으로도 무리가 됩니다."},
           {"You gain the number of cars that left, plus the area of the smallest rectangle "
            "around them. Then the cars above fall straight down, and the reserve follows "
            "until the garage is full again.",
            "사라진 차의 수와, 그 차들을 모두 둘러싸는 가장 작은 직사각형의 넓이를 더한 만큼 "
            "점수를 얻습니다. 그런 다음 위에 있던 차들이 곧장 아래로 떨어지고, 대기하던 차들이 "
            "뒤따라 들어와 차고를 다시 채웁니다."},
           worded({"Find the highest total that {0} can earn.",
                   "{0} 동안 얻을 수 있는 점수 합의 최댓값을 구하세요."},
                  is_contest ? Text{"three turns", "세 턴"}
                             : worded({"{0} turn<s>", "{0}턴"}, terms.turns))},
      .input = worded(
          {"The first line holds N. Each of the next {0} lines holds N colour numbers, with a "
           "space between them. The top row comes first, so the last N lines are the garage.",
           "첫째 줄에 N이 주어집니다. 다음 {0}개의 줄에 색 번호가 N개씩 공백으로 구분되어 "
           "주어집니다. 맨 윗줄부터 주어지므로 마지막 N개의 줄이 차고입니다."},
          rows),
      .output = {"Print the highest total.", "점수 합의 최댓값을 출력합니다."},
      .limits = {worded({"N is from 1 to {0}. Each colour is from 1 to 1,000,000,000.",
                         "N은 1 이상 {0} 이하이고, 색 번호는 1 이상 1,000,000,000 이하입니다."},
                        terms.max_side)},
      .samples = terms.samples,
      .credit = is_contest ? Text{"The puzzle and its samples come from Softeer's \"Garage game\".",
                                  "문제와 예제의 출처는 Softeer의 \"Garage game\"입니다."}
                           : Text{"This is a variant of Softeer's \"Garage game\".",
                                  "Softeer의 \"Garage game\"을 변형한 문제입니다."}};
  const Phrase title = is_contest ? about().title : Phrase{"Garage (variant)", "차고 게임 (변형)"};
  return scene::localise(text, title, terms.allowance, language);
}

}  // namespace gridmax::garage
