"""A trap is named only where it is seen to do the harm, and code that is lacking is added."""
import pytest
from judging import folder, ids, judge

STUDY = 120  # a backstop: each study here ends by itself
TRAPS = {"integer-overflow", "float-precision", "negative-index", "negative-division", "line-end",
         "swallowed-exception", "identity-comparison", "shared-rows", "text-order", "uninitialised"}
PAIR = """#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {{ srand(atoi(words[1])); printf("%d\\n%d\\n", {0}, {0}); }}"""
SMALL = "rand() % 41 - 20"
LARGE = "(int[]){1, 200, 1000000000}[rand() % 3] + rand() % 4"
RIGHT = """#include <stdio.h>
#define max(a, b) ((a) > (b) ? (a) : (b))
#define show(value) printf("%%lld\\n", (long long)(value))
int main() { long long a, b; scanf("%%lld %%lld", &a, &b); %s; }"""
PYTHON = "a = int(input()); b = int(input())\n"
NODE = "const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');\n"
C = '#include <stdio.h>\nint main() { int a, b; scanf("%%d %%d", &a, &b); %s }'
JAVA = ("public class Main { static java.util.Scanner in = new java.util.Scanner(System.in);\n"
        "public static void main(String[] args) { %s } }")


def studied(tmp_path, value, answer, name, source, study=STUDY):
    folder(tmp_path, {"generator.c": PAIR.format(value), name: source,
                      "right.c": RIGHT % answer})
    return judge("--reference", "right.c", "--generator", "generator.c", name, study=study,
                 cwd=tmp_path)


@pytest.mark.parametrize("trap, value, answer, name, source", [
    ("text-order", LARGE, "show(max(a, b))", "a.py", "a = input(); b = input()\nprint(max(a, b))"),
    ("text-order", LARGE, "show(max(a, b))", "a.py",
     "rows = [('a', input()), ('b', input())]\nprint(max(rows, key=lambda row: row[1])[1])"),
    ("text-order", LARGE, "show(max(a, b))", "a.js", NODE + "console.log([+a, +b].sort()[1])"),
    ("line-end", SMALL, "show(snprintf(0, 0, \"%lld\", a))", "a.py",
     "import sys\nprint(len(sys.stdin.readline()))"),
    ("shared-rows", SMALL, "show(a)", "a.py",
     PYTHON + "t = [[0]] * 2\nt[0][0] = a; t[1][0] = b\nprint(t[0][0])"),
    ("shared-rows", SMALL, "show(a)", "a.py", PYTHON + "t = [a]; u = t\nu[0] = b\nprint(t[0])"),
    ("negative-division", SMALL, "show(a / 3)", "a.py", PYTHON + "print(a // 3)"),
    ("negative-division", SMALL, "show((a + 70) % 7)", "a.js", NODE + "console.log(a % 7 + 0)"),
    ("float-precision", LARGE, "show(a * b / 3)", "a.py", PYTHON + "print(int(a * b / 3))"),
    ("negative-division", SMALL, "show((a + 70) % 7)", "a.c", C % 'printf("%d", a % 7);'),
    ("float-precision", "50 + rand() % 11", "show(a)", "a.py",
     PYTHON + "print(int(a / 100 * 100))"),
    ("float-precision", "50 + rand() % 11", "show(a)", "a.c",
     C % 'double share = a / 100.0; printf("%d", (int)(share * 100));'),
    ("uninitialised", SMALL, "show(max(a, -a))", "a.c",
     C % 'int dirty(void), size(int); dirty(); printf("%d", size(a));'
     + ' __attribute__((noinline)) int dirty(void) { volatile int x[64]; for (int i = 0; i < 64;'
       ' ++i) x[i] = 7; return x[0]; } __attribute__((noinline)) int size(int a) {'
       ' volatile int sums[32]; sums[9] += a < 0 ? -a : a; return sums[9]; }'),
    ("negative-index", SMALL, "show(max(a, 0))", "a.py", PYTHON + "print(list(range(21))[a])"),
    ("swallowed-exception", SMALL, "show(a ? (a == 1) - (a < 0) : 7)", "a.py",
     PYTHON + "try: print(1 // a)\nexcept Exception: pass"),
    ("integer-overflow", LARGE, "show(a * b)", "a.js", NODE + "console.log(String(+a * +b))"),
    ("integer-overflow", LARGE, "show(a * b)", "a.java",
     JAVA % "long c = in.nextInt() * in.nextInt(); System.out.println(c);"),
    ("identity-comparison", LARGE, "show(a == b)", "a.java",
     JAVA % "Integer a = in.nextInt(), b = in.nextInt(); System.out.println(a == b ? 1 : 0);")])
def test_a_trap_is_the_first_suspect(tmp_path, trap, value, answer, name, source):
    report = studied(tmp_path, value, answer, name, source)
    assert [(one["id"], one["line"]) for one in report["findings"] if one["id"] in TRAPS] == [
        (trap, 2)]
    assert report["suspects"][0]["line"] == 2
    assert "fix" in report or trap in {"negative-index", "swallowed-exception", "integer-overflow"}


POWER = "long long c = 1; while (a--) c *= 3; show(c)"


@pytest.mark.parametrize("name, source, sum_shown", [
    ("a.c", '#include <math.h>\n#include <stdio.h>\nint main() { int a; scanf("%d", &a); '
     'printf("%lld", (long long)pow(3, a)); }', "pow(3, 3"),
    ("a.cpp", "#include <cmath>\n#include <iostream>\nint main() { int a; std::cin >> a; long long "
     "c = 0; c += std::pow(3, a / 2) * pow(3, a - a / 2); std::cout << c; }", " * "),
    ("a.cpp", "#include <bits/stdc++.h>\n#define ld long double\n"
     "int main() { int a; std::cin >> a; std::cout << (long long)pow(3, a); }", "pow(3, 3"),
    ("a.java", "\n" + JAVA % "System.out.println((long) Math.pow(3, in.nextInt()));",
     "Math.pow(3, 3"),
    ("a.py", "import math\n" + PYTHON + "print(int(math.pow(3, a)))", "math.pow(3, 3"),
    ("a.js", "\n" + NODE + "console.log(String(BigInt(Math.pow(3, +a))))", "3 ** 3")])
def test_a_power_that_loses_digits_is_named(tmp_path, name, source, sum_shown):
    report = studied(tmp_path, "1 + rand() % 39", POWER, name, source)
    [trap] = [one for one in report["findings"] if one["id"] in TRAPS]
    assert trap["line"] == report["suspects"][0]["line"] == 3 and sum_shown in trap["text"]


def test_a_power_that_is_large_but_exact_is_not_blamed(tmp_path):
    source = ('#include <math.h>\n' + C % 'printf("%lld", (long long)pow(2, a) + (a > 55));')
    report = studied(tmp_path, "1 + rand() % 60", "show(1LL << a)", "a.c", source)
    assert report["verdict"] == "wrong_answer" and not TRAPS & set(ids(report["findings"]))


def test_a_power_that_is_only_a_guard_is_not_blamed(tmp_path):
    source = '#include <math.h>\n' + C % 'printf("%d", pow(3, a) > 1e16 ? 0 : a);'
    report = studied(tmp_path, "1 + rand() % 39", "show(a > 33 ? -1 : a)", "a.c", source)
    assert report["verdict"] == "wrong_answer" and not TRAPS & set(ids(report["findings"]))


def test_a_solutions_own_pow_hides_no_trap(tmp_path):
    source = C % 'auto pow = [](int x, int) { return x; }; printf("%d", pow(a, 1) % 7);'
    report = studied(tmp_path, SMALL, "show((a + 70) % 7)", "a.cpp", source)
    assert "negative-division" in ids(report["findings"])


def test_a_long_number_that_is_thrown_away_is_not_blamed(tmp_path):
    folder(tmp_path, {"generator.py": "import sys\nprint(2)\nprint(10**19 + int(sys.argv[1]))",
                      "validator.py": "assert input() == '2' and len(input()) == 20",
                      "right.py": "input()\nprint(input()[2])",
                      "a.js": NODE + "const [n] = [a, b].map(Number);\nconsole.log(b[n - 2])"})
    report = judge("--reference", "right.py", "--generator", "generator.py", "--validator",
                   "validator.py", "a.js", study=STUDY, cwd=tmp_path)
    assert report["verdict"] == "wrong_answer" and not TRAPS & set(ids(report["findings"]))


@pytest.mark.parametrize("reading", ["+a", "Number(a)", "parseInt(a)", "[a].map(Number)[0]"])
def test_a_number_that_is_too_long_to_read_is_named(tmp_path, reading):
    folder(tmp_path, {"generator.py": "import sys\nprint(10**17 + 2 * int(sys.argv[1]) + 1)",
                      "right.py": "print(int(input()) % 2)",
                      "a.js": NODE + f"console.log({reading} % 2)"})
    report = judge("--reference", "right.py", "--generator", "generator.py", "a.js", study=STUDY,
                   cwd=tmp_path)
    [trap] = [one for one in report["findings"] if one["id"] in TRAPS]
    assert trap["line"] == 2 and report["counterexample"]["input"].strip() in trap["text"]


def test_a_variable_that_is_only_in_the_way_of_a_stray_read_is_not_blamed(tmp_path):
    source = C % 'int dirty(void), stray(int); dirty(); printf("%d", stray(a));' + """
__attribute__((noinline)) int dirty(void) {
  volatile int x[64];
  for (int i = 0; i < 64; ++i) x[i] = 7;
  return x[0];
}
__attribute__((noinline)) int stray(int a) {
  volatile int beside[32];
  volatile int *volatile place = &a;
  int soiled = 0;
  for (int i = 4; i < 24; ++i) soiled += place[i] != 0;
  for (int i = 0; i < 32; ++i) beside[i] = a;
  return beside[9] + (soiled > 12);
}"""
    report = studied(tmp_path, SMALL, "show(a)", "a.c", source)
    assert "sanitizer" in ids(report["findings"])
    assert "uninitialised" not in ids(report["findings"])


def test_what_happens_and_does_no_harm_is_no_trap(tmp_path):
    source = PYTHON + """rows = [[0]] * 2
rest = (-abs(a) - 1) % 50
last = rows[a - a - 1]
try: int("x")
except ValueError: pass
print(min(a, b))
"""
    report = studied(tmp_path, SMALL, "show(max(a, b))", "a.py", source)
    assert not TRAPS & set(ids(report["findings"]))


@pytest.mark.parametrize("answer, source, added", [
    ("show(a > 0 ? a : -1)", "best = 999999\nif a > 0: best = min(best, a)\nprint(best)",
     "-1 if best >= 999999 else best"),
    ("show((a * a * a * a + b * b * b * b) % 1009)",
     "c = a**4 % 1009\nc += b**4 % 1009\nprint(c)", "% 1009"),
    ("show(a), show(b)", "seen = []\nfor one in a, b:\n    seen.append(one)\n    print(sum(seen))",
     "seen.clear()")])
def test_a_fix_adds_what_was_lacking(tmp_path, answer, source, added):
    fix = studied(tmp_path, SMALL, answer, "a.py", PYTHON + source)["fix"]
    assert fix["source"].count(added) > source.count(added)


@pytest.mark.parametrize("answer, name, source, added", [
    ('puts(a < b ? "YES" : "NO")', "a.py", PYTHON + "print('Yes' if a < b else 'NO')", "'YES'"),
    ("show(a > 0)", "a.py", PYTHON + "stack = [a] * a\nif stack[-1] > 0: print(1)\nelse: print(0)",
     "stack and"),
    ("show(a * 3000000000)", "a.c",
     C % 'int sum = 0; for (b = 0; b < 3; ++b) sum += a * 1000000000LL; '
         'int shown = sum; printf("%d", shown);', "%lld")])
def test_a_fix_may_be_a_word_a_guard_or_a_flow_of_types(tmp_path, answer, name, source, added):
    assert added in studied(tmp_path, SMALL, answer, name, source)["fix"]["source"]


def test_a_macro_does_not_stop_the_edits(tmp_path):
    source = "#define PAIR pair<int, int>\n#define INF 99999\n" + C % (
        'int best = INF; if (a > 0) best = a; printf("%d", best);')
    report = studied(tmp_path, SMALL, "show(max(a, 0))", "a.cpp", source)
    assert report["fix"]["edits"][0]["line"] == 4


@pytest.mark.parametrize("line, is_trap", [("total += queue.pop(0)", True),
                                           ("total += sum(queue[:9999])", False)])
def test_a_slow_operation_is_named_where_the_time_goes(tmp_path, line, is_trap):
    folder(tmp_path, {"cases/1.in": "900000\n", "cases/1.ans": "0\n", "a.py": f"""n = int(input())
queue = [0] * n; total = [1, 2].pop(0) - 1
for _ in range(n):
    {line}
print(total)"""})
    report = judge("./cases", "a.py", "--time-limit", "1", study=STUDY, cwd=tmp_path)
    assert report["suspects"][0]["line"] == 4
    assert ("slow-operation" in ids(report["findings"])) == is_trap


def test_no_line_is_named_where_the_time_is_spread_out(tmp_path):
    steps = ["    total += sum(range(500))"] * 15 + ["    total += sum(range(2500))"]
    source = "\n".join(["total = 0", "for _ in range(int(input())):", *steps, "print(total)"])
    folder(tmp_path, {"cases/1.in": "90000000\n", "cases/1.ans": "0\n", "a.py": source})
    report = judge("./cases", "a.py", "--time-limit", "1", study=STUDY, cwd=tmp_path)
    assert report["verdict"] == "time_limit" and report["suspects"] == []


def test_a_long_start_on_a_large_input_does_not_hide_the_slow_line(tmp_path):
    steps = ["    total += sum(range(500))"] * 15 + ["    total += sum(range(2500))"]
    source = "\n".join(["import time", "total = len(input())", "while time.process_time() < 1.6:",
                        *steps, "while time.process_time() < 7: total += sum(range(99999))",
                        "print(0)"])
    folder(tmp_path, {"cases/1.in": "1 " * 60_000, "cases/1.ans": "0\n", "a.py": source})
    report = judge("./cases", "a.py", "--time-limit", "5", study=STUDY, cwd=tmp_path)
    assert [one["line"] for one in report["suspects"]] == [20]


def test_only_the_types_that_need_it_are_widened(tmp_path):
    source = "\n".join(["#include <stdio.h>", "int main() {", "int a, b;",
                        'scanf("%d %d", &a, &b);',
                        *(f"int idle{at} = 0;" for at in range(6)), "int sum = 0;",
                        "for (b = 0; b < 3; ++b) sum += a * 1000000000LL;", "int shown = sum;",
                        'printf("%d", shown); }'])
    fix = studied(tmp_path, SMALL, "show(a * 3000000000)", "a.c", source)["fix"]
    assert "long long sum" in fix["source"] and "long long idle" not in fix["source"]


def test_javas_notes_on_raw_types_are_not_shown(tmp_path):
    source = JAVA % "new java.util.ArrayList().add(1); System.out.println(in.nextInt());"
    report = studied(tmp_path, SMALL, "show(a)", "a.java", source, study=0)
    assert report["verdict"] == "accepted" and not report.get("compiler_messages")
