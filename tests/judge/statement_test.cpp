#include "judge/statement/statement.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace gridmax::statements {
namespace {

using judge::ProblemSpec;
using testing::ElementsAre;
using testing::HasSubstr;

ProblemSpec spec_from(std::string_view page) {
  ProblemSpec spec{"problem"};
  add_statement(page, "page", Language::english, spec);
  return spec;
}

// `table` has a row on each line, and | between its cells.
std::string korean_page(std::string_view limits, std::string_view table,
                        std::string_view story = "") {
  std::string page = "### 문제 설명\n\n<p>" + std::string(story) + "</p>\n<h5>제한사항</h5>\n<ul>";
  for (const std::string_view line : split(limits, '\n'))
    page += "<li>" + std::string(line) + "</li>\n";
  page += "</ul>\n<h5>입출력 예</h5>\n<table>";
  for (const std::string_view row : split(table, '\n'))
    page += "<tr><td>" + replaced(std::string(row), "|", "</td><td>") + "</td></tr>";
  return page + "</table>";
}

std::string english_page(std::string_view story, std::string_view input, std::string_view limits) {
  std::string page =
      "<p>" + std::string(story) + "</p><p><strong>Example 1:</strong></p><pre>" +
      "<strong>Input:</strong> " + std::string(input) +
      "\n<strong>Output:</strong> 1\nExplanation: so.\n</pre><p><b>Constraints:</b></p><ul>";
  for (const std::string_view line : split(limits, '\n'))
    page += "<li>" + std::string(line) + "</li>";
  return page + "</ul>";
}

void expect_understood(const std::string& page, const std::string& allowed,
                       const std::vector<std::string>& refused) {
  const ProblemSpec spec = spec_from(page);
  ASSERT_TRUE(spec.constraints);
  SCOPED_TRACE(spec.constraints->text);
  EXPECT_EQ(spec.limits_standing, ProblemSpec::Standing::stated);
  EXPECT_FALSE(objection(*spec.constraints, allowed));
  for (const std::string& input : refused)
    EXPECT_TRUE(objection(*spec.constraints, input)) << input;
}

TEST(KoreanStatement, GivesRangesLengthsAndOrder) {
  expect_understood(
      korean_page(
          "<code>seeds</code>의 길이는 2 이상 10만 이하입니다.\nseeds의 각 원소는 10<sup>9</sup> "
          "이하의 자연수이며, 중복되지 않습니다.\nseeds는 오름차순으로 정렬되어 있습니다.\n"
          "1 ≤ pots &lt; seeds의 길이\n심을 수 없으면 -1을 return 하세요.",
          "seeds|pots|result\n[1, 4, 6]|2|1,200"),
      "[5,1000000000]\n1\n",
      {"[5,1000000001]\n1\n", "[5,5]\n1\n", "[6,5]\n1\n", "[0,5]\n1\n", "[4,5]\n2\n"});
}

TEST(KoreanStatement, GivesTuplesAndGraphs) {
  expect_understood(
      korean_page(
          "2 ≤ n ≤ 50\n1 ≤ pipes의 길이 ≤ 200\npipes의 원소는 [p, q, w] 형태입니다.\n"
          "1 ≤ p, q ≤ n, p ≠ q\nw는 1 이상 9 이하입니다.\npipes 배열에서 w는 중복되지 않습니다.\n"
          "모든 연못은 서로 연결되어 있습니다.",
          "n|pipes|return\n3|[[1,2,5],[3,2,4]]|9"),
      "2\n[[2,1,9]]\n", {"3\n[[2,1,9]]\n", "2\n[[2,1,10]]\n", "3\n[[1,2,5],[3,2,5]]\n"});
}

TEST(KoreanStatement, GivesLettersAndMaps) {
  expect_understood(
      korean_page("2 ≤ field의 길이, field[i]의 길이 ≤ 30\nfield[i]는 '.', '#', 'G'로만 "
                  "이루어져 있습니다.\n'G'는 하나만 존재합니다.\ntag는 알파벳 소문자와 숫자로 "
                  "이루어진 문자열이며 길이는 8 이하입니다.",
                  "field|tag|answer\n[\"..#\", \"#G.\"]|a1|true"),
      "[\"G.\",\"..\"]\n\"z9\"\n",
      {"[\"G.\",\"G.\"]\n\"z\"\n", "[\"G.\",\"...\"]\n\"z\"\n", "[\"G.\",\"..\"]\n\"Z\"\n",
       "[\"G.\",\"..\"]\n\"\"\n"});
}

TEST(KoreanStatement, FindsWhatAnUnnamedSubjectMeans) {
  expect_understood(
      korean_page("수레는 1대 이상 500대 이하입니다.\n각 수레의 무게는 10 이상 90 이하입니다.\n"
                  "다리의 높이는 1,000 이하의 자연수입니다.",
                  "carts|h|result\n[20, 30]|40|1",
                  "수레의 무게를 담은 배열 carts와 다리의 높이 h가 주어집니다."),
      "[90]\n1000\n", {"[91]\n5\n", "[9]\n5\n", "[]\n5\n", "[10]\n1001\n"});
}

TEST(KoreanStatement, KnowsMisspeltNamesAndWhatHoldsOfEveryName) {
  expect_understood(
      korean_page("1 ≤ guests의 길이 ≤ 9\n1 ≤ helpers의 길이 ≤ 9\nduraton은 1 이상 50 이하입니다.\n"
                  "사람의 이름은 1개 이상 5개 이하의 알파벳 소문자로 이루어져 있습니다.",
                  "guests|helpers|duration|result\n[\"ann\"]|[\"bo\", \"cy\"]|40|1"),
      "[\"z\"]\n[\"abcde\"]\n50\n",
      {"[\"z\"]\n[\"a\"]\n51\n", "[\"Z\"]\n[\"a\"]\n5\n", "[\"z\"]\n[\"abcdef\"]\n5\n"});
}

TEST(KoreanStatement, GivesAPointThatIsLeftOut) {
  expect_understood(korean_page("1 ≤ x, y ≤ 9\n1 ≤ stones의 길이 ≤ 9\nstones의 원소는 [a, b] "
                                "형태입니다.\n1 ≤ a, b ≤ 9\n(a, b) = (x, y)인 경우는 없습니다.",
                                "x|y|stones|result\n1|2|[[1,3],[4,2]]|1"),
                    "1\n2\n[[1,3]]\n", {"1\n2\n[[1,2]]\n"});
}

TEST(KoreanStatement, GivesFieldsSquaresAndTriangles) {
  expect_understood(korean_page("fare는 [기본 요금, step] 형태입니다.\n1 ≤ 기본 요금 = b ≤ 90\n"
                                "0 ≤ step ≤ 5",
                                "fare|result\n[10, 2]|1"),
                    "[90,0]\n", {"[90,6]\n", "[0,0]\n", "[1,1,1]\n"});
  expect_understood(korean_page("yard의 한 변의 길이는 1 이상 9 이하입니다.\nyard[i][j]는 나무가 "
                                "있는 경우 1, 없는 경우 0입니다.",
                                "yard|result\n[[0,1],[1,1]]|1"),
                    "[[1]]\n", {"[[1,0]]\n", "[[2]]\n"});
  expect_understood(korean_page("탑의 높이는 1 이상 9 이하입니다.\n0 ≤ tower[i][j] ≤ 9",
                                "tower|result\n[[1],[2,3],[4,5,6]]|1"),
                    "[[1],[1,1]]\n", {"[[1],[1]]\n"});
}

TEST(KoreanStatement, GivesBracketsDigitsAndCountsWithUnits) {
  expect_understood(korean_page("s는 '(' 또는 ')' 로만 이루어져 있습니다.\n1 ≤ s의 길이 ≤ 9\n"
                                "s에는 '('가 최소 하나 이상 포함되어 있습니다.",
                                "s|result\n\"()\"|1"),
                    "\")(\"\n", {"\"))\"\n", "\"(a\"\n"});
  expect_understood(korean_page("영화는 2편 이상 9편 이하입니다.\n영화별 관람 횟수는 0회 이상 "
                                "50회 이하입니다.\n주의: 오버플로우에 조심하세요.",
                                "views|result\n[3, 20]|1"),
                    "[0,50]\n", {"[5]\n", "[0,51]\n"});
  expect_understood(korean_page("x는 int 범위의 정수입니다.\n0은 짝수입니다.", "x|result\n3|1"),
                    "-2147483648\n", {"2147483648\n"});
}

TEST(KoreanStatement, NeedNotNameItsOnlyListOrTable) {
  expect_understood(korean_page("행의 개수 N : 9 이하의 자연수\n열의 개수는 2개입니다.\n"
                                "1 ≤ ranks[i][j] ≤ 50\n첫 번째 열은 중복되지 않습니다.",
                                "ranks|result\n[[1,2],[3,2]]|1"),
                    "[[1,1],[2,1]]\n", {"[[1,1],[1,2]]\n", "[[1]]\n"});
  expect_understood(korean_page("1 ≤ line의 길이 ≤ 9\n손님의 등급은 1~5로 표현합니다.\n"
                                "me는 0 이상 (줄을 선 손님 수 - 1) 이하입니다.",
                                "line|me|result\n[2, 4]|1|1", "손님의 등급을 담은 배열 line"),
                    "[5]\n0\n", {"[5]\n1\n", "[6]\n0\n"});
}

TEST(KoreanStatement, GivesRulesOfWords) {
  expect_understood(
      korean_page("1 ≤ racks의 길이 ≤ 9\nracks의 원소는 길이가 1 이상 5 이하인 문자열입니다.\n"
                  "각 문자열에는 같은 알파벳이 중복해서 들어있지 않습니다.\n"
                  "racks의 원소는 공백, 숫자 등이 없는 영문자로 구성됩니다.",
                  "racks|result\n[\"ab\", \"Bc\"]|1"),
      "[\"zZ\",\"zZ\"]\n", {"[\"aa\"]\n", "[\"a1\"]\n"});
  expect_understood(
      korean_page(
          "각 단어의 길이는 2 이상 6 이하이며 모든 단어의 길이는 같습니다.\n각 단어는 알파벳 "
          "소문자로만 이루어져 있습니다.\nhere와 there는 같지 않습니다.",
          "here|there|result\n\"sun\"|\"fan\"|2"),
      "\"ab\"\n\"aa\"\n", {"\"ab\"\n\"ab\"\n", "\"ab\"\n\"bbb\"\n"});
  expect_understood(korean_page("1 ≤ tag의 길이 ≤ 9\ntag는 숫자, 특수문자로 구성되어 있습니다.",
                                "tag|result\n\"1-2!\"|1"),
                    "\"!9\"\n", {"\"a\"\n", "\"?\"\n"});
}

TEST(KoreanStatement, TakesWordsFromALegendAndNoLimitForOne) {
  const auto nested = [](std::string_view items) {
    return korean_page(
        "1 ≤ pets의 길이 ≤ 9\n1 ≤ size ≤ 8<ul><li>pets는 다음 2개의 문자열로 이루어져 "
        "있습니다.</li><li>cat : 고양이</li><li>dog : 강아지</li>" +
            std::string(items) + "</ul>",
        "pets|size|result\n[\"cat\"]|4|1");
  };
  expect_understood(nested(""), "[\"dog\"]\n1\n", {"[\"cow\"]\n1\n"});
  EXPECT_EQ(spec_from(nested("<li>size : 제곱수</li>")).unchecked.size(), 1U);
}

TEST(KoreanStatement, TellsWhatIsDistinct) {
  expect_understood(korean_page("1 ≤ ids의 길이 ≤ 9\n1 ≤ ids[i]의 길이 ≤ 5\nids[i]는 소문자로만 "
                                "이루어져 있습니다.\n아이디가 중복되는 경우는 없습니다.",
                                "ids|result\n[\"ab\", \"c\"]|1"),
                    "[\"aa\"]\n", {"[\"no\",\"no\"]\n"});
  for (const std::string subject : {"g[i][j]는", "g의 원소에는"}) {
    expect_understood(korean_page("1 ≤ g의 길이, g[i]의 길이 ≤ 3\n1 ≤ g[i][j] ≤ 9\n" + subject +
                                      " 중복된 값이 없습니다.",
                                  "g|result\n[[4,2],[3,1]]|1"),
                      "[[1],[2]]\n", {"[[1,2],[3,1]]\n"});
  }
}

TEST(KoreanStatement, GivesPowersOfTwoCapacitiesAndTrees) {
  expect_understood(korean_page("n은 2 이상 64 이하이며, 2의 거듭제곱입니다.", "n|result\n8|3"),
                    "64\n", {"48\n"});
  expect_understood(korean_page("n은 1 이상 10^12 이하이며, 2의 거듭제곱입니다.", "n|result\n8|3"),
                    "549755813888\n", {"6\n"});
  expect_understood(korean_page("1 ≤ boxes의 길이 ≤ 9\n1 ≤ boxes[i] ≤ 50\n2 ≤ cap ≤ 60\n"
                                "수레의 한도는 항상 상자의 무게 중 최댓값보다 큽니다.",
                                "boxes|cap|result\n[3, 20]|30|1"),
                    "[9]\n10\n", {"[11]\n10\n"});
  expect_understood(
      korean_page("2 ≤ w의 길이 ≤ 9\n0 ≤ w[i] ≤ 9\nroads의 길이는 (w의 길이 - 1)입니다.\n"
                  "roads는 항상 트리로 주어집니다.",
                  "w|roads|result\n[5,0,1]|[[0,1],[2,1]]|1"),
      "[1,1]\n[[1,0]]\n", {"[1,1]\n[[1,2]]\n", "[1,1,1]\n[[0,1],[1,0]]\n"});
}

TEST(KoreanStatement, TakesAShorterListOfNamesAsWhatIsLeftOfTheOther) {
  expect_understood(
      korean_page(
          "1 ≤ guests의 길이 ≤ 9\ngone의 길이는 guests의 길이보다 1 작습니다.\n사람의 이름은 "
          "1개 이상 5개 이하의 알파벳 소문자로 이루어져 있습니다.",
          "guests|gone|result\n[\"ann\", \"bo\", \"cy\"]|[\"cy\", \"bo\"]|1"),
      "[\"a\",\"b\",\"a\"]\n[\"a\",\"a\"]\n", {"[\"a\",\"b\",\"b\"]\n[\"a\",\"a\"]\n"});
}

TEST(KoreanStatement, BoundsANumberByTheSumOfAList) {
  expect_understood(korean_page("1 ≤ sacks의 길이 ≤ 9\n1 ≤ sacks의 원소 ≤ 5\n1 ≤ need ≤ 45\n"
                                "need ≤ sacks의 모든 수의 합",
                                "sacks|need|result\n[1, 2, 3]|4|1"),
                    "[1,2]\n3\n", {"[1,2]\n4\n"});
}

TEST(KoreanStatement, TakesNamesBesideAmountsAsKeysUnlessAnExampleRepeatsOne) {
  const auto page = [](const std::string& names) {
    return korean_page(
        "1 ≤ goods의 길이 = counts의 길이 ≤ 9\n1 ≤ counts의 원소 ≤ 5\ngoods의 원소는 1개 이상 5개 "
        "이하의 알파벳 소문자로 이루어져 있습니다.",
        "goods|counts|result\n" + names + "|[1, 2, 3]|1");
  };
  const std::string twice = "[\"a\",\"a\"]\n[1,1]\n";
  expect_understood(page(R"(["tea", "jam", "egg"])"), "[\"a\",\"b\"]\n[1,1]\n", {twice});
  expect_understood(page(R"(["tea", "jam", "tea"])"), twice, {});
}

TEST(KoreanStatement, MayEndItsLinesAsAnySystemDoes) {
  const std::string page = "제한사항\n1 ≤ n ≤ 9\n입출력 예\nn\tresult\n3\t6\n";
  for (const char* end : {"\n", "\r\n", "\r"})
    expect_understood(replaced(page, "\n", end), "9\n", {"10\n"});
}

TEST(KoreanStatement, DoubtsWhatItDoesNotUnderstand) {
  const std::string known = "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 9\n";
  const std::string table = "a|result\n[1, 2, 4]|7";
  ASSERT_THAT(spec_from(korean_page(known, table)).unchecked, testing::IsEmpty());
  for (const std::string sentence : {"이웃한 두 수의 차는 3을 넘지 않습니다.",
                                     "a에는 짝수가 적어도 하나 있습니다.",
                                     "답이 있는 입력만 주어집니다.",
                                     "a의 원소는 2의 거듭제곱입니다.",
                                     "a의 원소의 곱은 100 이하입니다.",
                                     "a의 원소는 3 이하입니다.",
                                     "return 값은 100 이하임이 보장됩니다.",
                                     "a의 첫 원소가 가장 작습니다.",
                                     "a는 산 모양입니다.",
                                     "오버플로가 나는 입력은 모두 뺐습니다.",
                                     "평균의 오차는 0.5 이상입니다.",
                                     "모든 구간은 from < to를 만족해야 합니다.",
                                     "최댓값이 여러 개인 경우는 고려하지 않습니다.",
                                     "a의 원소는 뒤로 갈수록 값이 크거나 같습니다.",
                                     "a는 작은 수부터 차례대로 나열됩니다.",
                                     "a의 모든 원소의 합은 홀수가 됩니다.",
                                     "정답은 하나뿐이라고 가정합니다.",
                                     "오버플로가 발생하는 경우는 제외합니다.",
                                     "return 값은 2^31 - 1보다 작습니다.",
                                     "답이 없는 경우는 없으므로 -1을 return 할 필요는 없습니다."}) {
    EXPECT_THAT(spec_from(korean_page(known + sentence, table)).unchecked,
                testing::Contains(testing::Field(&Text::korean, sentence)));
  }
  for (const char* story :
       {"길은 항상 존재합니다.", "서로 다른 수를 담은 배열 a가 주어집니다.",
        "끝난다는 것이 증명된 입력만 주어집니다.", "무한히 도는 경우는 주어지지 않습니다.",
        "a는 오름차순으로 정렬되어 있습니다.", "a의 원소는 모두 다릅니다.",
        "a에서 모든 수는 정확히 한 번 등장합니다.",
        "모든 테스트 케이스가 답을 가지도록 보장됩니다.",
        "동전은 무한히 많으며, 거슬러 줄 수 없는 경우는 없습니다."})
    EXPECT_EQ(spec_from(korean_page(known, table, story)).unchecked.size(), 1U) << story;
  for (const char* story : {"답이 항상 존재함은 증명될 수 있습니다.", "판은 무한히 넓습니다."})
    EXPECT_TRUE(spec_from(korean_page(known, table, story)).unchecked.empty()) << story;
  EXPECT_THAT(spec_from(korean_page("1 ≤ a의 길이 ≤ 9", table)).unchecked.at(0).english,
              HasSubstr("a[i]"));
}

TEST(EnglishStatement, GivesNamedLengthsTuplesAndLetters) {
  expect_understood(
      english_page(
          "Each spans[i] = [from<sub>i</sub>, to<sub>i</sub>] is painted.",
          "wall = &quot;ab&quot;, spans = [[0,1],[1,1]]",
          "n == wall.length\n1 &lt;= n &lt;= 5 * 10<sup>4</sup>\n1 <= spans.length <= n\n"
          "0 <= from<sub>i</sub> <= to<sub>i</sub> < n\nwall has only lowercase letters and '?'."),
      "\"z?\"\n[[0,0]]\n", {"\"z?\"\n[[0,2]]\n", "\"z!\"\n[[0,0]]\n", "\"z?\"\n[[1,0]]\n"});
}

TEST(EnglishStatement, DoubtsPromisesAndLostPowers) {
  const std::string known = "1 <= a.length <= 9\n1 <= a[i] <= 9\n";
  ASSERT_THAT(spec_from(english_page("", "a = [2,1]", known)).unchecked, testing::IsEmpty());
  for (const char* line : {"Some value of a is odd.", "a[i] <= 105", "a is a valid schedule."})
    EXPECT_EQ(spec_from(english_page("", "a = [2,1]", known + line)).unchecked.size(), 1U) << line;
  const ProblemSpec spec =
      spec_from(english_page("A way is guaranteed. List them in any order.", "a = [2,1]", known));
  EXPECT_EQ(spec.unchecked.size(), 1U);
  EXPECT_TRUE(spec.function.value().any_order);
}

TEST(Examples, AreReadFromMarkdownAndFromCopiedText) {
  for (const char* page :
       {"## 제한 사항\n- 1 ≤ `n` ≤ 9\n\n## 입출력 예\n| n | s | result |\n|---|---|---|\n| 3 | "
        "`\"a\"` | [1, 2] |\n",
        "\xEF\xBB\xBF제한사항\r\n1\xE2\x80\x85≤ n ≤ 9\r\n입출력 예\r\nn\ts\tresult\r\n3\t“a”\t[1, "
        "2]",
        "<h5>입출력 예</h5><table><tr><td>n<td>3<tr><td>s<td>\"a\"<tr><td>result<td>[1,2]</table>",
        "**Example 1:**\n\n```\nInput: n = 3, s = \"a\"\nOutput: [1,2]\n```\n"}) {
    const ProblemSpec spec = spec_from(page);
    EXPECT_THAT(spec.function.value().parameters, ElementsAre("n", "s"));
    EXPECT_EQ(spec.cases.at(0).input(), "3\n\"a\"\n") << page;
    EXPECT_EQ(spec.cases.at(0).answer(), "[1,2]\n");
  }
}

TEST(Examples, OfAWholeProgramAskForNoFunction) {
  const ProblemSpec spec = spec_from(
      "## 입력\n둘 다 9 이하이다.\n## 예제 입력 1\n```\n1 2\n3\n```\n"
      "## 예제 출력 1\n```\n6\n```\n");
  EXPECT_FALSE(spec.function);
  EXPECT_EQ(spec.cases.at(0).input(), "1 2\n3\n");
  EXPECT_EQ(spec.unchecked.size(), 1U);
}

TEST(Examples, AreRequiredOfAnyPage) {
  for (const std::string& page :
       {std::string(), std::string("<table><tr></table><sup></sup></ul>\xFF"),
        std::string(3000, '>'), std::string(3000, '[')})
    EXPECT_THROW(spec_from(page), Error);
}

}  // namespace
}  // namespace gridmax::statements
