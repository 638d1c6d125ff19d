#include <gmock/gmock.h>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "gridmax/parser.hpp"
#include "judge/explain/mutation/outline.hpp"

namespace gridmax::judge {
namespace {

using enum SourceLanguage;

Outline outline_of(std::string_view source, SourceLanguage language, const Symptom& symptom = {}) {
  return parser().outline(
      source, language, [] {}, symptom);
}

std::vector<std::string> mutants_of(std::string_view source, SourceLanguage language,
                                    const Symptom& symptom = {}) {
  const Outline outline = outline_of(source, language, symptom);
  std::vector<std::string> all;
  for (const Mutant& mutant : outline.mutants) {
    std::vector<Edit> edits;
    for (const int edit : mutant.edits) edits.push_back(outline.edits[edit]);
    all.push_back(edited(source, edits));
  }
  return all;
}

struct Slip {
  SourceLanguage language;
  const char* source;
  const char* wrong;
  const char* right;
  Symptom symptom{"1", ""};
};

void expect_mended(const std::vector<Slip>& slips) {
  for (const auto& [language, source, wrong, right, symptom] : slips) {
    EXPECT_THAT(mutants_of(source, language, symptom),
                testing::Contains(replaced(source, wrong, right)))
        << source;
  }
}

TEST(Edits, KeepAFractionThatAnIntWouldDrop) {
  expect_mended(
      {{c, "int far(int x) { return sqrt(x); }", "int far", "double far"},
       {c, "int f(double a) { int half = a / 2; return half > 1; }", "int half", "double half"},
       {java, "class A { void f(int x) { int far = (int) Math.sqrt(x); } }", "int far = (int)",
        "double far ="},
       {java, "class A { double c; int compareTo(A o) { return (int) (c - o.c); } }",
        "(int) (c - o.c)", "Double.compare(c, o.c)"},
       {java, "class A { long c; void f() { sort((a, b) -> (int) (a.c - b.c)); } }",
        "(int) (a.c - b.c)", "Long.compare(a.c, b.c)"}});
}

TEST(Edits, LeaveABoundOrAnIndexWhole) {
  for (const char* use : {"for (int i = 0; i < root; i++) n++;", "t[root] = 1;", "n = n % root;"}) {
    const std::string source =
        formatted("int t[9]; void f(int n) {{ int root = sqrt(n); {} }}", use);
    EXPECT_THAT(mutants_of(source, c), testing::Each(testing::Not(testing::HasSubstr("double"))));
  }
}

TEST(Edits, MendEachKindOfSlip) {
  expect_mended(
      {{python, "n = 3\nfor i in range(1, n):\n    print(i)\n", "1, n", "0, n"},
       {python, "a = 1\nb = 2\nprint(a - b)\n", "a - b", "a + b"},
       {python, "a = [[1]]\ni = 0\nj = 0\nprint(a[j][i])\n", "[j][i]", "[i][j]"},
       {python, "a = 1\nb = 2\nmax(a, b)\nprint(a)\n", "max(", "a = max("},
       {python, "d = [[1]]\nx = y = v = w = 0\nd[x][y] = 1\nprint(d[v][w] + 1)\n", "d[v][w]",
        "d[x][y]"},
       {c, "void f(int n) { for (;n;) { putchar(1); puts(0); } }",
        "for (;n;) { putchar(1); puts(0); }", ""},
       {python, "g = [[]]\na = b = c = 0\ng[a].append((b, c))\n", "(b, c))",
        "(b, c))\ng[b].append((a, c))"},
       {c, "int m; int f(int a, int n) { if (n) return a; return a * a % m; }", "return a;",
        "return a % m;"},
       {java, "class A { int f(int n) { f(n, 1); } int f(int n, int m) { return m; } }", "f(n, 1)",
        "return f(n, 1)"},
       {python, "x = y = 1\nprint(x < 0 or y < 0)\n", "< 0", "<= 0"},
       {python, "a = [3]\nprint(a[0] == '3' or a[0] == '6')\n", "'", ""},
       {c, "char g[9][9]; int f(int i) { return g[i][0] == 1; }", "== 1", "== '1'"},
       {java, "class A { int far = 1_000_000; }", "1_000_000", "10000000"},
       {c, "int p[9]; int find(int x) { return p[x]; } int f(int i) { return p[i] == 1; }", "p[i]",
        "find(i)"},
       {python, "mod = 7\nd = [1]\nd[0] = d[0] + 1\n", "d[0] + 1", "(d[0] + 1) % mod"},
       {python, "input = sys.stdin.readline\nw = input().upper()\n", "input()", "input().rstrip()"},
       {python, "a = 1\nprint(0)\nprint(a)\n", "print(0)", ""},
       {python, "sys.setrecursionlimit(1000)\n", "1000", "10 ** 6"},
       {c, "int main() { int n = 2; if (n < 2) return 1; return 0; }", "n < 2", "n <= 2"},
       {c, "int main() { int s = 0; s += 5; return s > 0; }", "int s", "long long s"},
       {cpp, "int a[100]; int main() { return a[0]; }", "100", "101"},
       {cpp, "int a[9][4]; int main() { return a[0][0]; }", "[4]", "[18]"},
       {python, "f(min(a), 2)\nif 0 < 3 * min(b): g()\nh([min(c)] + d)\n", "min", "max"},
       {java, "class A { void f(int n) { while (n > 0) { if (n == 2) break; n--; } } }", "break",
        "continue"},
       {javascript, "let a = 1, b = 2; console.log(Math.min(a, b));", "min", "max"}});
}

TEST(Edits, MendWhatALanguageDoesOtherwiseThanItSeems) {
  const char* const writes =
      "class A { static void main() { BufferedWriter w = g(); int n = 1; w.write(n); } }";
  expect_mended(
      {{java, writes, "write(n);", "write(n); w.flush();"},
       {java, writes, "(n)", "(String.valueOf(n))"},
       {java, "class A { static void main() { StringBuilder b = g(); b.append(1); } }", "(1);",
        "(1); System.out.print(b);"},
       {java, "class A { void f(int n) { out.println(n + ' ' + n); } }", "' '", "\" \""},
       {java, "class A { void f() { in.nextInt(); g(in.nextLine()); } }", "nextLine", "next"},
       {java,
        "class A { void f(double d) { out.println(d); } }",
        "(d)",
        "((long) d)",
        {"10000000", "1.0E7"}},
       {java, "class A { int n; void f() { int n = 1; } void g() { h(n); } }", "int n = 1",
        "n = 1"},
       {cpp, "int n; int f() { return n; } int main() { int n ; cin >> n; }", "int n ;", ""},
       {cpp, "int main() { getline(cin, s); }", "cin", "cin >> std::ws"},
       {cpp,
        "int main() { cout << pow(2, n) - 1; }",
        "pow(2, n) - 1",
        "(long long) (pow(2, n) - 1)",
        {"1048575", "1.04858e+06"}},
       {cpp,
        "int main() { cout << d; }",
        "cout <<",
        "std::cout << std::fixed; std::cout.precision(2); cout <<",
        {"0.50", "0.5"}},
       {c, "int main() { printf(\"%f\", d); }", "%f", "%.1f", {"0.5", "0.500000"}},
       {c, "long n; int main() { printf(\"%d\", n); }", "%d", "%lld"},
       {c, "int main() { if (n); g(); }", "(n);", "(n)"},
       {python, "print(d)", "(d)", "(format(d, '.2f'))", {"0.50", "0.5"}},
       {python, "a = input('> ')\nb = input('> ')\n", "'> '", ""},
       {python, "def main():\n  print(1)\n", "(1)", "(1)\nmain()"},
       {python, "def main():\r\n  f() # a\r\n", "# a", "# a\r\nmain()"},
       {python, "def f():\n  return 1\nf( )\n", "f( )", "print(f( ))"},
       {python, "a = b = 0\ndef f():\n  a, b = 1, 2\n", "a, b =", "global a, b\n  a, b ="},
       {python, "def f():\n  n = 0\n  def g():\n    n += 1\n", "n +=", "nonlocal n\n    n +="},
       {python, "if d == 3 or 6 or 9: f()", "6 or 9", "d == 6 or d == 9"},
       {python, "f(v ^ 2)", "^", "**"},
       {python, "a.sort\n", "sort", "sort()"},
       {python, "f(a[i] - b)", "a[i] - b", "abs(a[i] - b)"},
       {python, "s = input()\ns.upper()\n", "s.upper", "s = s.upper"},
       {python, "d = {}\nd[v] += 1\n", "+= 1", "= d.get(v, 0) + 1"},
       {python, "heappush(h, -v)\nf(heappop(h))", "heappop", "-heappop"},
       {python, "f(sorted(a))", "(a)", "(set(a))"},
       {python, "f(list(set(a)))", "list", "sorted"},
       {python, "a.sort(key=lambda x: x[1])", "x[1]", "(x[1], x)"},
       {python, "a.sort(key=len)", "len", "lambda item: (len(item), item)"},
       {python, "print(n, '%')", "'%'", "'%', sep=''", {"5%", "5"}},
       {c, "int f() { return 1 < x < 5; }", "1 < x < 5", "(1 < x && x < 5)"},
       {c, "char s[9]; int t; void f() { t += s[0]; }", "s[0]", "(s[0] - '0')"},
       {cpp, "bool f(P a, P b) { return a.second < b.second; }", "a.second < b.second",
        "a.second != b.second ? a.second < b.second : a.first < b.first"},
       {cpp, "void f(vector<int> a) { a[0] = 1; }", "<int>", "<int>&"},
       {cpp, "void f() { for (auto v : a) v *= 2; }", "auto", "auto&"},
       {cpp, "void f() { unique(a.begin(), a.end()); }", "unique(a.begin(), a.end())",
        "a.erase(unique(a.begin(), a.end()), a.end())"},
       {cpp, "priority_queue<int> q;", "<int>", "<int, std::vector<int>, std::greater<int>>"},
       {java, "class A { void f(int[] a) { int[] b = a; } }", "= a", "= a.clone()"},
       {javascript, "for (const v in a) f(v);", " in ", " of "},
       {javascript, "a.sort((x, y) => x < y);", "x < y", "y - x"},
       {javascript, "console.log(a);", "(a)", "(a.join(' '))", {"1", "["}},
       {c, "void f() { while (scanf(s, &a)) g(); }", "&a)", "&a) > 0"},
       {c, "void f() { int n; scanf(s, n); }", ", n", ", &n"},
       {cpp, "void f() { while (!cin.eof()) { cin >> a; } }", "cin >> a;",
        "if (!(cin >> a)) break;"},
       {cpp, "void f() { while (a) { cin >> a; } }", "> a;", "> a; if (!(a)) break;"},
       {python, "while True:\n  a = input()\n", "a = input()",
        "try: a = input()\n  except (EOFError, ValueError): break"},
       {java, "class A { void f(Scanner in) { while (true) { g(); } } }", "true", "in.hasNext()"},
       {python, "while a:\n  a = 0\n  print(a)\n", "  print(a)", "  \nprint(a)"},
       {python, "for a in b:\n  for c in a:\n    print(-1)\n    break\n", "break",
        "raise SystemExit"},
       {c, "int main() { for (;;) for (;;) { puts(s); break; } }", "break", "return 0"},
       {python, "v, cost = heappop(q)\nfor v, cost in edges: f()\n", "v, cost", "cost, v"},
       {python, "f(range(n, 0))", "0", "0, -1"},
       {python, "if a > 3: f()\nif a < 2: g()\nif a < 1: h()\n", "if a <", "elif a <"},
       {c, "void f() { if (a > 3) f(); if (a < 2) g(); }", "if (a <", "else if (a <"},
       {c, "void f() {\n  if (a)\n    g();\n    h();\n}", "g();\n    h();", "{ g();\n    h(); }"},
       {c, "void f() { switch (a) { case 1: g(); case 2: h(); } }", "g();", "g(); break;"},
       {java, "class A { void f() { switch (a) { case 1: g(); case 2: h(); } } }", "g();",
        "g(); break;"},
       {cpp, "int f() { return a.size() - 2; }", "a.size", "(int) a.size"},
       {cpp, "long f() { return accumulate(a, b, 0); }", "0", "0LL"},
       {cpp, "using namespace std; int d[2]; void f() { memset(d, 1, 8); }", "memset(d, 1, 8)",
        "fill_n((int*) d, (8) / sizeof(int), 1)"},
       {java, "class A { Object q = new PriorityQueue<>(); }", "()",
        "(java.util.Collections.reverseOrder())"},
       {python, "a = map(int, b)\n", "map(int, b)", "list(map(int, b))"},
       {python, "for v in a:\n  a.remove(v)\n", "in a", "in list(a)"},
       {javascript, "console.log(n);", "(n)", "(String(n))", {"3", "3n"}}});
}

TEST(IdleCode, HasABranchOnlyIfItCannotRun) {
  const auto lines_in = [](std::string_view source, SourceLanguage language) {
    std::vector<int> lines;
    for (const Observation& one : outline_of(source, language).idle_code) lines.push_back(one.line);
    return lines;
  };
  using Lines = std::vector<int>;
  EXPECT_EQ(lines_in("if a == 'P': f()\nelif b: g()\nelif a==\"P\": h()\n", python), Lines{3});
  EXPECT_EQ(lines_in("if a == ' ': f()\nelif a == '': g()\n", python), Lines{});
  EXPECT_EQ(lines_in("if a: f()\nelif g(): g()\nelif a: h()\n", python), Lines{});
  EXPECT_EQ(lines_in("if a: f()\nif a: g()\n", python), Lines{});
  EXPECT_EQ(lines_in("void f() { if (a) f();\nelse if (a) g(); }", c), Lines{2});
  EXPECT_EQ(lines_in("class A { void f() { if (a) f();\nelse if (a) g(); } }", java), Lines{2});
  EXPECT_EQ(lines_in("if (a) f();\nelse if (a) g();", javascript), Lines{2});
  EXPECT_EQ(lines_in("void f() { if (a);\ng(); }", c), Lines{1});
  EXPECT_EQ(lines_in("class A { void f() { if (a);\ng(); } }", java), Lines{1});
  EXPECT_EQ(lines_in("void f() { if (scanf(s));\ng(); }", c), Lines{});
  EXPECT_EQ(lines_in("if a == '\"': f()\nelif a == \"'\": g()\n", python), Lines{});
  EXPECT_EQ(lines_in("void f() { if (a) f(); else if (cin >> a) f(); else if (a) g(); }", cpp),
            Lines{});
  EXPECT_EQ(lines_in("#define N g()\nvoid f() { if (N) f(); else if (N) g(); }", c), Lines{});
  EXPECT_EQ(lines_in("void f() { if (a); else f();\ng(); }", c), Lines{});
}

TEST(Edits, MendALoopsStretchAndItsCounters) {
  expect_mended(
      {{python, "while q:\n  t += 1\n  while q:\n    q.append(q.pop())\n", "  while q",
        "  for _ in range(len(q))"},
       {cpp, "void f() { for (int i = 0; i < q.size(); i++) q.push(1); }",
        "i = 0; i < q.size(); i++", "i = q.size(); i > 0; i--"},
       {javascript, "for (let i = 0; i < q.length; i++) q.push(1);", "i = 0; i < q.length; i++",
        "i = q.length; i > 0; i--"},
       {python,
        "a = b = 0\nfor k in r:\n for i in r:\n  for j in r:\n   d[a][b] = d[a][k] + d[k][b]\n",
        "d[a][b] = d[a][k] + d[k][b]", "d[i][j] = d[i][k] + d[k][j]"},
       {cpp, "void f() { for (int i = 5; i <= n; i *= 5) cnt2 += n / i; }", "5; i <= n; i *= 5",
        "2; i <= n; i *= 2"}});
}

TEST(Edits, CountLoopsFromTheOtherBase) {
  expect_mended(
      {{python, "for i in range(n): f(i)\n", "(n)", "(1, n + 1)"},
       {python, "for i in range(1, n+1):\n  for j in range(1, n+1): f(i, j)\n", "1, n+1", "n"},
       {javascript, "for (let i = 1; i <= n; i++) f(i);", "1; i <=", "0; i <"},
       {cpp, "void f() { for (int i = 0; i < 3; i++) for (j = 0; j < 3; j++) cin >> t[i][j]; }",
        "0; i < 3; i++) for (j = 0; j <", "1; i <= 3; i++) for (j = 1; j <="}});
}

TEST(Edits, GuardFirstTheStartThatASearchIsGiven) {
  const std::string source = R"(a, b, n, m = read()
def search():
    queue = deque([n])
    while queue:
        x = queue.popleft() + a
        queue.append(x)
        if x == m: return b
)";
  const auto guards = those(mutants_of(source, python, {"0", "None"}),
                            [](const std::string& one) { return contains(one, "m: return 0"); });
  EXPECT_THAT(guards.at(0), testing::HasSubstr("if n == m: return 0"));
}

TEST(Edits, PutAUsualModulusForOneThatWasCopiedWrongly) {
  const Symptom large{"365808847", "1365808847"};
  expect_mended(
      {{python, "mod = 999999999999\nprint(f() % mod)\n", "999999999999", "1000000000", large},
       {python, "a = f() % 1007\na %= 1007\n", "1007", "10007", {"5", "8"}},
       {cpp, "#define M 1000000007\r\nint f(int a) { return a % M; }", "07", "09", {"5", "8"}},
       {java,
        "class A { static final int M = 100000007; int f(int a) { return a % M; } }",
        "100000007",
        "1000000007",
        {"5", "8"}}});
  EXPECT_THAT(mutants_of("size = 1000000007\nprint(size % 2)\n", python, {"1", "0"}),
              testing::Each(testing::Not(testing::HasSubstr("1000000009"))));
}

TEST(Edits, JoinNoSetToItself) {
  expect_mended(
      {{python, "def find(x): return x\ndef join(a, b):\n  a, b = find(a), find(b)\n  p[a] = b\n",
        "  p[a]", "  if a == b: return\n  p[a]"},
       {python, "def find(x): return x\nfor a, b in e:\n  x = find(a)\n  y = find(b)\n  p[x] = y\n",
        "  p[x]", "  if x == y: continue\n  p[x]"},
       {cpp,
        "int find(int x) { return x; }\nvoid join(int a, int b) {\n  int x = find(a), y = "
        "find(b);\n"
        "  p[x] = y;\n}",
        "  p[x]", "  if (x == y) return;\n  p[x]"}});
}

TEST(Edits, StackNeighboursTheOtherWay) {
  expect_mended({{python, "while s:\n  v = s.pop()\n  s.extend(e[v])\n", "e[v]", "reversed(e[v])"},
                 {python, "v = s.pop()\nfor w in e[v]: s.append(w)\n", "e[v]", "reversed(e[v])"}});
}

TEST(Edits, MendOneCopyOfACallAndItsKey) {
  const std::string first = "a = b = c = 1\nx = w(a - 1, b, c)\nm[(a - 1, b, c)] = x\n";
  EXPECT_THAT(mutants_of(first + "y = w(a - 1, b, c)\nm[(a - 1, b, c)] = y\n", python),
              testing::Contains(first + "y = w(a - 1, b - 1, c)\nm[(a - 1, b - 1, c)] = y\n"));
}

TEST(Edits, WriteZeroForAValueLessItself) {
  const auto all = mutants_of("a = [1, 2]\nlow = a[1] - a[0]\n", python);
  EXPECT_THAT(all, testing::Contains(testing::HasSubstr("low = 0")));
  EXPECT_THAT(all, testing::Each(testing::Not(testing::HasSubstr("a[0] - a[0]"))));
}

TEST(Edits, DropAJumpWithItsTestAndNeedNoBuildForThat) {
  const std::string_view source = "void f(int n) { while (n--) { if (n < 3) continue; g(n); } }";
  const auto drops = those(outline_of(source, c).edits, [&](const Edit& one) {
    return one.text.empty() && one.range.in(source) == "if (n < 3) continue;";
  });
  EXPECT_NE(drops.at(0).site, kNoSite);
}

TEST(Edits, PutLoopsEndsAndItemsInOrder) {
  expect_mended(
      {{c, "void f() { for (a;;) for (b;;) { if (a == b) continue; for (m;;) g(); } }",
        "for (a;;) for (b;;) { if (a == b) continue; for (m;;)",
        "for (m;;) for (a;;) {  for (b;;)"},
       {python, "def f(a, b): pass\nx = y = 0\nwhile x: f(x - 1, y - 1)\n", "x - 1, y - 1",
        "min(x - 1, y - 1), max(x - 1, y - 1)"},
       {java, "class A { List<Integer> all; void f() { g(); for (int one : all) h(one); } }",
        "g();", "g(); java.util.Collections.sort(all);"},
       {c, "void f(int a, int b) { g((a <= b) / 2); }", "<=", "+"},
       {c, "void f(int a, int b) { g((a / b) / 2); }", "a / b", "a + b"}});
}

TEST(Edits, MendOneSlipInSeveralPlaces) {
  expect_mended(
      {{python, "def f(a, b): pass\ndef g(a, b): pass\nx = y = 0\nwhile x:\n f(x, y)\n g(x, y)\n",
        "(x, y)", "(x + 1, y + 1)"},
       {c, "void f() { for (;;) { if (a) continue; if (b)  continue; if (c)  continue; g(); } }",
        "  continue", "  return"}});
}

TEST(Edits, DeclareALoopsCountBeforeIt) {
  expect_mended({{c, "void f() {\n while (g()) { int a = 0, n = 1; n++; h(a, n); } }",
                  "while (g()) { int a = 0, n = 1;", "int n = 0;\n while (g()) { int a = 0;"},
                 {cpp, "void f() {\n for (;;) { long long a, n = 0; n++; } }",
                  "for (;;) { long long a, n = 0;", "long long n = 0;\n for (;;) { long long a;"},
                 {java, "class A { void f() {\n for (;;) { long n = 5; n += 2; } } }",
                  "for (;;) { long n = 5;", "long n = 5;\n for (;;) { "}});
}

TEST(Edits, TakeARealInfinityForANumberAndMoveAnAddress) {
  expect_mended({{cpp, "#define INF 1e9\nvoid f() { int best = 0; }", "= 0", "= INF"},
                 {cpp, "int a[9]; void f(int r) { sort(a, a + r - 1); }", "r - 1", "r + 1"}});
}

TEST(Edits, DoubleATable) {
  expect_mended(
      {{python, "class Sets: pass\nn = int(input())\nall = Sets(n)\n", "(n)", "((2 * n))"},
       {python, "n = int(input())\na = [0] * n\nb = [1] * n\n", "* n", "* (2 * n)"},
       {java, "class A { void f(int n) { g(new int[n]); } }", "[n]", "[(2 * n)]"},
       {cpp, "void f(int n) { vector<int> v(n, 0); }", "(n,", "((2 * n),"}});
}

TEST(Edits, EndABodyLaterThanItsLayoutSays) {
  expect_mended(
      {{c, "void f(int n) {\n while (n)\n  n--;\n g();\n}", "n--;\n g();", "{ n--;\n g(); }"},
       {cpp, "auto f = [](int x) -> int { int r = x; };", "r = x;", "r = x; return r;"}});
}

TEST(Edits, GuardWhatAPrintedCallReturns) {
  expect_mended({{python, "INF = 10 ** 9\ndef f(d):\n  return d[0]\nprint(f([INF]))\n", "d[0]",
                  "-1 if d[0] >= INF else d[0]"}});
}

TEST(Edits, ReadAllOfATextAndMendItsSigns) {
  expect_mended(
      {{python, "text = input()\n", "input()", "open(0).read()"},
       {cpp, "int main() { string s; cin >> s; }", "cin >> s", "getline(cin >> std::ws, s)"},
       {cpp, "int main() { string s; while (1) cin >> s; }", "cin >> s",
        "getline(cin >> std::ws, s)"},
       {c, "int main() { scanf(\"%s\", s); }", "%s", " %[^\\n]"},
       {java, "class A { String s = in.next(); }", "next", "nextLine"},
       {python, "print(f'w({a} = {b}')\n", "{a}", "{a})", {"w(0)", "w(0"}},
       {python, "print(f'Case {a}')\n", "{a}", "#{a}", {"#1", "1"}},
       {c, "int main() { printf(\"%d.\\n\", a); }", "%d.", "%d", {"7", "7."}}});
}

TEST(Edits, BorrowNoFilesName) {
  const char* const source =
      "class Door:\n  def open(self): pass\na = b = 0\nopen(a + b, 'r')\nopen('out.txt', 'w')\n";
  EXPECT_THAT(mutants_of(source, python),
              testing::Each(testing::Not(testing::HasSubstr("open(a + b, 'w')"))));
}

TEST(Edits, CopyNoCallOutOfASearch) {
  const auto guards_in = [](std::string_view test) {
    const std::string source = formatted("a = b = c = 0\nwhile a:\n  if {}: a = 0\n", test);
    const Outline outline = parser().outline(source, python, [] {}, {"0", "1"});
    return std::count_if(outline.edits.begin(), outline.edits.end(),
                         [](const Edit& one) { return contains(one.text, "SystemExit"); });
  };
  EXPECT_GT(guards_in("b == c"), 0);
  EXPECT_EQ(guards_in("f(b) == c"), 0);
  EXPECT_EQ(guards_in("equals(b)"), 0);
}

TEST(Edits, KnowEachLanguagesIdioms) {
  const auto in_main = [](SourceLanguage language, std::string_view code) {
    return language == java  ? formatted("class A {{ void f(int n, String s) {{ {} }} }}", code)
           : language <= cpp ? formatted("void f(int n) {{ {} }}", code)
                             : std::string(code);
  };
  for (const auto& [language, wrong, right] :
       std::vector<std::tuple<SourceLanguage, const char*, const char*>>{
           {python, "s = sys.stdin.readline()", "s = sys.stdin.readline().rstrip()"},
           {python, "a = input().split()", "a = list(map(int, input().split()))"},
           {python, "t = [[0] * m] * (n + 1)", "t = [[0] * m for _ in range(n + 1)]"},
           {python, "t.sort(key=lambda x: x[0])", "t.sort(key=lambda x: int(x[0]))"},
           {python, "for w, a, b in t: f()", "for a, b, w in t: f()"},
           {python, "d = [100001] * 100001\nprint(d[0])",
            "d = [1000000000] * 100001\nprint(0 if d[0] >= 1000000000 else d[0])"},
           {c, "if (n > 9) g(); if (n == 0) h();", "if (n == 0 || n > 9) g(); if (n == 0) h();"},
           {python, "t = [0] * n", "t = [0] * (n + 1)"},
           {python, "t = [[1]]\nu = t.copy()", "t = [[1]]\nu = [row[:] for row in t]"},
           {python, "print(round(x))", "print(int(x + 0.5))"},
           {python, "print(a // b)", "print((a + b - 1) // b)"},
           {python, "n = 1\ndef f(): f()",
            "n = 1\nimport sys; sys.setrecursionlimit(10 ** 6)\ndef f(): f()"},
           {python, "import sys\nclass A:\n  def f(s): s.f()",
            "import sys\nimport sys; sys.setrecursionlimit(10 ** 6)\nclass A:\n  def f(s): s.f()"},
           {python, "for i in range(w, n): f(i)", "for i in reversed(range(w, n)): f(i)"},
           {c, "for (int i = 2; i < n; i++) f(i);", "for (int i = n - 1; i >= 2; i--) f(i);"},
           {java, "for (int i = n; i > 0; --i) g(i);", "for (int i = 0 + 1; i <= n; i++) g(i);"},
           {javascript, "for (i = 1; i <= n; i++) f(i);", "for (i = n; i >= 1; i--) f(i);"},
           {python, "a = [3, 1]\nf(a[0])", "a = [3, 1]\na.sort()\nf(a[0])"},
           {javascript, "let a = [3, 1];\nf(a[0]);",
            "let a = [3, 1];\na.sort((a, b) => a - b);\nf(a[0]);"},
           {java, "int[] a = g(); while (n > 0) a[--n] = h(); h(a);",
            "int[] a = g(); while (n > 0) a[--n] = h(); java.util.Arrays.sort(a); h(a);"},
           {java, "int best = Integer.MIN_VALUE;", "int best = 0;"},
           {python, "n = int(input())\nf(n)",
            "n = int(input())\nif n <= 1: print(n); raise SystemExit\nf(n)"},
           {c, "for (int i = 0; i < 1 << n; i++) f(i);",
            "for (int i = (1 << n) - 1; i >= 0; i--) f(i);"},
           {java, "swap(s, n, n);", "swap(s, n, n + 1);"},
           {java, "out.write(n * n + s + \"!\");", "out.write(1L * n * n + s + \"!\");"},
           {java, "n += n * n % 7;", "n += 1L * n * n % 7;"},
           {java, "long t = 0; out.println(n);", "long t = 0; out.println(t);"},
           {java, "out.println((int) g());", "out.println((long) g());"},
           {java, "if (n < 3 & g(n) > 0) n++;", "if (n < 3 && g(n) > 0) n++;"},
           {python, "out = x + '!'", "out += x + '!'"},
           {cpp, "LL t = n % MOD; cout << t;", "LL t = n % MOD; cout << t % MOD;"},
           {python, "def f(v): f(v)\ndef g(v): f(v)", "def f(v): f(v)\ndef g(v): g(v)"},
           {python, "print(n % 1007)", "print(n % 10007)"},
           {python, "print(n % 10000007)", "print(n % 1000007)"},
           {python, "a = [1] * 1001\nf(1000)", "a = [1] * 10001\nf(10000)"},
           {java, "int k = Integer.parseInt(s);", "long k = Long.parseLong(s);"},
           {java, "int k = in.nextInt();", "long k = in.nextLong();"},
           {java, "long k = n * n;", "long k = 1L * n * n;"},
           {java, "StringBuilder b = g(); while (n > 0) { b.append(n); }",
            "StringBuilder b = g(); while (n > 0) { b.setLength(0); b.append(n); }"},
           {python, "if a or b: f()\nelif a: g()\nelif b: h()",
            "if a or b: f()\nelif b: h()\nelif a: g()"},
           {java, "if (n > 1) g(); else if (n > 2) { h(); }",
            "if (n > 2) { h(); } else if (n > 1) g();"},
           {c, "if (n > 1) g(); else if (n > 2) h();", "if (n > 2) h(); else if (n > 1) g();"},
           {python, "q = deque([(0, s)])\nwhile q:\n  q.append((x, y))\n  seen[y][x] = 1",
            "q = deque([(0, s)])\nseen[s][0] = 1\nwhile q:\n  q.append((x, y))\n  seen[y][x] = 1"},
           {java, "q.add(new int[] {n, 0}); while (g()) { v[x] = true; q.add(new int[] {x, d}); }",
            "q.add(new int[] {n, 0}); v[n] = true; while (g()) { v[x] = true; q.add(new int[] {x, "
            "d}); }"},
           {cpp, "q.push({a[1], 2}); while (n) { q.push({x, y}); v[x][y] = 1; }",
            "q.push({a[1], 2}); v[a[1]][2] = 1; while (n) { q.push({x, y}); v[x][y] = 1; }"},
           {python, "x = x % 2\nif x % 3: f()\nx = x % 5", "x = x // 2\nif x % 3: f()\nx = x // 5"},
           {javascript, "s.match(r).length", "(s.match(r) || []).length"},
           {javascript, "fs.readFileSync('in.txt')", "fs.readFileSync(0)"},
           {python, "f(a[i - k:i])", "f(a[max(0, i - k):i])"},
           {python, "f(range(i - k, i))", "f(range(max(0, i - k), i))"},
           {java, "for (int i = n - 3;;) n++;", "for (int i = Math.max(0, n - 3);;) n++;"},
           {c, "for (int i = n - 3;;) n++;", "for (int i = (n - 3 > 0 ? n - 3 : 0);;) n++;"},
           {javascript, "a.sort()", "a.sort((a, b) => a - b)"},
           {javascript, "Array(n).fill([])", "Array(n).fill().map(() => [])"},
           {javascript, "f(a / 2)", "f(Math.floor(a / 2))"},
           {java, "if (s != \"a\") n++;", "if (!s.equals(\"a\")) n++;"},
           {java, "f(n += 2, s);", "f(n + 2, s);"},
           {java, "System.out.print(n);", "System.out.println(n);"},
           {java, "if (s.charAt(n) == t[m]) n++;", "if (s.charAt(n - 1) == t[m - 1]) n++;"},
           {java, "t.put(s, t.getOrDefault(s, 0));", "t.put(s, t.getOrDefault(s, 0) + 1);"},
           {python, "a = b = 1\nx = w(a - 1, b, 0)\nmemo[(a-1, b, 0)] = x",
            "a = b = 1\nx = w(a - 1, b - 1, 0)\nmemo[(a-1, b - 1, 0)] = x"},
           {python, "a = b\nb = a % b", "a, b = b, a % b"},
           {python, "n = 1\nf(N)", "n = 1\nf(n)"},
           {python, "s = []\nprint(s[-1])", "s = []\nprint(s[-1] if s else -1)"},
           {cpp, "cout << q.front();", "cout << (q.empty() ? -1 : q.front());"},
           {python, "a = [1]\nfor i in a: f(a[i])", "a = [1]\nfor i in range(len(a)): f(a[i])"},
           {python, "a = list(map(int, g()))\nrange(1, n)",
            "a = [0] + list(map(int, g()))\nrange(1, n)"},
           {python, "s = input().strip()", "s = input().strip(\"\\n\")"},
           {python, "lo, hi = 1, 10000", "lo, hi = 1, 2000000000"},
           {java, "while (g()) { n++; q.add(n); }", "while (g()) {  q.add(n + 1); }"},
           {c, "int x; if (g()) x = n + 1; else { x = n - 1; }",
            "int x; if (g()) x = n - 1; else { x = n + 1; }"},
           {c, "d[0] = a[0]; for (int i = 1; i < n; i++) { g(); }",
            "d[0] = a[0]; for (int i = 1; i < n; i++) { d[i] = a[i]; g(); }"},
           {python, "t = [[1]]\ni = j = k = 0\nf(t[i][j])\ng(t[k][i])\nh(2, t[k][i])",
            "t = [[1]]\ni = j = k = 0\nf(t[i][j])\ng(t[i][j])\nh(2, t[i][j])"},
           {c, "f(n++);", "f(n + 1);"},
           {c, "int a[9][9], b[9][9], i, j, y, x; f(a[i][j] + b[y][x]);",
            "int a[9][9], b[9][9], i, j, y, x; f(a[i][j] + b[i][j]);"},
           {java, "g((char) 97 + n);", "g((char) (97 + n));"},
           {c, "g((double) (n / 2));", "g(((double) n / 2));"},
           {c, "f(n + n * 2); f(n + n);", "f(n + n * 2); f(n + n * 2);"},
           {c, "int a[9], s[9]; s[n] += s[n - 1];", "int a[9], s[9]; s[n] += s[n - 1] + a[n];"},
           {c, "n /= 60;", "n %= 60;"},
           {c, "int s; s += n;", "int s = 0; s += n;"},
           {c, "double d = n / 2;", "double d = (double) n / 2;"},
           {c, "printf(\"%d\", n);", "printf(\"%d\\n\", n);"},
           {cpp, "f((n - 1) % 7);", "f(((n - 1) % 7 + 7) % 7);"},
           {cpp, "cout << n;", "cout << n << '\\n';"}}) {
    EXPECT_THAT(mutants_of(in_main(language, wrong), language),
                testing::Contains(in_main(language, right)));
  }
}

TEST(Edits, ReadALongOnlyIntoWhatIsWidened) {
  for (const char* source :
       {"class A { void f() { int[] a = new int[9]; a[in.nextInt()] += 7; } }",
        "class A { void f() { int p = 1; p = in.nextInt() * p; } }",
        "class A { int nextInt() { return 1; } void f() { int t = 0; t += nextInt(); } }"}) {
    EXPECT_THAT(mutants_of(source, java),
                testing::Each(testing::Not(testing::HasSubstr("nextLong"))));
  }
}

TEST(Edits, FollowFromTheFirstWrongWord) {
  const auto has_edit = [](std::string_view source, SourceLanguage language, const Symptom& symptom,
                           std::string_view text) {
    return any(parser()
                   .outline(
                       source, language, [] {}, symptom)
                   .edits,
               [&](const Edit& one) { return one.text == text; });
  };
  EXPECT_TRUE(has_edit("h = f()\nprint(h, 15)", python, {"23", "-1"}, "h % 24"));
  EXPECT_TRUE(has_edit("print(f'w({a},{b})')", python, {"w(0,", "w(0,0)"}, "f'w({a}, {b})'"));
  EXPECT_TRUE(has_edit("print(f'# {a}')", python, {"#1", "#"}, "f'#{a}'"));
  EXPECT_TRUE(has_edit("h = f() - 1", python, {"23:55", "-1:55"}, "(f() - 1) % 24"));
  EXPECT_TRUE(has_edit("void f(int h) { cout << h; }", cpp, {"23", "-1"}, "(h + 24) % 24"));
  EXPECT_FALSE(has_edit("h = f()\nprint(h, 15)", python, {"22", "-1"}, "h % 24"));
}

TEST(Edits, CallAnUnusedMethodOnlyFromItsOwnClass) {
  const auto all = mutants_of(
      "class A { int n; void f() { n++; } void lost() {} } class B { void spare() {} }", java);
  EXPECT_THAT(all, testing::Contains(testing::HasSubstr("lost();")));
  EXPECT_THAT(all, testing::Not(testing::Contains(testing::HasSubstr("spare();"))));
}

TEST(Edits, AreEachMadeOnceInAMutant) {
  for (const Mutant& one : outline_of("f(0, 0, 0, 0)\nf(0, 0, 0, 0)\n", python).mutants)
    EXPECT_EQ(std::adjacent_find(one.edits.begin(), one.edits.end()), one.edits.end());
}

TEST(Edits, MoveNoFirstValueOfJavas) {
  const auto moves = [](std::string_view declared) {
    const std::string source = formatted(
        "class A {{ void f(int n) {{ int {}; if (n > 0) {{ n++; best = n; }} }} }}", declared);
    return any(outline_of(source, java).edits, [&](const Edit& one) {
      return one.text.empty() && one.range.in(source) == "best = n;";
    });
  };
  EXPECT_TRUE(moves("best = 0"));
  EXPECT_FALSE(moves("best"));
}

TEST(Edits, NeverChangeAString) {
  const auto all = mutants_of("x = 1\nprint('a + 1', x + 1)\nprint(x)\n", python);
  EXPECT_GT(all.size(), 5U);
  for (const std::string& one : all)
    EXPECT_TRUE(contains(one, "'a + 1'") || !contains(one, "'")) << one;
}

TEST(Edits, PutNoVariableOnBothSidesButToSquareIt) {
  const auto all = mutants_of("s = 1\ne = 2\nprint(s + e, s < e, s * e)\n", python);
  EXPECT_THAT(all, testing::Contains(testing::HasSubstr("s * s")));
  EXPECT_THAT(all, testing::Each(testing::Not(testing::ContainsRegex("s [+<] s|e [+<] e"))));
}

TEST(Edits, AreNotOnesThatPlainlyFailToCompile) {
  const auto expect_none = [](SourceLanguage language, const char* source, const char* pattern) {
    const auto all = mutants_of(source, language);
    EXPECT_FALSE(all.empty()) << source;
    EXPECT_THAT(all, testing::Each(testing::Not(testing::ContainsRegex(pattern))));
  };
  expect_none(cpp, "void f() { q.pop(); }", "popleft|shift");
  expect_none(cpp, "void f(int a, int b) { swap(a, b); }", "swap.[01]|[01].;");
  expect_none(cpp, "struct S { int m; S(int n) { m = n; } };", "return");
  expect_none(cpp, "void f(string s) { s += \"-\"; }", "[-*]=");
  expect_none(cpp, "const int K = 3; int g() { return 1; } void f() { g(); }", "K .?= [^0-9-]");
  expect_none(cpp, "void g(int a, int s = 1) { g(a + s); } void f(int a) { g(a); }", "f.*s");
  expect_none(java, "class A { void f(boolean b) { if (b == true) g(); } }", "[<>]");
}

TEST(Edits, LeaveOutTheLinesThatTheyOnlySpan) {
  const auto changes = line_edits("f(a,\r\n  1,\r\n  b)\r\n", {{{2, 15}, "b,\r\n  1,\r\n  a"}});
  std::vector<std::string> shown;
  shown.reserve(changes.size());
  for (const auto& [line, before, after] : changes)
    shown.push_back(formatted("{}|{}|{}", line, before, after));
  EXPECT_THAT(shown, testing::ElementsAre("1|f(a,|f(b,", "3|  b)|  a)"));
}

TEST(Edits, AreShownAsWholeLines) {
  const auto changes = line_edits("a = 1\r\nb = 2\r\n", {{{11, 12}, "3"}});
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(formatted("{} {} {}", changes[0].line, changes[0].before, changes[0].after),
            "2 b = 2 b = 3");
}

TEST(Edits, AreDeclinedPastTheLimitsAndCanBeStopped) {
  const auto nested = [](int depth) {
    return "x = " + std::string(depth, '(') + '1' + std::string(depth, ')');
  };
  EXPECT_FALSE(outline_of(nested(150), python).is_too_large);
  EXPECT_TRUE(outline_of(nested(250), python).is_too_large);
  EXPECT_THROW(static_cast<void>(parser().outline("x = 1 + 2", python, [] { throw Cancelled(); })),
               Cancelled);
}

using Sources = std::vector<std::pair<SourceLanguage, std::string>>;

std::string in_main(std::string_view code) { return formatted("int main() {{\n{}\n}}", code); }
std::string in_class(std::string_view code) {
  return formatted("class A {{ void f() {{ {} }} }}", code);
}

TEST(FixedArrays, AreSizedByTheirConstantOrTheirDeclaration) {
  const Outline outline = outline_of(
      "#define MOST 30\nint a[MOST + 1];\nint b[5][MOST], dx[4];\nint f(int c[5], int* d) {\n"
      "  return a[1] + a[2] + b[3][dx[0]] + c[0] + d[0];\n}\n",
      cpp);
  EXPECT_THAT(
      outline.fixed_arrays,
      testing::ElementsAre(FixedArray{5, "a", 1}, FixedArray{5, "b", 3}, FixedArray{5, "b", 1}));
}

TEST(SlowOperations, AreNotThePrintingOfASearch) {
  const auto found = [](const char* source) {
    std::vector<Fact> facts;
    for (const Observation& one : outline_of(source, javascript).slow_operations)
      facts.push_back(one.fact);
    return facts;
  };
  EXPECT_THAT(found("console.log(a[i]);"), testing::ElementsAre(Fact::slow_output));
  EXPECT_THAT(found("function find(x) {} console.log(find(1));"),
              testing::ElementsAre(Fact::slow_output));
  EXPECT_THAT(found("console.log(a.includes(x));"), testing::ElementsAre(Fact::slow_search));
  EXPECT_THAT(found("console.log(Math.max(...a));"), testing::IsEmpty());
}

TEST(Handlers, AreWatchedUnlessTheyDealWithOneKindOfException) {
  const auto is_watched = [](const std::string& source, SourceLanguage language) {
    return contains(parser().watched(source, language).source, "caught");
  };
  for (const char* handler : {": f(0)", " Exception as e: f(0)", " KeyError: pass"})
    EXPECT_TRUE(is_watched(formatted("try: f(1)\nexcept{}\n", handler), python)) << handler;
  EXPECT_FALSE(is_watched("try: f(1)\nexcept KeyError: f(0)\n", python));
  const auto catching = [](const char* handler) {
    return formatted("class A {{ void f() {{ try {{ f(); }} catch {} }} }}", handler);
  };
  EXPECT_TRUE(is_watched(catching("(Exception e) { f(); }"), java));
  EXPECT_TRUE(is_watched(catching("(IOException e) { e.printStackTrace(); }"), java));
  EXPECT_FALSE(is_watched(catching("(IOException e) { f(); }"), java));
  EXPECT_TRUE(is_watched("try { f(1); } catch (e) { f(0); }", javascript));
}

TEST(Hazards, AreFoundWhereAnEditCouldChangeAFile) {
  for (const auto& [language, source] :
       Sources{{python, "import os\nos.remove(p)"},
               {python, "import os as o\no.remove(p)"},
               {python, "from os import unlink"},
               {python, "from os import *"},
               {python, "import sys, shutil"},
               {python, "from subprocess import run"},
               {python, "open(p, 'w')"},
               {python, "open('../log.txt', mode='a')"},
               {python, "open(p, m)"},
               {python, "import io\nio.open(p, 'r+')"},
               {python, "from pathlib import Path\nPath(p).write_text('')"},
               {python, "print(f'{eval(x)}')"},
               {python, "__import__('os')"},
               {c, in_main("remove(p);")},
               {c, in_main("system(\"del x\");")},
               {c, in_main("fopen(p, \"w\");")},
               {c, in_main(R"(freopen("C:\\out.txt", "w", stdout);)")},
               {c, in_main("open(p, O_WRONLY);")},
               {c, "#define WIPE(p) unlink(p)\n" + in_main("WIPE(p);")},
               {c, "#define LOCAL\n" + in_main("#ifdef LOCAL\nremove(p);\n#endif")},
               {c, in_main("#ifndef ONLINE_JUDGE\n#else\nremove(p);\n#endif")},
               {c, "#include <windows.h>\n" + in_main("")},
               {cpp, in_main("std::ofstream out(path);")},
               {cpp, in_main("ofstream out; out.open(path);")},
               {cpp, in_main("std::remove(p);")},
               {cpp, in_main("std::filesystem::remove_all(p);")},
               {cpp, "#include \"mine.h\"\n" + in_main("")},
               {java, in_class("new File(p).delete();")},
               {java, in_class("new java.io.FileWriter(p);")},
               {java, in_class("String p = \"x\"; new PrintWriter(p);")},
               {java, in_class("new PrintStream(new File(p));")},
               {java, in_class("Files.writeString(p, s);")},
               {java, in_class("Runtime.getRuntime().exec(s);")},
               {javascript, "require('fs').unlinkSync(p)"},
               {javascript, "const { rmSync } = require('fs')"},
               {javascript, "import { writeFileSync as put } from 'fs'"},
               {javascript, "fs.writeFileSync(p, '')"},
               {javascript, "fs.openSync(p, 'w')"},
               {javascript, "require('child_process')"}}) {
    EXPECT_NE(outline_of(source, language).hazard, "") << source;
  }
}

TEST(Hazards, AreNotEverydayCode) {
  for (const auto& [language, source] : Sources{
           {python,
            "import sys, heapq as h\nfrom collections import *\nsys.stdin = open('../in.txt')"},
           {python, "import os, io\nio.BytesIO(os.read(0, os.fstat(0).st_size))\nos.write(1, b'')"},
           {python, "from os import read\nopen(0).read()\nopen(p, 'rb')\nopen(p, encoding='utf8')"},
           {python,
            "import os.path\nopen('output.txt', 'w')\na.remove(1)\nopen = 0\nopen += 1  # "
            "os.remove"},
           {c, "#include <stdio.h>\n" +
                   in_main(R"(freopen("C:\\in.txt", "r", stdin); system("pause");)")},
           {c, in_main("#ifndef ONLINE_JUDGE\nfreopen(\"/home/me/out\", \"w\", stdout);\n#endif")},
           {c, in_main("#ifdef LOCAL\nfreopen(path, \"w\", stdout);\n#endif")},
           {c, "void link(int a, int b) {}\n" + in_main("int kill = 0; link(1, kill);")},
           {cpp, "#include <fstream>\n" + in_main("a.remove(1); remove(b, e, 1); std::ofstream "
                                                  "out(\"out.txt\"); ifstream in(p);")},
           {java,
            "import java.io.*;\n" +
                in_class(
                    "PrintWriter w = new PrintWriter(new BufferedWriter(out)); sb.delete(0, 1);")},
           {java, in_class("System.setIn(new FileInputStream(p)); new PrintWriter(System.out); "
                           "Files.readAllLines(p);")},
           {javascript,
            "const link = require('node:fs').readFileSync('/dev/stdin'); fs.writeFileSync(1, "
            "link); set.delete(1);"},
           {javascript, "import readline from 'readline'; let open = 0;"}}) {
    EXPECT_EQ(outline_of(source, language).hazard, "") << source;
  }
}

}  // namespace
}  // namespace gridmax::judge
