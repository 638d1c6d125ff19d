// What harness.hpp promises, of the real harness of each language.

#include "base/formatted.hpp"
#include "gridmax/parser.hpp"
#include "host/process/process_executor.hpp"
#include "judge/explain/mutation/mutant_runner.hpp"
#include "support/fake_executor.hpp"

namespace gridmax::judge {
namespace {

// Each reads a number. On 1 it crashes, on 2 it hangs, on 3 it floods, and on 4 it ends with status
// 0 in mid-course. Otherwise it prints the number plus 10, and how often it has run.
const auto harnessed_programs = std::to_array<Source>({
    {"a.c", R"(#include <stdio.h>
#include <stdlib.h>
int runs;
int main() {
  int n; scanf("%d", &n); runs++;
  if (n == 1) abort();
  for (volatile int i = 0; n == 2; i = 0) i = 1;
  while (n == 3) puts("more");
  if (n == 4) exit(0);
  printf("%d %d\n", n + 10, runs);
})",
     SourceLanguage::c},
    {"Main.java", R"(public class Main {
  static int runs;
  public static void main(String[] words) {
    int n = new java.util.Scanner(System.in).nextInt(); runs++;
    if (n == 1) throw new IllegalStateException();
    while (n == 2) runs = 1;
    while (n == 3) System.out.println("more");
    if (n == 4) System.exit(0);
    System.out.println((n + 10) + " " + runs);
  }
})",
     SourceLanguage::java},
    {"a.py", R"(n = int(input())
runs = globals().get("runs", 0) + 1
assert n != 1
while n == 2: pass
while n == 3: print("more")
if n == 4: exit()
print(n + 10, runs)
)",
     SourceLanguage::python},
    {"a.js", R"(const n = Number(require("fs").readFileSync(0, "utf8"));
globalThis.runs = (globalThis.runs ?? 0) + 1;
if (n === 1) throw new Error();
while (n === 2);
while (n === 3) console.log("more");
if (n === 4) process.exit(0);
require("node:console").log(n + 10, runs);
)",
     SourceLanguage::javascript},
});

SharedCase number_case(int number, std::string answer = "") {
  return std::make_shared<const Case>(Case{std::to_string(number) + '\n', std::move(answer)});
}

TEST(Harness, HoldsEveryEditOfALongCondition) {
  std::string test = "a > 9";
  for (const char* one : {"a", "b", "c", "d"})
    test += formatted(" || (min(a, b) <= {0} && {0} <= max(c, d))", one);
  const Source source{
      "a.cpp",
      "#include <algorithm>\nusing namespace std;\nint main() { double a = 1, b = 2, "
      "c = 3, d = 4, e = 5, f = 6, g = 7, h = 8; if (" +
          test + ") return 0; return 1; }",
      SourceLanguage::cpp};
  host::ProcessExecutor executor(nullptr);
  const Options options;
  const Progress progress(options);
  PuzzleTask task(*find_puzzle("candy"), options);
  const Runner runner{task, executor, progress, source, executor.build(source), {Seconds(5), 512}};
  const Outline outline = parser().outline(source.text, source.language, [] {});
  EXPECT_TRUE(MutantRunner(runner, outline).is_quick({}));
}

// The schemata of this Java, before and after an error on its line "int unowned;".
std::pair<std::string, std::string> around_an_unowned_error(const std::string& source) {
  const Outline outline = parser().outline(source, SourceLanguage::java, [] {});
  Schemata schemata(source, outline, true);
  const std::string before = schemata.text();
  const auto lines = split(before, '\n');
  const auto place = std::find(lines.begin(), lines.end(), "int unowned;");
  EXPECT_NE(place, lines.end());
  EXPECT_TRUE(schemata.drop_at({static_cast<int>(place - lines.begin()) + 1}));
  return {before, schemata.text()};
}

TEST(Schemata, GiveUpAnIndexForAnErrorAtItsBracket) {
  const std::string source = "int a[9];\nint f(int i) { return 2 * a[i]; }\n";
  const Outline outline = parser().outline(source, SourceLanguage::cpp, [] {});
  Schemata schemata(source, outline, false);
  const std::string before = schemata.text().substr(0, schemata.text().find("[\n"));
  ASSERT_THAT(schemata.text(), testing::HasSubstr("(i + 1)"));
  EXPECT_TRUE(
      schemata.drop_at({1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'))}));
  EXPECT_THAT(schemata.text(), testing::Not(testing::HasSubstr("(i + 1)")));
  EXPECT_THAT(schemata.text(), testing::HasSubstr("3 * a[i]"));
}

TEST(Schemata, GiveUpOneFunctionForAnErrorThatNoEditOwns) {
  const auto [before, after] = around_an_unowned_error(
      "class A {\nint f(int a) { a++;\nint unowned;\n}\nvoid g(int b) { b--; }\n}\n");
  EXPECT_TRUE(contains(before, "a--"));
  EXPECT_FALSE(contains(after, "a--"));
  EXPECT_TRUE(contains(after, "b++"));
}

TEST(Schemata, GiveUpATestThatSetsAVariableBeforeItsFunction) {
  const auto [before, after] = around_an_unowned_error(
      "class A {\nvoid f(int a) { int b;\nif (a > 0 && (b = a) > 7) a++;\nint unowned;\n}\n}\n");
  EXPECT_TRUE(contains(before, "a > 0 || "));
  EXPECT_FALSE(contains(after, "a > 0 || "));
  EXPECT_TRUE(contains(after, "a--"));
}

class JavaHarness : public testing::Test {
 protected:
  Harness harness_of(std::string_view code) {
    const std::string text = formatted(
        "class A {{ public static void main(String[] a) throws Exception {{\n{} }} }}", code);
    return Harness(executor_, {.language = SourceLanguage::java},
                   {"A.java", text, SourceLanguage::java}, 256);
  }
  static Reply reply_of(const Harness& harness) {
    return harness.run(std::array{Job{"", "", {Seconds(0.01)}}}).front();
  }

 private:
  host::ProcessExecutor executor_{nullptr};
};

TEST_F(JavaHarness, TellsOfAnExceptionButNotOfAFullStack) {
  const Reply reply = reply_of(harness_of("System.out.print(7);\nInteger.parseInt(\"x\");"));
  EXPECT_EQ(reply.ending, Reply::Ending::crashed);
  EXPECT_EQ(reply.output, "7");
  EXPECT_EQ(reply.crash.line, 3);
  EXPECT_THAT(reply.crash.cause, testing::StartsWith("java.lang.NumberFormatException"));
  for (const char* code : {"throw new StackOverflowError();", "System.exit(1);",
                           "} static { Integer.parseInt(null);"}) {
    const Reply other = reply_of(harness_of(code));
    EXPECT_EQ(other.ending, Reply::Ending::crashed);
    EXPECT_EQ(other.crash.cause, "");
  }
}

TEST_F(JavaHarness, GivesEachJobAMainThreadThatIsAsGoodAsNew) {
  const Harness reader =
      harness_of("System.out.print(Thread.currentThread().getName() + Thread.interrupted());");
  for (const std::string_view deed :
       {"own.interrupt();", R"(own.setName("other");)",
        "new Thread(() -> { try { own.join(); } catch (Exception e) {} }).start();"}) {
    const Harness doer = harness_of(formatted("Thread own = Thread.currentThread(); {}", deed));
    EXPECT_EQ(reply_of(doer).ending, Reply::Ending::finished) << deed;
    EXPECT_EQ(reply_of(reader).output, "mainfalse") << deed;
  }
}

TEST_F(JavaHarness, ChargesEachJobItsOwnTime) {
  // Together they take longer than any one may.
  const Harness worker = harness_of(R"(
      java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();
      long start = clock.getCurrentThreadCpuTime();
      while (clock.getCurrentThreadCpuTime() < start + 50_000_000) {})");
  for (int job = 0; job < 15; ++job) EXPECT_EQ(reply_of(worker).ending, Reply::Ending::finished);
}

TEST_F(JavaHarness, StaysUpForOtherBuildsUntilAThreadIsStuck) {
  const Harness reader = harness_of(R"(System.out.print(System.getProperty("mark"));)");
  EXPECT_EQ(reply_of(harness_of(R"(System.setProperty("mark", "kept");)")).output, "");
  EXPECT_EQ(reply_of(reader).output, "kept");
  EXPECT_EQ(reply_of(harness_of("for (;;);")).ending, Reply::Ending::over_budget);
  EXPECT_EQ(reply_of(reader).output, "null");
  EXPECT_THAT(harness_of("int a;").error_lines(), testing::ElementsAre(2));
}

TEST(Compiler, MakesOneBuildForTwoThatAskAtOnce) {
  host::ProcessExecutor executor(nullptr);
  const Source source{.name = "a.c",
                      .text = "#include <stdio.h>\nint main(int n, char** own) { puts(*own); }",
                      .language = SourceLanguage::c,
                      .mode = BuildMode::mutant};
  std::array<Outcome, 2> runs;
  executor.for_each(runs.size(), [&](std::size_t at) {
    runs.at(at) = executor.run(executor.build(source), {"", {Seconds(5), 256, kMegabyte}});
  });
  EXPECT_THAT(runs[0].output, testing::HasSubstr("program.exe"));
  EXPECT_EQ(runs[0].output, runs[1].output);
}

TEST(Schemata, RunNoTwoEditsOfOneSiteTogether) {
  host::ProcessExecutor executor(nullptr);
  const Options options;
  const Progress progress(options);
  PuzzleTask task(*find_puzzle("candy"), options);
  const Source source{"a.cpp", "int a, b; int main() { if (a < 1000 && b < 1000) a++; }",
                      SourceLanguage::cpp};
  const Runner runner{task, executor, progress, source, executor.build(source), {Seconds(5), 512}};
  const Outline outline = parser().outline(source.text, source.language, [] {});
  Variant both;
  for (int edit = 0; edit < std::ssize(outline.edits); ++edit) {
    if (outline.edits[edit].text == "10000") both.push_back(edit);
  }
  ASSERT_EQ(both.size(), 2U);
  const MutantRunner mutants(runner, outline);
  EXPECT_TRUE(mutants.is_quick({both[0]}));
  EXPECT_FALSE(mutants.is_quick(both));
}

// Each error costs another run of the compiler.
void expect_to_compile_at_once(const char* name, const std::string& source,
                               SourceLanguage language) {
  const Outline outline = parser().outline(source, language, [] {});
  host::ProcessExecutor executor(nullptr);
  const Schemata schemata(source, outline, language == SourceLanguage::java);
  const Harness harness(executor, {.language = language}, {name, schemata.text(), language}, 256);
  EXPECT_THAT(harness.error_lines(), testing::IsEmpty());
  EXPECT_TRUE(harness.is_built());
}

TEST(Schemata, OfEverydayJavaCompileAtOnce) {
  const std::string source = R"(import java.io.*;
public class Main {
  static int size = 1 << 4;
  static final int MOST = 1000;
  static long total;
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder out = new StringBuilder();
    int n, best = 0;
    n = Integer.parseInt(in.readLine());
    int[] table = new int[n * 2];
    for (int i = 0; i < n; i++) {
      int twice = i * 2;
      if ((twice & size) != 0 && in != null) best = table[twice];
      total += best;
      out.append(i + " " + best);
    }
    System.out.println(out);
  }
})";
  expect_to_compile_at_once("Main.java", source, SourceLanguage::java);
}

TEST(Schemata, OfEverydayCppCompileAtOnce) {
  const std::string source = R"(#include <algorithm>
#include <cstdio>
#include <vector>
#define INF 1e9
using namespace std;
int cost[100];
vector<vector<int>> next_to;
int total(vector<int> some) {
  int sum = 0;
  for (auto one : next_to[some[0]]) sum += cost[one];
  printf("%d", sum);
}
int main() {
  int n = 5;
  next_to = vector<vector<int>>(n, vector<int>(n, 1));
  next_to[0] = next_to[1];
  fill(cost, cost + n, INF);
  double share = double(total(next_to[0])) / n;
  int place = lower_bound(cost, cost + n, 2) - cost;
  printf("%f %d", share / 2, place);
})";
  expect_to_compile_at_once("a.cpp", source, SourceLanguage::cpp);
}

TEST(Harness, RunsVariantsAlikeInEveryLanguage) {
  using enum Reply::Ending;
  host::ProcessExecutor executor(nullptr);
  const Options options;
  const Progress progress(options);
  PuzzleTask task(*find_puzzle("candy"), options);
  for (const Source& source : harnessed_programs) {
    SCOPED_TRACE(source.name);
    const Runner runner{
        task, executor, progress, source, executor.build(source), {Seconds(5), 512}};
    const Outline outline = parser().outline(source.text, source.language, [] {});
    const auto minus = std::find_if(
        outline.edits.begin(), outline.edits.end(),
        [&](const Edit& edit) { return contains(edited(source.text, {edit}), "n - 10"); });
    const Variant itself;
    const Variant mutant{static_cast<int>(minus - outline.edits.begin())};
    MutantRunner mutants(runner, outline);
    ASSERT_TRUE(mutants.is_quick(itself) && mutants.is_quick(mutant));

    const Cost budget{Seconds(0.5), 10'000'000};
    const auto marks =
        mutants.run(std::vector<MutantRunner::Request>{{&itself, number_case(30, "40 1"), budget},
                                                       {&itself, number_case(1), budget},
                                                       {&itself, number_case(2), budget},
                                                       {&itself, number_case(3), budget},
                                                       {&itself, number_case(4), budget},
                                                       {&mutant, number_case(30, "20 1"), budget},
                                                       {&itself, number_case(30, "20 1"), budget}});
    std::vector<std::pair<Reply::Ending, bool>> seen;
    seen.reserve(marks.size());
    for (const auto& mark : marks) seen.emplace_back(mark.ending, mark.is_right);
    EXPECT_EQ(seen, (decltype(seen){{finished, true},
                                    {crashed, false},
                                    {over_budget, false},
                                    {over_budget, false},
                                    {finished, true},
                                    {finished, true},
                                    {finished, false}}));
  }
}

}  // namespace
}  // namespace gridmax::judge
