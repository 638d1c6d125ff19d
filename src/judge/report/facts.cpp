// The id and the words of each fact. {0} is its line, and its values follow.

#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/report/wording.hpp"

namespace gridmax::report {
namespace {

using judge::CrashKind;
using judge::Fact;

struct Wording {
  std::string_view id;
  Phrase pattern;
};

// NOLINTNEXTLINE(readability-function-size): it is a table, which the compiler checks for gaps
Wording wording_of(Fact fact) {
  switch (fact) {
    case Fact::no_source:
      return {"no-source", {"There is no source file.", "소스 파일이 없습니다."}};
    case Fact::several_sources:
      return {"several-sources",
              {"There are several source files, and it is not clear which to judge: {1}",
               "소스 파일이 여러 개라서 무엇을 채점할지 알 수 없습니다: {1}"}};
    case Fact::first_difference:
      return {"first-difference",
              {"Its output first differs at line {1}, token {2}: it has {4} where {3} is right.",
               "출력의 {1}번째 줄 {2}번째 값에서 처음 달라집니다. 정답: {3}, 내 출력: {4}"}};
    case Fact::ends_too_soon:
      return {"first-difference",
              {"Its output is right as far as it goes, but ends before line {1}, token {2}: {3}.",
               "출력한 데까지는 맞지만 {1}번째 줄 {2}번째 값({3})부터 빠졌습니다."}};
    case Fact::goes_on_too_long:
      return {"first-difference",
              {"Its output starts with the right answer, but goes on at line {1}, token {2}: {4}.",
               "정답을 다 출력한 뒤 {1}번째 줄 {2}번째 값({4})부터 더 출력합니다."}};
    case Fact::blanks_differ:
      return {"blanks",
              {"Every word is right, but the blanks or line ends are not, from line {1} of the "
               "output. On this problem they count.",
               "값은 모두 맞지만 출력의 {1}번째 줄부터 공백이나 줄바꿈이 다릅니다. 이 문제는 "
               "공백도 채점합니다."}};
    case Fact::item_differs:
      return {"first-difference",
              {"What it returns first differs at {1}: it has {3} where {2} is right.",
               "반환값의 {1} 자리에서 처음 달라집니다. 정답: {2}, 내 반환값: {3}"}};
    case Fact::checker_says:
      return {"checker", {"The problem's checker says: {1}", "채점기는 이렇게 말합니다: {1}"}};
    case Fact::fails_only_grown:
      return {"fails-only-grown",
              {"It passed all {1} of the problem's own cases, and failed one that gridmax made, "
               "with more extreme sizes or values.",
               "문제에 든 케이스 {1}개는 모두 통과했고, gridmax가 극단적인 크기나 값으로 만든 "
               "케이스에서 "
               "실패했습니다."}};
    case Fact::last_failure_passes:
      return {"last-failure-passes",
              {"The input that it failed last time now passes.",
               "지난번에 틀린 입력은 이제 맞습니다."}};
    case Fact::does_not_compile:
      return {"does-not-compile",
              {"It does not compile. Start with the compiler's first error.",
               "컴파일되지 않습니다. 컴파일러의 첫 번째 오류부터 고치세요."}};
    case Fact::invisible_character:
      return {
          "invisible-character",
          {"There is an invisible character, {1}, at line {0}, column {2}. Such characters, "
           "no-break "
           "spaces above all, come with code that is pasted from a web page. Replace each with a "
           "plain space.",
           "{0}번째 줄 {2}번째 칸에 보이지 않는 문자({1})가 있습니다. 웹 페이지에서 코드를 복사할 "
           "때 "
           "섞여 들어오곤 합니다. 모두 일반 공백으로 바꾸세요."}};
    case Fact::not_utf8:
      return {
          "not-utf-8",
          {"The file is not UTF-8, from line {0} on. Save it as UTF-8: in Notepad, by Save As and "
           "Encoding; in VS Code, by Save with Encoding.",
           "{0}번째 줄에 UTF-8이 아닌 글자가 있습니다. 파일을 UTF-8로 저장하세요. 메모장에서는 "
           "'다른 "
           "이름으로 저장'의 '인코딩'에서 고를 수 있습니다."}};
    case Fact::void_main:
      return {
          "void-main",
          {"Line {0} has `void main`. Write `int main` and end it with `return 0;`, since a judge "
           "needs the exit status 0.",
           "{0}번째 줄이 `void main`입니다. 종료 코드가 0이어야 하니 `int main`으로 바꾸고 "
           "`return 0;`으로 끝내세요."}};
    case Fact::judged_as_cpp:
      return {"judged-as-cpp",
              {"It builds only as C++, and so was judged as C++. Submit it as C++ too.",
               "C로는 컴파일되지 않아 C++로 채점했습니다. 제출할 때도 C++를 고르세요."}};
    case Fact::old_compiler:
      return {
          "old-compiler",
          {"Mono's compiler knows C# up to version 7. For a newer program, install the .NET SDK "
           "from dotnet.microsoft.com, and gridmax will use it.",
           "Mono 컴파일러는 C# 7까지만 압니다. 더 새로운 문법을 썼다면 dotnet.microsoft.com에서 "
           ".NET SDK를 설치하세요. 그러면 gridmax가 그것으로 채점합니다."}};
    case Fact::missing_return:
      return {
          "missing-return",
          {"The function at line {0} reaches its end without a `return`. Optimised, it may then "
           "hang or crash. Return a value on every path, or make it `void`.",
           "{0}번째 줄의 함수가 `return` 없이 끝납니다. 최적화하면 무한 루프나 런타임 에러가 날 수 "
           "있습니다. 모든 경로에서 값을 반환하거나 `void` 함수로 바꾸세요."}};
    case Fact::unfinished:
      return {"unfinished",
              {"It looks unfinished: it has no statement that prints.",
               "아직 다 쓰지 않은 코드로 보입니다. 출력하는 문장이 없습니다."}};
    case Fact::reads_nothing:
      return {"reads-nothing",
              {"It has no statement that reads the input.", "입력을 읽는 문장이 없습니다."}};
    case Fact::no_main:
      return {
          "no-main",
          {"It has no `public static void main(String[] args)`, so it cannot start.",
           "`public static void main(String[] args)` 메서드가 없어서 실행을 시작할 수 없습니다."}};
    case Fact::lone_solution_function:
      return {"solution-function",
              {"Line {0} defines `solution`, as Programmers wants, but nothing calls it. Here the "
               "program must read standard input itself, and print the answer.",
               "{0}번째 줄에 프로그래머스 방식의 `solution` 함수만 있고 호출하는 곳이 없습니다. 이 "
               "문제는 표준 입력을 직접 읽고 답을 출력해야 합니다."}};
    case Fact::no_function:
      return {"no-function",
              {"This problem wants a function, and none was found. Keep the site's own first "
               "lines, with `solution` or `class Solution`.",
               "함수를 작성하는 문제인데 그 함수가 없습니다. 사이트가 주는 `solution` 함수나 "
               "`class Solution` 선언을 그대로 두세요."}};
    case Fact::counts_tests:
      return {"swea-style",
              {"It reads a count of tests and prints `#1 answer`, as SWEA wants. Here the input "
               "has no such count, and the output is the answer alone.",
               "SWEA 방식으로 테스트 케이스의 개수를 읽고 `#1 답` 꼴로 출력합니다. 이 문제의 "
               "입력에는 그런 개수가 없고, 답만 출력해야 합니다."}};
    case Fact::numbers_answers:
      return {
          "swea-style",
          {"It is written to print `#1 answer`, as SWEA wants. The right answer here has no `#`.",
           "SWEA 방식으로 `#1 답` 꼴로 출력하는 코드입니다. 이 문제의 정답에는 `#` 기호가 "
           "없습니다."}};
    case Fact::grows_with_side:
      return {
          "growth",
          {"Its time grows about as the side to the power {1}: {3} s on {2}, and {5} s on {4}.",
           "실행 시간이 대략 한 변의 {1}제곱으로 늘어납니다. {2}에서 {3}초, {4}에서 {5}초입니다."}};
    case Fact::grows_with_length:
      return {"growth",
              {"Its time grows about as the input's length to the power {1}: {3} s on {2}, and {5} "
               "s on {4}.",
               "실행 시간이 대략 입력 길이의 {1}제곱으로 늘어납니다. {2}에서 {3}초, {4}에서 "
               "{5}초입니다."}};
    case Fact::largest_in_time:
      return {"largest-in-time",
              {"Of the smaller inputs like this one that were tried, the largest that it managed "
               "is {1}, in {2} s.",
               "이 입력을 줄여 가며 재 보니, 시간 안에 끝난 가장 큰 것은 {1}({2}초)입니다."}};
    case Fact::did_not_finish:
      return {
          "did-not-finish",
          {"It did not finish {1} in {2} s of CPU time; the limit is {3} s. It was right on all "
           "{4} "
           "case<s> that it finished.",
           "{1}에서 CPU 시간을 {2}초 쓰고도 끝나지 않았습니다. 제한은 {3}초입니다. 끝까지 실행한 "
           "{4}개는 모두 맞았습니다."}};
    case Fact::finished_no_case:
      return {
          "finished-no-case",
          {"It did not finish {1} in {2} s of CPU time; the limit is {3} s. It finished no case.",
           "{1}에서 CPU 시간을 {2}초 쓰고도 끝나지 않았습니다. 제한은 {3}초입니다. 끝까지 실행한 "
           "케이스가 없습니다."}};
    case Fact::asleep:
      return {
          "asleep",
          {"It did not finish {1}. It was asleep or waiting for {2} s, and computed for {3} s.",
           "{1}에서 끝나지 않았습니다. {2}초 동안 잠들어 있거나 무언가를 기다렸고, 계산한 시간은 "
           "{3}초입니다."}};
    case Fact::endless_loop:
      return {"endless-loop",
              {"The input is tiny, so look for a loop that never ends.",
               "입력이 아주 작으니 끝나지 않는 반복문이 있는지 보세요."}};
    case Fact::too_slow_to_go_on:
      return {"too-slow",
              {"It is right on the {4} case<s> run, but too slow: it took {1} s on {2}; "
               "the limit is {3} s.",
               "실행한 {4}개는 모두 맞지만 느립니다. {2}에서 {1}초가 걸렸고, 제한은 {3}초입니다."}};
    case Fact::too_slow:
      return {"too-slow",
              {"It is right on every case, but too slow: it took {1} s on {2}; the limit is {3} s.",
               "답은 모두 맞지만 느립니다. {2}에서 {1}초가 걸렸고, 제한은 {3}초입니다."}};
    case Fact::near_the_limit:
      return {
          "near-the-limit",
          {"Its worst time, {1} s, is near the limit of {2} s. Machines differ, so another judge "
           "may "
           "decide the other way.",
           "가장 오래 걸린 시간 {1}초가 제한인 {2}초에 가깝습니다. 채점 서버에서는 결과가 다를 수 "
           "있습니다."}};
    case Fact::needs_extra_time:
      return {"needs-extra-time",
              {"It took {1} s, and so passes only with its language's extra time. If Baekjoon's "
               "page says 추가 시간 없음 (no extra time), the limit is {2} s, and it is too slow.",
               "{1}초가 걸려서 언어별 추가 시간이 있어야 통과합니다. 백준 문제의 시간 제한에 '추가 "
               "시간 없음'이라고 적혀 있다면 제한이 {2}초이므로 시간 초과입니다."}};
    case Fact::over_stated_memory:
      return {
          "over-stated-memory",
          {"It held {1} MB, and passes only because gridmax raises small memory limits. Unless "
           "Baekjoon's page gives its language more, the limit is {2} MB, and it may fail there.",
           "메모리를 {1} MB 썼는데, gridmax가 작은 메모리 제한을 늘려 주어서 통과했습니다. 백준 "
           "문제에 언어별 제한이 따로 없다면 제한이 {2} MB이므로 메모리 초과일 수 있습니다."}};
    case Fact::garbage_over_limit:
      return {
          "garbage",
          {"Baekjoon may find it over the memory limit of {2} MB. Its JVM frees objects late, and "
           "set like that it held {1} MB here, on {3}. Make fewer short-lived objects; Scanner "
           "and split make many.",
           "백준에서는 메모리 제한 {2} MB를 넘을 수 있습니다. 백준의 JVM은 다 쓴 객체를 늦게 "
           "치우는데, 그렇게 설정하고 실행하니 {3}에서 {1} MB를 썼습니다. 잠깐 쓰고 버리는 객체를 "
           "줄이세요. Scanner와 split이 이런 객체를 많이 만듭니다."}};
    case Fact::far_slower:
      return {"far-slower",
              {"It is far slower than the reference: {1} s against {3} s, on {2}. If the problem "
               "has tests of efficiency, it may fail those.",
               "정답 코드보다 훨씬 느립니다. {2}에서 {1}초가 걸렸고, 정답 코드는 {3}초입니다. "
               "효율성 테스트가 있는 문제라면 통과하지 못할 수 있습니다."}};
    case Fact::try_pypy:
      return {"try-pypy",
              {"It was run by CPython. If you submit it as PyPy, judge it with --language pypy.",
               "CPython으로 실행한 결과입니다. PyPy로 제출한다면 --language=pypy 옵션을 붙여 "
               "채점하세요."}};
    case Fact::prints_nothing:
      return {"prints-nothing",
              {"When it fails it prints nothing.", "틀릴 때는 아무것도 출력하지 않습니다."}};
    case Fact::several_words:
      return {"several-words",
              {"When it fails it prints more than one word, where one number is expected.",
               "수 하나만 출력해야 하는데, 틀릴 때는 여러 개를 출력합니다."}};
    case Fact::not_plain_number:
      return {"not-a-plain-number",
              {"It has the right value, but not as a plain whole number: print 15, not 15.0.",
               "값은 맞지만 정수 꼴이 아닙니다. 15.0이 아니라 15처럼 출력하세요."}};
    case Fact::last_decimal_differs:
      return {"last-decimal",
              {"In the failures seen, its first wrong number is off by one in the last decimal "
               "place. Check how it rounds. At an exact half, the reference may be the one that "
               "rounds wrongly.",
               "확인한 오답은 모두 처음 틀린 수의 소수 마지막 자리가 1만큼 다릅니다. 반올림 방법을 "
               "확인하세요. 정확히 중간인 값이라면 정답 코드 쪽의 반올림이 틀렸을 수도 있습니다."}};
    case Fact::not_a_number:
      return {"not-a-number",
              {"When it fails, what it prints is not a whole number.",
               "틀릴 때의 출력이 정수가 아닙니다."}};
    case Fact::constant_answer:
      return {"constant-answer",
              {"It printed {1} on every input that was tried.",
               "어떤 입력을 넣어도 {1}<을/를> 출력했습니다."}};
    case Fact::always_too_low:
      return {"always-too-low",
              {"In the failures seen, its answer is always too low.",
               "확인한 오답은 모두 정답보다 작은 값입니다."}};
    case Fact::always_too_high:
      return {"always-too-high",
              {"In the failures seen, its answer is always too high.",
               "확인한 오답은 모두 정답보다 큰 값입니다."}};
    case Fact::low_by_exactly:
      return {"always-too-low",
              {"In the failures seen, its answer is always too low, by exactly {1}.",
               "확인한 오답은 모두 정답보다 딱 {1}만큼 작은 값입니다."}};
    case Fact::high_by_exactly:
      return {"always-too-high",
              {"In the failures seen, its answer is always too high, by exactly {1}.",
               "확인한 오답은 모두 정답보다 딱 {1}만큼 큰 값입니다."}};
    case Fact::right_as_remainder:
      return {"lacks-modulus",
              {"Each of its {2} different wrong answers leaves the right one when divided by {1}.",
               "서로 다른 오답 {2}개 모두, {1}에 대한 나머지를 구하면 정답이 됩니다."}};
    case Fact::too_high_and_too_low:
      return {"too-high-and-too-low",
              {"Its answer is sometimes too high and sometimes too low.",
               "정답보다 큰 값을 낼 때도 있고 작은 값을 낼 때도 있습니다."}};
    case Fact::unsteady:
      return {
          "unsteady",
          {"It does not do the same thing twice on this input. Look for a variable that is never "
           "set, or an index out of range.",
           "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수나 범위를 벗어난 "
           "인덱스가 있는지 보세요."}};
    case Fact::crash_line:
      return {"crash-line",
              {"The crash is always at line {0}.", "에러는 항상 {0}번째 줄에서 납니다."}};
    case Fact::always_ends_with:
      return {"crash", {"It always ends with {1}.{2}", "항상 같은 에러({1})로 끝납니다.{2}"}};
    case Fact::only_crashes_with:
      return {"crash",
              {"When it crashes, it always ends with {1}.{2}",
               "에러가 날 때는 항상 같은 에러({1})로 끝납니다.{2}"}};
    case Fact::sometimes_ends_with:
      return {"crash", {"It sometimes ends with {1}.{2}", "에러({1})로 끝날 때가 있습니다.{2}"}};
    case Fact::exit_status:
      return {"exit-status",
              {"It ends with exit status {1}, and a judge needs 0.",
               "종료 코드가 0이어야 하는데 {1}<으로/로> 끝납니다."}};
    case Fact::overflows_in_passes:
      return {"sanitizer",
              {"Line {0} overflows in all {1} passing runs that were tried too, so that may not be "
               "why it fails.",
               "확인해 본 맞은 실행 {1}번에서도 모두 {0}번째 줄에서 오버플로가 나므로, 틀린 이유는 "
               "다른 데 있을 수 있습니다."}};
    case Fact::sanitizer_report:
      return {"sanitizer",
              {"Built with run-time checks, it stops on this input at line {0}: {1}.{2}",
               "실행 검사를 넣어 컴파일하면 이 입력에서 {0}번째 줄이 걸립니다.{2} 검사기의 메시지: "
               "{1}"}};
    case Fact::fails_only_above:
      return {"fails-only-above",
              {"It failed only when {1} was {2} or more, and passed all {3} boards below that.",
               "{1}<이/가> {2} 이상일 때만 틀렸고, 그보다 작은 판 {3}개는 모두 맞았습니다."}};
    case Fact::fails_only_below:
      return {"fails-only-below",
              {"It failed only when {1} was {2} or less, and passed all {3} boards above that.",
               "{1}<이/가> {2} 이하일 때만 틀렸고, 그보다 큰 판 {3}개는 모두 맞았습니다."}};
    case Fact::fails_only_at:
      return {"fails-only-below",
              {"It failed only when {1} was {2}, and passed all {3} boards above that.",
               "{1}<이/가> {2}일 때만 틀렸고, 그보다 큰 판 {3}개는 모두 맞았습니다."}};
    case Fact::trait_of_all:
      return {
          "trait-of-failures",
          {"On all {2} boards that it failed, {1}. That holds on {3} of the {4} that it passed.",
           "틀린 판 {2}개는 모두 {1} 판입니다. 맞은 판 {4}개 중에는 그런 판이 {3}개입니다."}};
    case Fact::trait_of_some:
      return {"trait-of-failures",
              {"It failed {2} of the {3} boards where {1}, and {4} of the {5} others.",
               "{1} 판에서는 {3}개 중 {2}개를, 나머지 판에서는 {5}개 중 {4}개를 틀렸습니다."}};
    case Fact::share_passed:
      return {"share-passed",
              {"It passed {1} of the {2} input<s> that it was tried on.",
               "넣어 본 입력 {2}개 중 {1}개를 맞혔습니다."}};
    case Fact::outside_the_limits:
      return {"outside-the-limits",
              {"This board is not one that the contest allows: {1}.",
               "이 판은 문제의 조건에 맞지 않습니다. {1}."}};
    case Fact::integer_overflow:
      return {"integer-overflow",
              {"At line {0}, {1} does not fit the type {2}.",
               "{0}번째 줄에서 {1}의 값이 {2} 자료형의 범위를 넘습니다."}};
    case Fact::unsafe_integer:
      return {"integer-overflow",
              {"At line {0}, {1} passes 2^53, where a Number loses its last digits. Use BigInt.",
               "{0}번째 줄에서 {1}의 값이 2^53을 넘어서 끝자리가 틀어집니다. BigInt를 쓰세요."}};
    case Fact::unsafe_numeral:
      return {
          "integer-overflow",
          {"At line {0}, {1} is read as a Number, which loses its last digits past 2^53. Use "
           "BigInt.",
           "{0}번째 줄에서 {1}<을/를> Number로 읽는데, 2^53을 넘어서 끝자리가 틀어집니다. BigInt를 "
           "쓰세요."}};
    case Fact::power_rounded:
    case Fact::float_precision:
      return {"float-precision",
              {"At line {0}, {1} gives {2}, since a float keeps only about 16 digits. Keep to "
               "whole numbers.",
               "{0}번째 줄에서 {1}의 결과가 {2}입니다. 실수는 16자리 정도만 정확하니 정수만으로 "
               "계산하세요."}};
    case Fact::negative_division:
      return {
          "negative-division",
          {"At line {0}, {1} gives {2}. If the division were rounded the other way, this run would "
           "be right.",
           "{0}번째 줄에서 {1}의 결과가 {2}입니다. 몫을 반대쪽으로 어림하면 이 입력은 맞습니다."}};
    case Fact::float_truncated:
      return {
          "float-precision",
          {"At line {0}, the value is {1}, a rounding error short of {2}, and so is cut to the "
           "whole number before. Round it, or keep to whole numbers.",
           "{0}번째 줄에서 값이 오차 때문에 {2}에 조금 못 미치는 {1}이라서, 소수점 아래를 버리면 "
           "하나 모자랍니다. 반올림하거나 정수만으로 계산하세요."}};
    case Fact::floats_differ:
      return {"float-precision",
              {"At line {0}, {1} and {2} are compared, which differ only by a rounding error. Keep "
               "to whole numbers.",
               "{0}번째 줄에서 비교하는 두 값({1}, {2})은 오차 때문에만 다릅니다. 정수만으로 "
               "계산하세요."}};
    case Fact::uninitialised:
      return {"uninitialised",
              {"Line {0} gives `{1}` no value, and it is read before it is set: the answer changes "
               "with what the memory happens to hold.",
               "{0}번째 줄에서 `{1}`에 값을 넣지 않은 채 나중에 읽습니다. 메모리에 우연히 든 값에 "
               "따라 답이 달라집니다."}};
    case Fact::slow_shift:
      return {"slow-operation",
              {"Line {0} takes about {2}% of the time. `{1}` moves every other item, each time. "
               "Use a deque, or keep an index.",
               "{0}번째 줄이 실행 시간의 약 {2}%를 씁니다. `{1}` 연산은 매번 나머지 항목을 모두 "
               "옮깁니다. 덱을 쓰거나 인덱스만 옮기세요."}};
    case Fact::slow_search:
      return {"slow-operation",
              {"Line {0} takes about {2}% of the time. `{1}` goes through the items one by one, "
               "each time. A set, a map or a deque may do it in one step.",
               "{0}번째 줄이 실행 시간의 약 {2}%를 씁니다. `{1}` 연산은 매번 항목을 하나씩 "
               "훑습니다. 집합, 딕셔너리, 덱으로는 한 번에 될 수 있습니다."}};
    case Fact::slow_join:
      return {"slow-operation",
              {"Line {0} takes about {2}% of the time. It copies the whole of `{1}`, each time "
               "that it adds to it. Use a StringBuilder, or += in C++.",
               "{0}번째 줄이 실행 시간의 약 {2}%를 씁니다. 이어 붙일 때마다 `{1}` 문자열 전체를 "
               "복사합니다. StringBuilder를, C++에서는 += 연산을 쓰세요."}};
    case Fact::slow_output:
      return {"slow-operation",
              {"Line {0} takes about {2}% of the time. `{1}` sends each piece of output by itself. "
               "Gather the output, and print it once.",
               "{0}번째 줄이 실행 시간의 약 {2}%를 씁니다. `{1}` 출력은 매번 따로 내보냅니다. 모아 "
               "두었다가 한 번에 출력하세요."}};
    case Fact::slow_input:
      return {"slow-operation",
              {"Line {0} takes about {2}% of the time. `{1}` is slow on so much input. Use "
               "sys.stdin.readline in Python, or a BufferedReader in Java.",
               "{0}번째 줄이 실행 시간의 약 {2}%를 씁니다. `{1}` 입력은 양이 많으면 느립니다. "
               "파이썬은 sys.stdin.readline을, 자바는 BufferedReader를 쓰세요."}};
    case Fact::negative_index:
      return {"negative-index",
              {"At line {0}, the index is {1}, which Python counts from the end, as item {2}.",
               "{0}번째 줄에서 인덱스가 {1}입니다. 파이썬은 음수 인덱스를 뒤에서부터 세므로 {2}번 "
               "항목이 됩니다."}};
    case Fact::identity_comparison:
      return {"identity-comparison",
              {"At line {0}, both sides are {1}, but they are two objects, so they count as "
               "different. Compare their values.",
               "{0}번째 줄에서 양쪽 값이 모두 {1}인데, 서로 다른 객체라서 다르다고 판단합니다. "
               "값을 비교하세요."}};
    case Fact::text_order:
      return {"text-order",
              {"At line {0}, numbers are compared as text, so {1} comes before {2}.",
               "{0}번째 줄에서 수를 문자열로 비교하므로 {1} 다음에 {2} 순서가 됩니다."}};
    case Fact::line_end:
      return {"line-end",
              {"Line {0} reads {1}, with its line end. Take that off with rstrip().",
               "{0}번째 줄에서 줄 끝 문자까지 읽습니다({1}). rstrip()으로 떼어 내세요."}};
    case Fact::shared_rows:
      return {
          "shared-rows",
          {"Line {0} makes a table whose rows are all the same list, so a change to one shows in "
           "all.",
           "{0}번째 줄에서 만든 표는 모든 행이 같은 리스트라서, 한 행을 바꾸면 모두 바뀝니다."}};
    case Fact::shared_list:
      return {"shared-rows",
              {"Line {0} makes no full copy, so the same list is later changed under another name.",
               "{0}번째 줄은 완전한 복사본을 만들지 않아서, 같은 리스트가 나중에 다른 이름으로 "
               "바뀝니다."}};
    case Fact::exception_caught:
      return {"swallowed-exception",
              {"At line {0}, {1} is caught and dropped, which happens in none of the passing runs "
               "that were tried.",
               "{0}번째 줄에서 에러({1})를 잡고 그냥 넘어갑니다. 확인해 본 맞는 입력에서는 없던 "
               "일입니다."}};
    case Fact::exception_in_thread:
      return {"swallowed-exception",
              {"At line {0}, a thread ends with {1}.{2} The program itself still ends as if all "
               "were well.",
               "{0}번째 줄에서 스레드가 에러({1})로 끝납니다.{2} 그런데도 프로그램은 정상인 것처럼 "
               "종료합니다."}};
    case Fact::uses_files:
      return {"uses-files",
              {"Line {0} opens the file {1}, but a judge gives the input on standard input, and "
               "reads standard output. Take that line out, or have it use those.",
               "{0}번째 줄에서 {1} 파일을 엽니다. 채점할 때는 표준 입력과 표준 출력만 쓰니 그 줄을 "
               "지우거나, 표준 입출력을 쓰도록 고치세요."}};
    case Fact::names_case_file:
      return {"uses-files",
              {"Line {0} names the file {1}, but a judge gives the input on standard input. Make "
               "sure that it is not opened when you hand this in.",
               "{0}번째 줄에 {1} 파일이 나옵니다. 채점할 때는 표준 입력을 쓰니, 제출할 코드에서는 "
               "이 파일을 열지 않아야 합니다."}};
    case Fact::state_carried:
      return {"state-carried",
              {"Each of these {1} tests is right alone, and they fail only one after another. Look "
               "for what is not reset, or not read, between tests.",
               "테스트 {1}개를 하나씩 넣으면 모두 맞고, 이어서 넣을 때만 틀립니다. 테스트 사이에 "
               "초기화하지 않거나 다 읽지 않은 것이 있는지 보세요."}};
    case Fact::vendor_function:
      return {"vendor-function",
              {"Line {0} uses `{1}`, which is Visual Studio's, and which a judge's compiler lacks. "
               "Use `{2}`.",
               "{0}번째 줄의 `{1}` 함수는 비주얼 스튜디오 전용이라서 채점 서버에는 없습니다. `{2}` "
               "함수를 쓰세요."}};
    case Fact::fails_exactly_when:
      return {"", {"It fails exactly when {1}.", "{1}는 항상 틀리고, 그렇지 않으면 맞습니다."}};
    case Fact::fails_only_when:
      return {"", {"It fails only when {1}.", "{1}만 틀립니다."}};
    case Fact::fails_whenever:
      return {"", {"It fails whenever {1}.", "{1}는 항상 틀립니다."}};
    case Fact::right_with_number:
      return {"",
              {"It is right once the {1} value of line {2} is {3}, not {4}.",
               "{2}번째 줄의 {1}번째 값을 {4}에서 {3}<으로/로> 바꾸면 맞습니다."}};
    case Fact::right_with_letter:
      return {"",
              {"It is right once the {1} letter of line {2} is {3}, not {4}.",
               "{2}번째 줄의 {1}번째 글자를 {4}에서 {3}<으로/로> 바꾸면 맞습니다."}};
    case Fact::right_with_value:
      return {"", {"It is right once {1} is {2}, not {3}.", "{1} 값이 {3} 대신 {2}이면 맞습니다."}};
    case Fact::right_when_shorter:
      return {"",
              {"It is right once the input has one item fewer.",
               "입력에서 항목을 하나 빼면 맞습니다."}};
    case Fact::differs_here:
      return {"",
              {"Of the {3} line<s> in which {1} differs, {2} will do, and {4}.",
               "{1} 코드와 다른 {3}줄 가운데 {2}줄만 바꾸면 되는데, {4}입니다."}};
    case Fact::mends_the_failure:
      return {"",
              {"Of the {3} line<s> in which {1} differs, {2} will put this input right, and {4}.",
               "{1} 코드와 다른 {3}줄 가운데 {2}줄만 바꾸면 이 입력은 맞는데, {4}입니다."}};
    case Fact::no_trace:
      return {"no-trace",
              {"There is no trace, since the solution did not do just the same when it was traced.",
               "실행 과정을 기록하면 코드가 원래와 똑같이 동작하지 않아서, 기록을 보여 줄 수 "
               "없습니다."}};
    case Fact::not_at_the_limits:
      return {"not-at-the-limits",
              {"No case is known to be as large as the problem allows, so an overflow or a "
               "time-out there would be missed. {1}",
               "문제가 허용하는 가장 큰 입력까지 넣어 보았다고 할 수 없어서, 거기서 나는 "
               "오버플로나 시간 초과는 놓칠 수 있습니다. {1}"}};
    case Fact::cut_short:
      return {
          "cut-short",
          {"Time ran out during {1}, so there may be more to find. A larger {2} gives it longer.",
           "시간이 모자라 끝내지 못한 단계가 있습니다: {1}. {2} 값을 늘리면 더 오래 찾습니다."}};
    case Fact::too_large_to_edit:
      return {"no-edits",
              {"No edits were tried, since the source is too long or too deeply nested. The limits "
               "are {1} kB, {2} syntax nodes and {3} levels.",
               "코드가 너무 길거나 깊게 중첩되어 있어서 고쳐 보지 않았습니다. 한도는 {1} kB, 구문 "
               "노드 {2}개, 깊이 {3}입니다."}};
    case Fact::edits_could_harm:
      return {"no-edits",
              {"No edits were tried, since it uses `{1}`, and an edited program could then change "
               "your files. Take that out to get the whole study.",
               "코드에 `{1}` 사용이 있어서 고쳐 보지 않았습니다. 고친 코드가 내 파일을 바꿀 수도 "
               "있기 때문입니다. 그 부분을 지우면 끝까지 살펴봅니다."}};
    case Fact::language_not_edited:
      return {"no-edits",
              {"No edits were tried: gridmax edits only sources in C, C++, Java, Python and "
               "JavaScript.",
               "코드를 고쳐 보지는 않았습니다. C, C++, Java, Python, JavaScript 소스만 고쳐 볼 수 "
               "있습니다."}};
    case Fact::fix_below_the_limits:
      return {"fix-below-the-limits",
              {"The edit was tried on no case that is known to be as large as the problem allows, "
               "so it may still be too slow there.",
               "고친 코드를 문제의 한계만큼 큰 케이스로는 확인하지 못해서, 그런 케이스에서는 "
               "여전히 느릴 수 있습니다."}};
    case Fact::mended_but_slow:
      return {"mended-but-slow",
              {"An edit mends these failures, but the program then runs out of time on another "
               "case. So that edit alone is no fix.",
               "이 반례들은 고칠 수 있지만, 그렇게 고쳐도 다른 케이스에서 시간 초과가 납니다. "
               "그것만 고쳐서는 통과하지 못합니다."}};
    case Fact::rule_broken:
      return {"", {"{1}", "{1}"}};
    case Fact::output_is_empty:
      return {"", {"It ends without printing an answer.", "답을 출력하지 않고 끝납니다."}};
    case Fact::output_is_more:
      return {"",
              {"It prints something other than one whole number: {1}",
               "정수 하나가 아닌 것을 출력합니다: {1}"}};
    case Fact::took_too_long:
      return {"",
              {"It takes {2} s on {1}; the limit is {3} s.",
               "{1}에서 {2}초가 걸립니다. 제한은 {3}초입니다."}};
    case Fact::was_stopped:
      return {"",
              {"It has not finished {1} after {2} s; the limit is {3} s.",
               "{1}에서 {2}초가 지나도 끝나지 않습니다. 제한은 {3}초입니다."}};
    case Fact::fixed_here:
      return {"",
              {"With one small edit here it is accepted, on {1} cases.",
               "여기를 조금만 고치면 케이스 {1}개를 모두 통과합니다."}};
    case Fact::partly_fixed_here:
      return {"",
              {"With small edits on {2} lines, this among them, it is accepted on {1} cases.",
               "이 줄을 포함해 {2}줄을 조금씩 고치면 케이스 {1}개를 모두 통과합니다."}};
    case Fact::mends_every_failure:
      return {"",
              {"An edit here mends all of the {1} failure<s> that it was tried on.",
               "여기를 고치면 확인해 본 반례 {1}개를 모두 맞힙니다."}};
    case Fact::mends_with_others:
      return {
          "",
          {"Edits on {3} lines, this among them, mend {1} of {2} failures, and spoil no pass.",
           "이 줄을 포함해 {3}줄을 고치면 맞던 것은 그대로 맞고, 반례 {2}개 중 {1}개를 맞힙니다."}};
    case Fact::mends_failures:
      return {"",
              {"An edit here mends {1} of {2} failures, and spoils no pass.",
               "여기를 고치면 맞던 것은 그대로 맞고, 반례 {2}개 중 {1}개를 맞힙니다."}};
    case Fact::forced_here:
      return {"",
              {"If this test goes the other way just once, all {1} failures that were tried "
               "come right.",
               "이 조건이 한 번만 반대로 판단되면 확인해 본 반례 {1}개를 모두 맞힙니다."}};
    case Fact::works_out_the_value:
      return {"",
              {"It has a part in working out the wrong value.",
               "틀린 값을 계산하는 데 쓰인 줄입니다."}};
    case Fact::same_operands:
      return {"",
              {"`{0}` has the same value on both sides. Was one of them meant to be another?",
               "`{0}` 식은 양쪽이 같은 값입니다. 한쪽은 다른 값을 쓰려던 것이 아닌가요?"}};
    case Fact::ends_first_turn:
      return {"",
              {"With this inside it, the loop at line {0} never has a second turn.",
               "이 문장이 안에 있어서 {0}번째 줄의 반복문은 두 번 이상 돌지 않습니다."}};
    case Fact::repeats_a_test:
      return {"",
              {"Line {0} has the same test and comes first, so this branch never runs.",
               "{0}번째 줄에서 같은 조건을 먼저 검사하므로 이 분기는 실행되지 않습니다."}};
    case Fact::empty_branch:
      return {"",
              {"The semicolon ends this `if`, so what follows runs whether or not the test holds.",
               "세미콜론에서 if 문이 끝나서, 다음 문장은 조건과 상관없이 실행됩니다."}};
    case Fact::prints_too_much:
      return {"",
              {"Without what this line prints, the output on this input is right.",
               "이 줄의 출력만 빼면 이 입력에서는 정답입니다."}};
    case Fact::prints_too_much_with_others:
      return {"",
              {"Without what {1} lines print, this among them, the output on this input is right.",
               "이 줄을 포함해 {1}줄의 출력만 빼면 이 입력에서는 정답입니다."}};
    case Fact::prints_beside_the_word:
      return {"",
              {"It prints several words, but the right answers to {1} input<s> are one word each.",
               "입력 {1}개의 정답은 모두 한 단어인데, 이 줄은 여러 단어를 출력합니다."}};
    case Fact::prints_foreign_text:
      return {"",
              {"It prints \"{1}\", which is unlike anything in the right answers to {2} input<s>.",
               "입력 {2}개의 정답 어디에도 없는 종류의 글자를 출력합니다: {1}"}};
    case Fact::prints_start_value:
      return {"",
              {"When line {4} prints `{1}`, it is still {2}, from line {3}. What should be printed "
               "if nothing replaces that?",
               "{4}번째 줄에서 출력할 때 `{1}` 값이 {3}번째 줄에서 넣은 {2} 그대로입니다. 이 값이 "
               "바뀌지 않으면 무엇을 출력해야 할까요?"}};
    case Fact::prints_other_layout:
      return {"",
              {"The first wrong word is written here. In all {1} wrong answers that were compared, "
               "only blanks, punctuation or capitals differ.",
               "처음 틀린 부분을 여기서 씁니다. 비교해 본 오답 {1}개 모두 공백, 문장 부호, "
               "대소문자만 다릅니다."}};
    case Fact::memory_runs_out_here:
      return {"",
              {"Here the memory that it has asked for passes the limit.",
               "요청한 메모리가 여기서 제한을 넘습니다."}};
    case Fact::sets_crash_value:
      return {"",
              {"It sets {1} to {2}, on the way to the crash.",
               "에러로 이어지는 값({1} = {2})이 여기서 정해집니다."}};
    case Fact::loop_repeats:
      return {"",
              {"This loop was going round and round through the same steps.",
               "이 반복문이 같은 과정을 계속 되풀이하고 있었습니다."}};
    case Fact::loop_returns_to:
      return {"",
              {"This loop was going round and round, and kept coming back to {1}.",
               "이 반복문이 끝나지 않고 계속 같은 값({1})으로 돌아왔습니다."}};
    case Fact::sets_loop_value:
      return {"",
              {"It sets {1} to {2} again and again.", "같은 값({1} = {2})을 되풀이해서 넣습니다."}};
    case Fact::orders_the_sort:
      return {"",
              {"The sort at line {1} compares here. If two items can each come before the other, "
               "as equal ones do under <=, a sort may crash.",
               "{1}번째 줄의 정렬이 여기서 비교합니다. 같은 값끼리 비교할 때처럼 두 원소가 서로 "
               "앞선다고 나오면 정렬 도중에 에러가 날 수 있습니다."}};
    case Fact::runs_in_failures:
      return {"",
              {"Every failing run reached {1}, and no passing one did.",
               "틀린 실행은 모두 {1}을 지났고, 맞은 실행은 지나지 않았습니다."}};
    case Fact::runs_only_in_failures:
      return {"", {"Every run that reached {1} failed.", "{1}을 지난 실행은 모두 틀렸습니다."}};
    case Fact::leads_to_line:
      return {"",
              {"It decides whether line {1} runs.", "{1}번째 줄을 실행할지가 여기서 정해집니다."}};
    case Fact::calls_the_reader:
      return {"",
              {"It calls `{1}`, and that call ends in the crash at line {2}.",
               "여기서 호출한 `{1}` 함수가 실행되는 중에 {2}번째 줄에서 런타임 에러가 납니다."}};
    case Fact::crashes_here:
      return {"", {"It crashes here.", "여기서 런타임 에러가 납니다."}};
    case Fact::calls_pile_up:
      return {"",
              {"Calls from here pile up until the stack is full.",
               "여기서 하는 호출이 쌓여서 스택이 가득 찹니다."}};
    case Fact::sizes_the_array:
      return {"",
              {"It sets the size of {1}, which line {2} indexes.",
               "{2}번째 줄에서 접근하는 {1} 배열의 크기가 여기서 정해집니다."}};
    case Fact::sanitizer_stops_here:
      return {"",
              {"Built with run-time checks, it stops here: {1}.{2}",
               "실행 검사를 넣어 컴파일하면 여기서 멈춥니다.{2} 검사기의 메시지: {1}"}};
    case Fact::time_goes_here:
      return {"", {"About {1}% of the time goes here.", "실행 시간의 약 {1}%를 여기서 씁니다."}};
  }
  return {};
}

Phrase advice_for(CrashKind kind) {
  switch (kind) {
    case CrashKind::stack_or_spread:
      return {
          "Either a recursion goes too deep, or a huge array is spread into a call, as in "
          "Math.max(...values).",
          "재귀가 너무 깊거나, Math.max(...values)처럼 아주 큰 배열을 인자로 펼쳤습니다."};
    case CrashKind::deep_recursion:
      return {"The recursion goes too deep.", "재귀가 너무 깊습니다."};
    case CrashKind::bad_index:
      return {"An index is out of range.", "인덱스가 범위를 벗어납니다."};
    case CrashKind::opens_file:
      return {"It opens a file, but the input comes on standard input.",
              "파일을 열고 있습니다. 입력은 표준 입력으로 들어옵니다."};
    case CrashKind::bad_reading:
      return {"What it reads is not what it expects: compare it with the input's format.",
              "읽은 내용이 예상과 다릅니다. 문제의 입력 형식과 맞춰 보세요."};
    case CrashKind::missing_module:
      return {"A judge has only the standard library, and only the one source file.",
              "채점할 때는 표준 라이브러리와 제출한 파일 하나만 쓸 수 있습니다."};
    case CrashKind::divides_by_zero:
      return {"It divides by zero.", "0으로 나눕니다."};
    case CrashKind::overflow:
      return {"A number is too large for its type.", "수가 자료형의 범위를 넘습니다."};
    case CrashKind::bad_memory:
      return {"It touched memory that is not its own.", "쓸 수 없는 메모리를 건드렸습니다."};
    default:
      return {};
  }
}

bool is_pattern(Fact fact) {
  using enum Fact;
  constexpr std::array kPatterns{
      always_too_low, always_too_high, low_by_exactly, high_by_exactly, too_high_and_too_low,
      trait_of_all,   trait_of_some,   share_passed,   several_words,   endless_loop};
  return std::find(kPatterns.begin(), kPatterns.end(), fact) != kPatterns.end();
}

struct ValueInWords {
  Language language;

  std::string operator()(std::int64_t number) const { return std::to_string(number); }
  std::string operator()(Seconds time) const { return seconds_text(time); }
  std::string operator()(const std::string& text) const { return printable(text); }
  std::string operator()(const Text& text) const { return text.in(language); }
  std::string operator()(CrashKind kind) const {
    const std::string_view advice = advice_for(kind).in(language);
    return advice.empty() ? "" : formatted(" {}", advice);
  }
  std::string operator()(judge::Measure measure) const {
    constexpr auto kNames = std::to_array<Phrase>({{"N", "N"},
                                                   {"the number of rows", "행의 수"},
                                                   {"the number of columns", "열의 수"},
                                                   {"the number of cells", "칸의 수"},
                                                   {"the largest value", "가장 큰 값"}});
    return say(language, kNames.at(static_cast<std::size_t>(measure)));
  }
  std::string operator()(judge::InputSize size) const {
    if (size.characters > 0)
      return say(language, {"an input of {0} character<s>", "{0}글자짜리 입력"}, size.characters);
    return say(language,
               size.rows > 0 ? Phrase{"a {0} x {1} board", "{0} x {1} 판"}
                             : Phrase{"an input of {2} token<s>", "토큰 {2}개짜리 입력"},
               size.rows, size.cols, size.tokens);
  }
};

}  // namespace

judge::Finding in_words(const judge::Observation& observation, Language language) {
  std::array<std::string, 5> values;
  for (std::size_t at = 0; at < observation.values.size(); ++at) {
    values.at(at) = std::visit(ValueInWords{language}, observation.values[at]);
  }
  const auto [id, pattern] = wording_of(observation.fact);
  return {std::string(id),
          say(language, pattern, observation.line, values[0], values[1], values[2], values[3],
              values[4]),
          observation.line > 0 ? std::optional(observation.line) : std::nullopt,
          is_pattern(observation.fact), is_trap(observation.fact)};
}

}  // namespace gridmax::report
