"""Short of a fix, a line is suspect only on evidence; and a fix is as plain as it can be."""
import pytest
from judging import READS, STUDY, against_sum, facts, folder, ids, judge, suspects_that


def test_a_right_value_that_is_laid_out_wrongly_is_laid_to_the_line_that_wrote_it(tmp_path):
    source = READS + "lines = []\nlines.append(f'TOTAL = {sum(values)}')\nprint(*lines)\n"
    report = against_sum(tmp_path, source, right="f'Total: {sum(values)}'")
    assert suspects_that(report, "only blanks, punctuation or capitals differ") == [4]


def test_a_line_that_makes_a_right_value_beside_the_wrong_one_is_not_named(tmp_path):
    source = ("import math\n" + READS + "low = -min(values)\n"
              "high = int(100 * math.hypot(*values))\nprint(low, high)\n")
    report = against_sum(tmp_path, source, right="-min(values), sum(values)")
    assert suspects_that(report, "working out") == [5]


@pytest.mark.parametrize("padding, lines", [(0, [6, 4]), (6, [])])
def test_a_short_run_has_the_lines_that_work_out_its_value_named(tmp_path, padding, lines):
    source = ("import math\n" + READS + "root = math.hypot(*values)\nscale = 100\n"
              "total = int(root * scale)\nprint(total)\n" + "unused = 0\n" * padding)
    assert suspects_that(against_sum(tmp_path, source), "working out") == lines


def test_an_edit_that_mends_most_failures_is_suspect(tmp_path):
    source = READS + "total = sum(values) + 1\nprint(total)\n"
    seldom = "__import__('zlib').crc32(bytes(values)) % 11 == 0"
    report = against_sum(tmp_path, source, right=f"sum(values) + 50 * ({seldom})")
    assert "fix" not in report and 3 in suspects_that(report, "mends")


def test_code_that_an_odd_edit_only_puts_out_of_action_is_removed(tmp_path):
    source = READS + "n = len(values)\ns = sum(values)\nprint(s % (n * 2 + 3))\n"
    assert against_sum(tmp_path, source)["fix"]["source"].endswith("print(s)\n")


def test_one_small_number_leaves_inputs_enough_for_a_proof(tmp_path):
    report = against_one_number(tmp_path, "print(n - n % 2)", "print(n + n % 2)", 1, 44)
    assert "n + n % 2" in report["fix"]["source"]


@pytest.mark.parametrize("times, gap, reached", [
    (2, "\n        ", []), (1, "\n        ", ["this line"]),
    (1, " ", ["the statement under its test"])])
def test_a_line_is_said_to_run_only_in_failures_only_if_it_does(tmp_path, times, gap, reached):
    source = (READS + f"for v in values:\n    if v * v % 11 > 4:{gap}seen = True\n"
              "print(sum(values))\n")
    right = f"sum(values) + 37 * max(values) * (sum(v * v % 11 > 4 for v in values) >= {times})"
    report = against_sum(tmp_path, source, right=right)
    assert ("more than once" in report["conditions"][0]["text"]) == (times == 2)
    assert [one["text"] for one in report["suspects"] if "every" in one["text"].lower()] == [
        f"Every failing run reached {what}, and no passing one did." for what in reached]


def test_a_grid_of_one_cell_is_told_and_guarded(tmp_path):
    reads = "k = int(input())\nn, m = map(int, input().split())\n"
    limits = ("input\n  k\n  n m\n  a[n][m]\nlimits\n  1 <= k <= 99\n  1 <= n <= 4\n"
              "  1 <= m <= 4\n  1 <= a[i][j] <= 9\n")
    folder(tmp_path, {"right.py": reads + "print(7 if n * m == 1 else n + m + k)",
                      "a.py": reads + "print(n + m + k)\n", "limits.txt": limits})
    report = judge("--limits", "limits.txt", "--reference", "right.py", "a.py", "--fix",
                   study=STUDY, cwd=tmp_path)
    assert "are both 1" in report["conditions"][0]["text"]
    assert "if n == 1 and m == 1: print(7)" in report["fix"]["source"]


def test_a_stray_print_is_named_beside_its_mistake(tmp_path):
    source = READS + "print(f'The sum is {sum(values)}')\n"
    report = against_sum(tmp_path, source)
    assert "extra-output" in str(report) and suspects_that(report, "prints") == [3]


SUMS_IN_C = """#include <stdio.h>
#define MOST 3
int a[MOST], n, total;
int main() {{
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {{
    {}
  }}
  printf("%d", total);
}}
"""


def test_an_index_past_an_array_is_laid_to_its_size_too(tmp_path):
    step = 'scanf("%d", a + i); total ^= a[i] + a[3];'
    report = against_sum(tmp_path, SUMS_IN_C.format(step), "a.c")
    assert suspects_that(report, "sets the size of a") == [2]


def test_an_overflow_that_every_pass_has_too_is_not_suspect(tmp_path):
    step = 'scanf("%d", a); a[1] = (*a + 50000) * 50000; total |= *a;'
    report = against_sum(tmp_path, SUMS_IN_C.format(step), "a.c", right="max(values)")
    assert "overflows in all 10 passing runs" in facts(report)
    assert not suspects_that(report, "run-time checks")


def test_a_lacking_line_is_not_said_to_differ(tmp_path):
    folder(tmp_path, {"b.py": READS + "values.sort()\nprint(values[0])\n"})
    report = against_sum(tmp_path, READS + "print(values[0])\n", right="min(values)",
                         flags=("--compare", tmp_path / "b.py"))
    assert suspects_that(report, "one that yours lacks goes next to this") == [2]


# Each counts the steps round a clock of 9 hours from the first value to the last, and at least one.
NO_STEP = {
    "a.py": READS + """at, goal, steps = values[0], values[-1], 0
while True:
    ahead = at % 9 + 1
    steps += 1
    if ahead == goal: break
    at = ahead
print(steps)
""",
    "A.java": """import java.util.*;
public class A {
  static int steps(String at, String goal) {
    for (int count = 1; ; count++) {
      String ahead = "" + (Integer.parseInt(at) % 9 + 1);
      if (ahead.equals(goal)) return count;
      at = ahead;
    }
  }
  public static void main(String[] args) {
    String[] all = new Scanner(System.in).useDelimiter("$").next().trim().split("[^0-9]+");
    System.out.println(steps(all[1], all[all.length - 1]));
  }
}
"""}


@pytest.mark.parametrize("name, guard", [("a.py", "if at == goal: print(0)"),
                                         ("A.java", "if (at.equals(goal)) return 0;")])
def test_a_search_that_starts_at_its_goal_is_guarded(tmp_path, name, guard):
    report = against_sum(tmp_path, NO_STEP[name], name, right="(values[-1] - values[0]) % 9")
    assert guard in report["fix"]["source"]


@pytest.mark.parametrize("factor, is_told", [("1", True), ("2", False)])
def test_a_missing_modulus_is_told_only_where_every_remainder_is_right(tmp_path, factor, is_told):
    total = "sum(v * 31 ** (4 * i) for i, v in enumerate(values))"
    source = READS + f"total = {total}\nprint(total * {factor} if total > 10 ** 15 else total)\n"
    report = against_sum(tmp_path, source, right=f"{total} % 4999")
    told = [one["text"] for one in report["findings"] if one["id"] == "lacks-modulus"]
    assert [text.endswith("divided by 4999.") for text in told] == [True] * is_told


def test_a_modulus_is_worked_out_from_the_error(tmp_path):
    total = "sum(v * 31 ** i for i, v in enumerate(values))"
    source = READS + f"total = {total}\nprint(total)\n"
    report = against_sum(tmp_path, source, right=f"{total} % 4999")
    assert "% 4999" in report["fix"]["source"]


FROM_FILES = {
    "a.py": "import sys\nsys.stdin = open('input.txt')\n" + READS + "print(sum(values))\n",
    "a.c": """#include <stdio.h>
int main() {
  freopen("input.txt", "r", stdin);
  freopen("output.txt", "w", stdout);
  int n = 0, total = 0, value = 0;
  scanf("%d", &n);
  while (n-- > 0 && scanf("%d", &value) == 1) total += value;
  printf("%d\\n", total);
}
"""}


@pytest.mark.parametrize("name, lines", [("a.py", [2]), ("a.c", [3, 4])])
def test_the_fix_takes_out_the_lines_that_open_files(tmp_path, name, lines):
    report = against_sum(tmp_path, FROM_FILES[name], name)
    assert [(one["line"], one["after"].strip()) for one in report["fix"]["edits"]] == [
        (line, "") for line in lines]
    assert sorted(one["line"] for one in report["suspects"]) == lines
    assert not list(tmp_path.glob("*put.txt"))


@pytest.mark.parametrize("value, lines", [
    ("values[0] - values[0]", [4]), ("values.pop() - values.pop()", []), ("2 - 2", [])])
def test_an_operation_with_one_value_on_both_sides_is_suspect(tmp_path, value, lines):
    source = ("import math\n" + READS + f"values += [0, 0]; gap = {value}\n"
              "print(int(100 * math.hypot(gap, 77)))\n" + "unused = 0\n" * 9)
    assert suspects_that(against_sum(tmp_path, source), "on both sides") == lines


def test_a_count_of_tests_is_not_denied_where_the_input_may_have_one(tmp_path):
    loop = "for test in range(int(input())):\n    print({}sum(map(int, input().split())))\n"
    folder(tmp_path, {"right.py": loop.format(""), "mine.py": loop.format("f'#{test + 1}', "),
                      "1.in": "2\n1 2\n3 4\n"})
    report = judge("--reference", "right.py", "--data", "1.in", "mine.py", cwd=tmp_path)
    assert "as SWEA wants" in facts(report) and "no such count" not in facts(report)


@pytest.mark.parametrize("test, lines", [("", [6]), ("if one < 0: continue", [])])
def test_a_jump_that_ends_a_loop_in_its_first_turn_is_suspect(tmp_path, test, lines):
    source = ("import math\n" + READS + f"for one in values:\n    {test}\n    break\n"
              "print(int(100 * math.hypot(one, 77)))\n" + "unused = 0\n" * 9)
    assert suspects_that(against_sum(tmp_path, source), "second turn") == lines


def test_missing_quotes_are_laid_to_the_line_that_lacks_them(tmp_path):
    source = READS + "print(f'sum is {sum(values)} now')\n"
    report = against_sum(tmp_path, source, right="""f'"sum" is {sum(values)} "now"'""")
    assert suspects_that(report, "only blanks, punctuation or capitals differ") == [3]


def test_a_java_recursion_that_takes_all_the_memory_gets_its_line(tmp_path):
    source = """public class Main {
  static int steps(int mine, int other) {
    if (mine == other) return 0;
    return 1 + Math.min(steps(mine * 2, other + 3), steps(mine + 1, other));
  }
  public static void main(String[] unused) { System.out.println(steps(1, 2)); }
}"""
    folder(tmp_path, {"Main.java": source, "1.in": "1\n", "right.py": "print(1)"})
    report = judge("--reference", "right.py", "--data", "1.in", "--memory-limit", 128,
                   "--time-limit", 10, "Main.java", cwd=tmp_path, study=STUDY)
    assert report["verdict"] == "memory_limit" and suspects_that(report, "pile up") == [4]


def against_one_number(tmp_path, source, right, least, most, *flags):
    reads = "n = int(input())\n"
    folder(tmp_path, {"right.py": reads + right, "a.py": reads + source,
                      "limits.txt": f"input\n  n\nlimits\n  {least} <= n <= {most}\n"})
    return judge("--limits", tmp_path / "limits.txt", "--reference", tmp_path / "right.py",
                 tmp_path / "a.py", "--fix", *flags, study=STUDY)


def test_the_one_number_that_fails_is_told(tmp_path):
    report = against_one_number(tmp_path, "print(3 * n or 77)", "print(3 * n)", 0, 20)
    assert report["conditions"][0]["text"] == "It fails exactly when the 1st number of line 1 is 0."


def test_a_writer_that_is_never_flushed_gets_its_fix(tmp_path):
    source = """import java.io.*;
public class Main {
  public static void main(String[] args) throws IOException {
    java.util.Scanner in = new java.util.Scanner(System.in);
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    int total = 0;
    for (int left = in.nextInt(); left > 0; left--) total += in.nextInt();
    out.write(total + "\\n");
  }
}
"""
    assert "out.flush();" in against_sum(tmp_path, source, "Main.java")["fix"]["source"]


def test_a_checker_does_not_hide_the_word_that_differs(tmp_path):
    checker = ("import sys\nmine, right = (open(name).read().split() for name in sys.argv[2:4])\n"
               "sys.exit(mine != right)\n")
    folder(tmp_path, {"check.py": checker})
    report = against_sum(tmp_path, READS + "print(sum(values) / 4)\n",
                         right="'%.3f' % (sum(values) / 4)",
                         flags=("--checker", tmp_path / "check.py"))
    assert ".3f" in report["fix"]["source"]


@pytest.mark.parametrize("error, is_told", [("0.001", True), ("0.002", False)])
def test_an_error_of_one_in_the_last_decimal_is_told(tmp_path, error, is_told):
    report = against_sum(tmp_path, READS + f"print('%.3f' % (sum(values) / 100 - {error}))\n",
                         right="'%.3f' % (sum(values) / 100)")
    assert ("last-decimal" in ids(report["findings"])) == is_told


def test_a_fix_leaves_no_empty_branch(tmp_path):
    source = READS + """total = 0
for value in values:
    if value % 3 == 0: continue
    total += value
print(total)
"""
    assert "if value" not in against_sum(tmp_path, source)["fix"]["source"]


def test_an_error_that_is_always_the_same_is_no_modulus(tmp_path):
    report = against_sum(tmp_path, READS + "print(sum(values) + 4999)\n")
    assert "lacks-modulus" not in ids(report["findings"])


def test_a_sum_of_two_remainders_still_lacks_its_modulus(tmp_path):
    source = READS + "print(values[0] * 977 % 4999 + sum(values) * 631 % 4999)\n"
    report = against_sum(tmp_path, source, right="(values[0] * 977 + sum(values) * 631) % 4999")
    assert "lacks-modulus" in ids(report["findings"])


def test_a_loop_that_floods_the_output_is_named(tmp_path):
    source = READS + "left = 1\nwhile left > 0:\n    print(str(sum(values)) * 300)\n"
    report = against_sum(tmp_path, source)
    assert report["verdict"] == "output_limit" and suspects_that(report, "round and round") == [4]


SLOW_BY_ONE_CALL = """import itertools, time
pairs = list(itertools.permutations(range(3), 2))
end = time.process_time() + 0.4 * len(pairs[3:]) * (n > 5)
while time.process_time() < end:
    pass
print(3 * n)
"""


def test_a_solution_that_is_slow_by_one_call_gets_its_fix(tmp_path):
    report = against_one_number(tmp_path, SLOW_BY_ONE_CALL, "print(3 * n)", 0, 999,
                                "--time-limit", 0.8)
    assert "too-slow" in ids(report["findings"])
    assert report["verdict"] == "time_limit" and "combinations" in report["fix"]["source"]
    assert "fix-below-the-limits" not in ids(report["findings"])


def test_a_slow_solutions_fix_says_if_it_met_no_case_at_the_limits(tmp_path):
    reads = "n = int(input())\n"
    folder(tmp_path, {"right.py": reads + "print(3 * n)", "a.py": reads + SLOW_BY_ONE_CALL,
                      "generator.py": "import random\nprint(random.randrange(1000))"})
    report = judge("--generator", "generator.py", "--reference", "right.py", "a.py", "--fix",
                   "--time-limit", 0.8, study=STUDY, cwd=tmp_path)
    assert "fix" in report and "fix-below-the-limits" in ids(report["findings"])


@pytest.mark.parametrize("seconds, power", [
    ("n * n / 1e8", 2), ("n / 30000 if n < 15000 else 9", None)])
def test_a_trend_in_time_is_told_unless_a_larger_run_belies_it(tmp_path, seconds, power):
    source = READS + (f"import time\nn = len(values)\nend = time.process_time() + ({seconds})\n"
                      "turns = 0\nwhile time.process_time() < end:\n    turns += 1\n"
                      "print(sum(values))")
    report = against_sum(tmp_path, source, flags=("--time-limit", 1.5), most=20000)
    assert "largest-in-time" in ids(report["findings"])
    trends = [one["text"] for one in report["findings"] if one["id"] == "growth"]
    assert [f"power {power}:" in text for text in trends] == ([True] if power else [])


def test_an_edit_that_mends_a_slow_solution_is_no_fix_and_the_report_says_why(tmp_path):
    source = "for _ in range(n): pass\nprint(2 * n)\n"
    report = against_one_number(tmp_path, source, "print(3 * n)", 0, 10 ** 10, "--time-limit", 0.5)
    assert report["verdict"] == "wrong_answer" and "fix" not in report
    assert "mended-but-slow" in ids(report["findings"]) and suspects_that(report, "mends") == [3]


def test_a_print_that_floods_the_output_of_a_loop_that_ends_is_found(tmp_path):
    source = "for _ in range(n):\n    print('at', '.' * 200_000)\nprint(3 * n)\n"
    report = against_one_number(tmp_path, source, "print(3 * n)", 0, 999)
    assert {one["line"] for one in report["suspects"]} <= {2, 3} and "fix" in report


@pytest.mark.parametrize("start, choice, none, line", [
    ("-2 ** 31", "max", "0", 3), ("10 ** 9", "min", "-1", 6)])
def test_a_start_value_that_is_printed_is_suspect(tmp_path, start, choice, none, line):
    source = (READS + f"best = {start}\nfor v in values:\n"
              f"    if v > 7: best = {choice}(best, v)\nprint(best)\n")
    beyond_a_fix = "sum(v * v % 13 for v in values[3:] if v > 7)"
    right = f"{choice}([v for v in values if v > 7], default={none}) + {beyond_a_fix}"
    report = against_sum(tmp_path, source, right=right)
    assert suspects_that(report, "When line 6 prints `best`, it is still") == [line]


def test_a_start_value_is_not_suspect_where_there_is_a_real_answer(tmp_path):
    source = READS + "best = 10 ** 9\nprint(best)\n"
    report = against_sum(tmp_path, source, right="sum(v * v % 13 + 1 for v in values)")
    assert report["verdict"] == "wrong_answer" and not suspects_that(report, "it is still")


@pytest.mark.parametrize("source", [
    "a, b = map(int, input().split())\nproduct = a * b\nbest = product\nprint(best)\n",
    "input()\nINF = 10 ** 9\nbest = max([INF, 1])\nprint(-1 if INF < best else best)\n"])
def test_a_result_or_a_tested_constant_is_no_start_value(tmp_path, source):
    folder(tmp_path, {"cases/1.in": "1000 1000\n", "cases/1.out": "0\n",
                      "cases/2.in": "2000 1000\n", "cases/2.out": "0\n", "a.py": source})
    report = judge("cases", "a.py", study=STUDY, cwd=tmp_path)
    assert report["verdict"] == "wrong_answer" and not suspects_that(report, "it is still")


def test_a_printed_list_is_suspect_on_one_case_alone(tmp_path):
    folder(tmp_path, {"cases/1.in": "2\n3 4\n", "cases/1.out": "7\n",
                      "a.py": READS + "sums = [0, sum(values) + 1]\nprint(sums)\n"})
    report = judge("cases", "a.py", study=STUDY, cwd=tmp_path)
    assert suspects_that(report, "right answers to 1 input.") == [4]


@pytest.mark.parametrize("start, is_told", [
    ("# input()\nvalues = [1, 2]\n", True), (READS, False),
    ("import io\nvalues = list(io.FileIO(0))\n", False)])
def test_a_program_that_keeps_an_example_in_place_of_its_input_is_told(tmp_path, start, is_told):
    report = against_sum(tmp_path, start + "print(len(values))\n")
    assert ("reads-nothing" in ids(report["findings"])) == is_told


def test_a_stray_print_of_numbers_is_suspect_though_the_answer_is_wrong_too(tmp_path):
    source = READS + "for v in values:\n    print(len(values), v)\nprint(max(values))\n"
    report = against_sum(tmp_path, source, right="sum(v * v % 13 + 20 for v in values)")
    assert suspects_that(report, "are one word each") == [4]


def test_a_crash_in_a_reading_helper_names_its_call(tmp_path):
    source = ("def read_line():\n    return input()\n"
              "def next_int():\n    return int(read_line().split()[0])\n"
              "def solve():\n    n = next_int()\n    total = 0\n    for _ in range(n):\n"
              "        total += next_int()\n    print(total)\nsolve()\n")
    report = against_sum(tmp_path, source)
    assert suspects_that(report, "`next_int`, and that call ends in the crash at line 2") == [9]


def test_a_reader_in_the_head_of_a_loop_is_not_blamed_on_its_body(tmp_path):
    source = ("const all = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1);\n"
              "function nextInt() {\n  return Number(all.shift().trim());\n}\nlet sum = 0;\n"
              "for (let v = nextInt(); v != 0; v = nextInt())\n  sum += v;\nconsole.log(sum);\n")
    report = against_sum(tmp_path, source, "a.js")
    assert suspects_that(report, "It crashes here") == [3]
    assert set(suspects_that(report, "It calls")) <= {6}
