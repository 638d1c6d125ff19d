#include "solve/puzzles/candy/about.hpp"

#include "solve/scene/statement_text.hpp"

namespace gridmax::candy {

const About& about() {
  static const About about{
      .name = "candy",
      .title = {"Candy", "사탕 게임"},
      .summary = {"Swap two candies for the longest run", "사탕 둘을 바꿔 가장 긴 줄을 만듭니다"},
      .allowance = Allowance{Seconds(1), Seconds(5), 128, true},
      .always_finishes = true,
      .source = "COCI, and Baekjoon Online Judge 3085"};
  return about;
}

Statement statement(Language language) {
  const scene::StatementText text{
      .story = {{"Each cell of an N × N board holds one coloured candy.",
                 "N × N 판의 칸마다 색이 있는 사탕이 하나씩 놓여 있습니다."},
                {"You must swap two candies that share an edge and differ in colour, exactly once. "
                 "Then you eat the longest unbroken run of one colour in any row or column. The "
                 "run need not have been touched by the swap.",
                 "상하좌우로 이웃하고 색이 서로 다른 사탕 두 개를 골라 정확히 한 번 맞바꿉니다. "
                 "그런 다음 어느 행이나 열에서든 같은 색이 끊기지 않고 가장 길게 이어진 부분을 "
                 "먹습니다. 바꾼 사탕이 그 부분에 들어 있지 않아도 됩니다."},
                {"Find the most candies that you can eat.",
                 "먹을 수 있는 사탕 수의 최댓값을 구하세요."}},
      .input = {"The first line holds N. Each of the next N lines holds N letters, with nothing "
                "between them. Each letter is a colour.",
                "첫째 줄에 N이 주어집니다. 다음 N개의 줄에 사탕의 색을 나타내는 글자가 N개씩 공백 "
                "없이 주어집니다."},
      .output = {"Print the most candies that you can eat.",
                 "먹을 수 있는 사탕 수의 최댓값을 출력합니다."},
      .limits =
          {{"N is from 3 to 50. Each letter is C, P, Z or Y, and they are not all the same.",
            "N은 3 이상 50 이하입니다. 글자는 C, P, Z, Y 중 하나이고, 모두 같지는 않습니다."}},
      .samples = {{"3\nCCP\nCCP\nPPC\n", 3},
                  {"4\nPPPP\nCYZY\nCCPY\nPPCC\n", 4},
                  {"5\nYCPZY\nCYZZP\nCCPPP\nYCYZC\nCPPZZ\n", 4}},
      .credit = {"The puzzle and its samples come from COCI's \"Bomboni\", Baekjoon problem 3085.",
                 "문제와 예제의 출처는 COCI의 \"Bomboni\"(백준 3085번)입니다."}};
  return scene::localise(text, about().title, about().allowance, language);
}

}  // namespace gridmax::candy
