#include "solve/puzzles/samegame/about.hpp"

#include "gridmax/samegame.hpp"
#include "solve/scene/statement_text.hpp"

namespace gridmax::samegame {

const About& about() {
  static const About about{
      .name = "samegame",
      .title = {"SameGame", "세임게임"},
      .summary = {"Clear the board in large groups", "큰 무리를 만들어 판을 비웁니다"},
      .time_limit = kUsualTimeLimit};
  return about;
}

Statement statement(Language language) {
  const scene::StatementText text{
      .story =
          {{"A board is full of coloured cells. On each turn you pick a group: two or more "
            "cells of one colour that are joined edge to edge. It goes, and a group of n cells "
            "earns (n - 2)².",
            "판이 여러 색의 칸으로 가득 차 있습니다. 턴마다 상하좌우로 이어진 같은 색 칸 두 개 "
            "이상의 무리를 하나 고릅니다. 무리는 사라지고, n칸짜리 무리는 (n - 2)²점입니다."},
           {"The cells above fall straight down. When a column is empty, those to its right "
            "move left to close the gap.",
            "위에 있던 칸은 곧장 아래로 떨어집니다. 열이 비면 오른쪽의 열들이 왼쪽으로 옮겨 와 "
            "빈자리를 메웁니다."},
           {"Play goes on until no group is left. An empty board then earns 1000. Otherwise "
            "each colour that has k cells left costs (k - 2)². Find the highest total.",
            "무리가 없어질 때까지 계속합니다. 판을 모두 비우면 1000점을 받고, 그렇지 않으면 k칸이 "
            "남은 색마다 (k - 2)²점을 잃습니다. 점수 합의 최댓값을 구하세요."}},
      .input =
          {"The first line holds H and W, or N for a square. Each of the next H lines holds W "
           "colour numbers. The top row comes first.",
           "첫째 줄에 H와 W가 주어집니다. 정사각형이면 N 하나만 주어질 수 있습니다. 다음 H개의 "
           "줄에 색 번호가 W개씩 맨 윗줄부터 주어집니다."},
      .output = {"Print the highest total.", "점수 합의 최댓값을 출력합니다."},
      .limits = {{"H and W are from 1 to 32. There are at most 16 colours.",
                  "H와 W는 1 이상 32 이하이고, 색은 16가지 이하입니다."}},
      .samples = {{"3 4\n1 2 2 1\n1 3 3 1\n1 2 2 1\n", 1020}, {"2 3\n1 2 1\n1 1 3\n", -2}},
      .credit = {"SameGame began as Kuniaki Moribe's \"Chain Shot!\", of 1985.",
                 "세임게임은 1985년 모리베 구니아키의 \"Chain Shot!\"에서 시작되었습니다."}};
  return scene::localise(text, about().title, about().allowance, language);
}

}  // namespace gridmax::samegame
