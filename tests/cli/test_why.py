"""On any problem, it says when a solution fails, which trap it fell into, and what mends it."""
import subprocess
import sys

import pytest
from judging import MISJUDGED, READS, STUDY, against_sum, folder, ids, judge, suspects_that
from program import run

SUM = MISJUDGED / "problems/sum"
PLUS = MISJUDGED / "problems/plus"
NO_REPEATS = READS + "print(sum(set(values)))\n"


def studied(tmp_path, source, *flags, problem=SUM, name="a.py"):
    return judge(problem, folder(tmp_path, {name: source}) / name, *flags, study=STUDY)


def fails(source, text):
    printed = subprocess.run([sys.executable, "-c", source], input=text, text=True,
                             capture_output=True).stdout
    return printed.strip() != str(sum(map(int, text.split()[1:])))


@pytest.mark.parametrize("source, kind, text", [
    (NO_REPEATS, "repeat", "exactly when two values are equal in the list on line 2."),
    (READS + "print(values[0] + values[1] + sum(values[2:]))", "size",
     "exactly when the 1st number of line 1 is 1."),
    (READS + "print(sum(values[i] + values[i + 1] for i in range(0, len(values) - 1, 2)))", "size",
     "exactly when the 1st number of line 1 is odd."),
    (READS + "print(sum(values) + (values != sorted(values)))", "order",
     "exactly when the values are not in rising order in the list on line 2.")])
def test_a_condition_is_true_of_its_examples_and_its_counts(tmp_path, source, kind, text):
    report = studied(tmp_path, source)
    condition = report["conditions"][0]
    assert (condition["id"], condition["text"]) == (kind, "It fails " + text)
    assert condition["when"]["failed"] == condition["when"]["of"] >= 10
    assert condition["otherwise"]["failed"] == 0 and condition["otherwise"]["of"] >= 10
    assert fails(source, condition["failing"]) and not fails(source, condition["passing"])


def test_a_comparison_that_is_false_only_where_its_numbers_are_close_is_not_told(tmp_path):
    reads = "a, b = map(int, input().split())\nvalues = list(map(int, input().split()))\n"
    slip = "b > a or b == a - 2 and values[0] > 3"
    limits = "input\n  n b\n  v[n]\nlimits\n  10 <= n <= 20\n  1 <= b, v[i] <= 99\n"
    folder(tmp_path, {"right.py": reads + "print(sum(values))", "limits.txt": limits,
                      "a.py": reads + f"print(sum(values) + ({slip}))"})
    report = judge("--limits", "limits.txt", "--reference", "right.py", "a.py", study=STUDY,
                   cwd=tmp_path)
    assert report["verdict"] == "wrong_answer"
    assert not [one for one in report["conditions"] if "is less than" in one["text"]
                and "whenever" not in one["text"]]


def test_a_failure_with_no_pattern_gets_no_condition(tmp_path):
    source = "import zlib\n" + READS + "print(sum(values) + zlib.crc32(str(values).encode()) % 2)"
    assert studied(tmp_path, source)["conditions"] == []


@pytest.mark.parametrize("slip, text", [
    ("values.count(max(values)) > 1", "the largest value comes twice or more in"),
    ("any(v == i for i, v in enumerate(values, 1))", "a value is its own position")])
def test_a_corner_of_a_list_is_a_condition(tmp_path, slip, text):
    source = READS + f"print(sum(values) + ({slip}))"
    assert "exactly when " + text in studied(tmp_path, source)["conditions"][0]["text"]


def test_a_tie_that_every_failure_has_is_told_though_most_ties_pass(tmp_path):
    source = "import zlib\n" + READS + (
        "has_tie = len(set(values)) < len(values)\n"
        "print(sum(values) + (has_tie and zlib.crc32(str(values).encode()) % 3 == 0))")
    told = next(one for one in studied(tmp_path, source)["conditions"] if one["id"] == "repeat")
    assert told["text"].startswith("It fails only when two values are equal")
    assert 2 * told["when"]["failed"] < told["when"]["of"]
    assert told["otherwise"]["failed"] == 0 and told["otherwise"]["of"] >= 90


@pytest.mark.parametrize("slip, text", [
    ("any(a == b for a, b in rows)", "the 1st value equals the 2nd value in one of the rows"),
    ("len(set(rows)) < len(rows)", "two of the rows of the table at line 2 agree in both"),
    ("any(a > b for a, b in rows)", "the 1st value is more than the 2nd value in one of")])
def test_a_condition_may_be_on_the_rows_of_a_table(tmp_path, slip, text):
    reads = "rows = [tuple(map(int, input().split())) for _ in range(int(input()))]\n"
    folder(tmp_path, {
        "right.py": reads + "print(len(rows))", "a.py": reads + f"print(len(rows) + ({slip}))",
        "limits.txt": "input\n  n\n  repeat n: a b\nlimits\n  1 <= n <= 8\n  1 <= a, b <= 9\n"})
    report = judge("--limits", tmp_path / "limits.txt", "--reference", tmp_path / "right.py",
                   tmp_path / "a.py", study=STUDY)
    assert "exactly when " + text in report["conditions"][0]["text"]


def test_a_command_gets_a_condition_and_a_neighbour():
    report = judge(SUM, "--", sys.executable, "-S", "-c", NO_REPEATS, study=STUDY)
    near, failing = report["neighbour"], report["counterexample"]["input"].split()
    assert ids(report["conditions"]) == ["repeat"] and not fails(NO_REPEATS, near["input"])
    assert sum(a != b for a, b in zip(near["input"].split(), failing)) == 1
    assert int(near["expected"]) == sum(map(int, near["input"].split()[1:]))


def test_an_overflow_is_told_with_its_values():
    report = judge(SUM, MISJUDGED / "reference-undefined/overflow.c", study=STUDY)
    trap = next(one for one in report["findings"] if one["id"] == "integer-overflow")
    left, right = (int(word) for word in trap["text"].split(", ")[1].split()[0:3:2])
    assert left + right >= 2**31 and report["suspects"][0]["line"] == trap["line"]


@pytest.mark.parametrize("file, kind, word", [
    ("freopen/files.cpp", "uses-files", "input.txt"),
    ("thread-exception/thread.py", "swallowed-exception", "IndexError"),
    ("scanf-s/studio.c", "vendor-function", "scanf_s")])
def test_a_trap_is_named_with_its_line(file, kind, word):
    report = judge(PLUS, MISJUDGED / file, study=STUDY)
    trap = next(one for one in report["findings"] if one["id"] == kind)
    line = (MISJUDGED / file).read_text().splitlines()[trap["line"] - 1]
    assert word in trap["text"] and (word in line or trap["line"] == 5)


@pytest.mark.parametrize("stream, lines", [("cin", [2]), ("unused", [])])
def test_a_missing_file_is_named_though_it_leaves_rubbish_in_the_variables(tmp_path, stream, lines):
    source = f"""import io, random, sys; cin = sys.stdin
try: {stream} = open('input.txt')
except OSError: {stream} = io.StringIO(str(random.getrandbits(60)))
print(sum(map(int, cin.read().split())) + (cin is sys.stdin) * random.getrandbits(60))"""
    findings = studied(tmp_path, source, problem=PLUS)["findings"]
    assert [one["line"] for one in findings if one["id"] == "uses-files"] == lines


ADDS = 'int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d", a + b); }'
IN_C = "#include <stdio.h>\nint main() {\n%s\n" + ADDS.replace("%", "%%")


@pytest.mark.parametrize("name, source, lines", [
    ("a.c", IN_C % r'freopen("S4\\input\\a.txt", "r", stdin);', [3]),
    ("a.c", IN_C % 'freopen("input", "r", stdin);', [3]),
    ("a.cpp", IN_C % 'freopen("/Users/me/dev/in.txt", "r", stdin);\n'
                     'freopen("C:/work/out.txt", "w", stdout);', [3, 4]),
    ("a.cpp", '#include <bits/stdc++.h>\nstd::ifstream in("../../in.txt");\n'
              "int main() { int a = 0, b = 0; in >> a >> b; std::cout << a + b; }", [2]),
    ("a.py", 'import sys\nsys.stdout = open(r"D:\\out.txt", "w")\n'
             "print(sum(map(int, input().split())))", [2]),
    ("a.c", IN_C % '#ifdef LOCAL\nfreopen("C:/in.txt", "r", stdin);\n#endif\nputchar(49);', []),
    ("a.c", IN_C % 'if (fopen("C:/in.txt", "r")) freopen("C:/in.txt", "r", stdin); putchar(49);',
     [])])
def test_a_file_elsewhere_is_named_only_if_it_is_used(tmp_path, name, source, lines):
    report = studied(tmp_path, source, problem=PLUS, name=name)
    assert report["verdict"] == "wrong_answer"
    assert [one["line"] for one in report["findings"] if one["id"] == "uses-files"] == lines


JAVA = ("import java.io.*; import java.util.*; public class Main {\n"
        "public static void main(String[] x) throws Exception { Scanner in = new Scanner(\n%s);\n"
        "long sum = 0; for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();\n"
        "System.out.println(sum); } }")
SUMS_IN_C = """#include <stdio.h>
int main() { int n = 0, item = 0, sum = 0;
  FILE* in = %s;
  if (in) fscanf(in, "%%d", &n);
  while (n-- > 0) { fscanf(in, "%%d", &item); sum += item; }
  printf("%%d", sum); }"""


@pytest.mark.parametrize("name, source, mended", [
    ("a.c", SUMS_IN_C % 'fopen("in.txt", "r")', "FILE* in = stdin;"),
    ("a.c", SUMS_IN_C % 'freopen("C:/in.txt", "r", stdin)', "FILE* in = stdin;"),
    ("a.cpp", """#include <bits/stdc++.h>
std::ifstream in("in.txt");
std::ofstream out("out.txt");
int main() { int n = 0, item = 0, sum = 0;
  for (in >> n; n > 0; n--) { in >> item; sum += item; }
  out << sum; }""", "auto& in = std::cin;\nauto& out = std::cout;"),
    ("Main.java", JAVA % 'new File("in.txt")', "System.in"),
    ("Main.java", JAVA % 'new FileReader("res/in.txt")', "InputStreamReader(System.in)"),
    ("a.py", "with open('in.txt') as file: print(sum(map(int, file.read().split()[1:])))",
     "open(0)")])
def test_a_file_that_is_read_through_a_variable_gives_way_to_standard_input(tmp_path, name, source,
                                                                            mended):
    assert mended in against_sum(tmp_path, source, name)["fix"]["source"]


@pytest.mark.parametrize("start", [
    '#ifdef LOCAL\nfreopen("C:/in.txt", "r", stdin);\n#endif\nfprintf(stderr, "%ld", clock());',
    'if (fopen("C:/in.txt", "r")) {\nfreopen("C:/in.txt", "r", stdin);\n'
    'freopen("C:/out.txt", "w", stdout); }'])
def test_a_constant_answer_is_not_laid_to_a_file_that_is_never_opened(tmp_path, start):
    source = ("#include <stdio.h>\n#include <time.h>\nint main() {\n" + start + """
int n, item, sum = 0;
for (scanf("%d", &n); n > 0; n--) { scanf("%d", &item); sum *= item; }
printf("%d", sum); }""")
    report = against_sum(tmp_path, source, "a.c")
    assert "uses-files" not in ids(report["findings"]) and "sum += item" in report["fix"]["source"]


def test_a_file_elsewhere_is_never_given_the_input(tmp_path):
    theirs = folder(tmp_path, {"in.txt": "7 7\n"}) / "in.txt"
    source = IN_C % f'freopen("{theirs}", "r", stdin);'
    report = studied(tmp_path, source, problem=PLUS, name="a.c")
    assert "uses-files" in ids(report["findings"]) and theirs.read_text() == "7 7\n"


def test_a_file_that_is_opened_only_if_it_is_there_is_no_trap(tmp_path):
    source = ("import os, sys\nif os.path.exists('in.txt'): sys.stdin = open('in.txt'); print(0)\n"
              + READS + "print(sum(values) + 1)")
    assert "uses-files" not in ids(against_sum(tmp_path, source)["findings"])


def test_a_file_that_is_named_and_never_opened_is_no_trap(tmp_path):
    source = "import sys\nif len(sys.argv) > 5: sys.stdin = open('input.txt')\nprint(0)\n"
    assert "uses-files" not in ids(studied(tmp_path, source, problem=PLUS)["findings"])


@pytest.mark.parametrize("start", [
    "if os.path.exists('input.txt'): sys.stdin = open('input.txt'); a = 9",
    "b = open(os.devnull).read().split('.')"])
def test_a_file_that_it_can_do_without_is_no_trap(tmp_path, start):
    source = f"import os, sys\na = 0\n{start}\nprint(a + len(input()))\n"
    folder(tmp_path, {"cases/1.in": "1 2\n", "cases/1.ans": "none\n"})
    report = studied(tmp_path, source, problem=tmp_path / "cases")
    assert "uses-files" not in ids(report["findings"]) and "warnings" not in report


TESTS = """import sys, random
random.seed(sys.argv[1])
count = random.randint(1, 4)
print(count)
for _ in range(count):
    print(random.randint(1, 50), random.randint(1, 50))
"""
EACH_TEST = "total = 0\nfor _ in range(int(input())):\n total {} sum(map(int, input().split()))\n"


@pytest.mark.parametrize("update, is_carried", [("+=", True), ("= 1 +", False)])
def test_state_is_blamed_only_if_each_test_is_right_alone(tmp_path, update, is_carried):
    folder(tmp_path, {"generator.py": TESTS, "right.py": EACH_TEST.format("=") + " print(total)",
                      "wrong.py": EACH_TEST.format(update) + " print(total)"})
    report = judge("--reference", "right.py", "--generator", "generator.py", "wrong.py",
                   study=STUDY, cwd=tmp_path)
    assert ("state-carried" in ids(report["findings"])) == is_carried


def test_answers_that_run_together_are_no_carried_state_and_a_blank_is_no_step(tmp_path):
    source = "import sys\nfor line in sys.stdin: print(sum(map(int, line.split())), end='')\n"
    folder(tmp_path, {
        "generator.py": "import random, sys\nrandom.seed(sys.argv[1])\n"
                        "for _ in range(random.randint(1, 5)): print(random.randint(1, 9), 4)",
        "right.py": source.replace(", end=''", ""), "a.py": source,
        "b.py": "END = '\\n'\nlast = 100\nprint(last, end=END)\n"})
    flags = ["--reference", "right.py", "--generator", "generator.py"]
    report = judge(*flags, "a.py", study=STUDY, cwd=tmp_path)
    assert report["verdict"] == "wrong_answer" and "state-carried" not in ids(report["findings"])
    shown = run("test", *flags, "b.py", "--study", STUDY, cwd=tmp_path).stdout
    assert "sets last = 100" in shown and "sets END" not in shown


def test_a_wild_size_is_traced_though_it_ends_as_a_memory_limit(tmp_path):
    source = """#include <cstdio>
#include <vector>
int main() {
  volatile int sizes[2] = {}, at = 2;
  std::vector<long> table(sizes[at] | 1L << 40);
  std::printf("%p", table.data());
}"""
    report = judge(SUM, folder(tmp_path, {"a.cpp": source}) / "a.cpp", study=0)
    assert report["verdict"] == "memory_limit"
    assert ("sanitizer", 5) in [(one["id"], one["line"]) for one in report["findings"]]


REWRITE = """import sys
input = sys.stdin.readline
count = int(input())
values = list(map(int, input().split()))
total = 0
for value in values:
    total += value
print(f"{total}")
"""
ATTEMPT = """input()
values = list(map(int, input().split()))
total = 0
for value in set(values):
    total += value
print(total)
"""


def test_a_printed_word_is_traced_to_the_test_that_chose_it(tmp_path):
    source = READS + """number = 1
total = len(set(values))
if total == 1: print(number, "same")
else: print(sum(values))
"""
    mine = folder(tmp_path, {"a.py": source, "cases/1.in": "2\n4 4\n", "cases/1.ans": "1 twins\n"})
    shown = run("test", mine / "cases", mine / "a.py", "--study", STUDY)
    assert "sets total = 1" in shown.stdout


def test_comparing_finds_the_one_line_of_a_rewrite_that_matters(tmp_path):
    report = studied(tmp_path, ATTEMPT, "--compare", folder(tmp_path, {"b.py": REWRITE}) / "b.py")
    assert [one["line"] for one in report["suspects"]] == [4]
    assert report["fix"]["source"] == ATTEMPT.replace("set(values)", "values")


def test_a_part_will_do_only_if_it_passes_the_large_cases_too(tmp_path):
    folder(tmp_path, {"cases/1.in": "1\n5\n", "cases/1.ans": "5\n", "cases/2.ans": "7500\n",
                      "cases/2.in": "1500\n" + "5 " * 1500, "b.py": READS + "print(sum(values))\n"})
    source = READS.replace("))\n", "))[:1000]\n") + "print(sum(values) + 1)\n"
    report = studied(tmp_path, source, "--compare", tmp_path / "b.py", problem=tmp_path / "cases")
    assert [one["line"] for one in report["suspects"]] == [2, 3]


COUNTS_DOWN = READS + """total = 0
left = len(values)
while left:
    left -= 1
    value = values.pop()
    if value > 0:
        value = max(value, 2)
    total += value
print(total)
"""


@pytest.mark.parametrize("other", [
    COUNTS_DOWN.replace("value =", "one =").replace("value >", "one >").replace("(value,", "(one,")
    .replace("+= value", "+= one"),
    COUNTS_DOWN.replace("    left -= 1\n", "").replace("print", "    left -= 1\nprint")],
    ids=["renamed", "moved"])
def test_what_was_only_renamed_or_moved_is_no_part_of_the_fix(tmp_path, other):
    folder(tmp_path, {"b.py": other.replace(", 2)", ", 1)")})
    report = studied(tmp_path, COUNTS_DOWN, "--compare", tmp_path / "b.py")
    assert [one["line"] for one in report["suspects"]] == [9]
    assert report["fix"]["source"] == COUNTS_DOWN.replace(", 2)", ", 1)")


def test_a_renamed_version_is_ours_and_so_writes_no_file_of_the_users(tmp_path):
    kept = folder(tmp_path, {"kept.txt": "mine"}) / "kept.txt"
    source = READS + "w = sum(values)\nprint(w + 1)\n"
    other = READS + f"r = sum(values)\nprint(r + 1 - 1)\nopen({str(kept)!r}, 'r')\n"
    folder(tmp_path, {"b.py": other + "r += 0\n"})
    report = studied(tmp_path, source + "w += 0\n", "--compare", tmp_path / "b.py")
    assert report["verdict"] == "wrong_answer" and kept.read_text() == "mine"


def test_a_comparison_that_runs_out_of_time_still_names_its_line(tmp_path):
    source = READS + "__import__('time').sleep(99 * (len(values) > 2))\nprint(sum(values) + 1)\n"
    folder(tmp_path, {"cases/1.in": "1\n5\n", "cases/1.ans": "5\n", "cases/2.in": "3\n1 1 1\n",
                      "cases/2.ans": "3\n", "a.py": source, "b.py": source.replace(" + 1", "")})
    report = judge("cases", "a.py", "--compare", "b.py", "--time-limit", 30, study=6, cwd=tmp_path)
    assert [one["line"] for one in report["suspects"]] == [4]
    assert "cut-short" in ids(report["findings"]) and "fix" not in report


def test_a_version_that_fails_too_is_named_and_left_out(tmp_path):
    folder(tmp_path, {"b.py": REWRITE.replace("total = 0", "total = 1")})
    report = studied(tmp_path, ATTEMPT, "--compare", tmp_path / "b.py")
    assert "b.py is not accepted" in report["warnings"][0] and report["conditions"]


def test_builds_leave_room_for_quick_edits_in_a_study_of_the_usual_length(tmp_path):
    source = """#include <stdio.h>
long long values[100001], spare[100];
int main(void) {
  int n, unused = 3, other = 4;
  long long sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", &values[i]);
  for (int i = 0; i < n; i++) sum += values[i];
  if (n > 400) sum += 1;
  printf("%lld\\n", sum + unused * other * 0);
}
"""
    # With stored cases alone there is little to run, so the count ends the search, not the clock.
    files = {"a.c": source}
    for value, n in enumerate((1, 2, 400, 401, 401, 401, 401), 1):
        files |= {f"cases/{value}.in": f"{n}\n" + f"{value} " * n + "\n",
                  f"cases/{value}.ans": f"{value * n}\n"}
    report = judge("cases", "a.c", "--keep-going", study=20, cwd=folder(tmp_path, files))
    assert len(report["counterexample"]["input"]) > 600
    assert report["suspects"][0]["line"] == 9 and "edit" in report["suspects"][0]["text"]


def test_a_line_whose_edit_mends_a_crash_is_shown_though_there_is_no_fix(tmp_path):
    source = READS + "count = len(values) + 1\nprint(sum(values[i] for i in range(count)))\n"
    files = {"a.py": source}
    for n in range(1, 6):
        files |= {f"cases/{n}.in": f"{n}\n" + "1 " * n + "\n", f"cases/{n}.ans": f"{n}\n"}
    folder(tmp_path, files)
    text = run("test", tmp_path / "cases", tmp_path / "a.py", "--keep-going",
               "--study", STUDY).stdout
    assert "It crashes here" in text and "a.py:3: count" in text.split("Where to look")[1]


def test_a_debugging_print_is_suspect_though_there_is_a_second_fault(tmp_path):
    folder(tmp_path, {
        "right.py": READS + "print('sum', sum(values))",
        "a.py": READS + "import math\nprint(values)\nprint('sum', int(math.hypot(*values)))",
        "limits.txt": "input\n  n\n  a[n]\nlimits\n  1 <= n <= 8\n  1 <= a[i] <= 9\n"})
    report = judge("--limits", tmp_path / "limits.txt", "--reference", tmp_path / "right.py",
                   tmp_path / "a.py", study=STUDY)
    first = report["suspects"][0]
    assert first["line"] == 4 and first["text"].startswith("Without what this line prints")


def test_debugging_prints_are_suspect_together(tmp_path):
    report = against_sum(tmp_path, READS + "import math\nprint(len(values), 77)\nprint(88, 99)\n"
                                           "print(int(math.hypot(*values)))")
    assert suspects_that(report, "Without what 2 lines print") == [4, 5]


@pytest.mark.parametrize("prints, lines", [
    ("print(values)\nprint(hashed)", [5]), ("print([hashed])", [5]),
    ("print(float('inf') + hashed)", [])])
def test_a_print_of_what_no_answer_has_is_suspect(tmp_path, prints, lines):
    source = READS + "import zlib\nhashed = zlib.crc32(str(values).encode())\n" + prints
    assert suspects_that(against_sum(tmp_path, source), "unlike anything") == lines


READS_IN_CPP = """#include <iostream>
int main() {
  int n, a, sum = 0;
  for (std::cin >> n; n-- > 0 && std::cin >> a;) sum += a;
"""
BEST_APART = """best = [0, 0] + values
for i in range(2, len(best)):
    best[i] = %s
print(best[-1])"""
LEAVES = """leaves = []
def walk(node):
    if 2 * node > len(values): leaves.append(node)
    for child in (2 * node, 2 * node + 1):
        if child <= len(values):
            return walk(child)
walk(1)
print(len(leaves))"""
FIRST_PLACES = """first = [-1] * 10
for i, value in enumerate(values):
    if first[value] > i:
        first[value] = i
print(sum(first))"""


@pytest.mark.parametrize("name, source, right, mended", [
    ("a.cpp", READS_IN_CPP + "  std::cout << sum % 2 ? sum : -1;\n}",
     "sum(values) if sum(values) % 2 else -1", "std::cout << (sum % 2 ? sum : -1);"),
    ("a.cpp", READS_IN_CPP + "  std::cout << (sum & 6 == 2);\n}", "int(sum(values) & 6 == 2)",
     "((sum & 6) == 2)"),
    ("a.py", READS + "print(min(values) + max(values) // 2)", "(min(values) + max(values)) // 2",
     "(min(values) + max(values)) // 2"),
    ("a.py", READS + BEST_APART % "max(best[i - 2] + best[i], 0)",
     "(f := lambda v: max(f(v[1:]), v[0] + f(v[2:])) if v else 0)(values)", "max(best[i - 1], "),
    ("a.py", READS + FIRST_PLACES,
     "sum(values.index(v) if v in values else -1 for v in range(10))", "first[value] == -1 or"),
    ("a.py", READS + "print(sorted(values))", "*sorted(values)", "print(*sorted(values))"),
    ("a.py", READS + "print(' '.join(map(str, values)))", "*values, sep=''", "''.join("),
    ("a.py", READS + "n = len(values)\nfor first in range(n):\n"
                     "    print(sum(values[at] for at in range(first, first + 3)))",
     "*(sum(values[i:i + 3]) for i in range(len(values))), sep='\\n'", "min(first + 3, n)"),
    ("a.cpp", READS_IN_CPP + "  if (a < 3 || sum - a < 3) sum = -1;\n  std::cout << sum;\n}",
     "-1 if min(values[-1], sum(values[:-1])) < 2 else sum(values)", "a < 2 || sum - a < 2"),
    ("a.cpp", READS_IN_CPP + "  int step[] = {1, 0, -1, 0};\n  std::cout << a * step[sum % 4];\n}",
     "values[-1] * [1, -1, 0, 0][sum(values) % 4]", "{1, -1, 0, 0}"),
    ("a.py", READS + LEAVES, "len(values) - len(values) // 2", "            walk(child)")])
def test_slips_that_learners_share_are_mended(tmp_path, name, source, right, mended):
    assert mended in against_sum(tmp_path, source, name, right=right)["fix"]["source"]


def test_an_index_that_crashes_leads_to_its_value_and_to_its_table(tmp_path):
    report = against_sum(tmp_path, READS + """times = [0] * 8
times[0] = 0
for value in values:
    half = value // 2
    rest = value - half
    whole = half + rest
    times[whole] += 1
print(sum(x * times[x] for x in (1, 2, 3, 4, 5, 6, 7)))""")
    assert [one["line"] for one in report["suspects"][:3]] == [9, 8, 3]


def test_and_first_to_the_test_that_let_it_through(tmp_path):
    report = against_sum(tmp_path, READS + """times = [0] * 8
for value in values:
    if value * value > 0:
        if len(values) > 0:
            times[value] += 1
print(sum(x * times[x] for x in (1, 2, 3, 4, 5, 6, 7)))""")
    assert [one["line"] for one in report["suspects"][:2]] == [7, 5]


@pytest.mark.parametrize("name, source", [
    ("a.py", READS + "paths = [(0, 0)]\nfor total, count in paths:\n    if values:\n"
                     "        paths.append((total, count))\nprint(1)"),
    ("a.py", READS + "print(1)\nif values:\n    if values[0]:\n        paths = [0] * 10 ** 7\n"
                     "for at in range(10 ** 7):\n    paths[at] = at + 999"),
    ("a.cpp", "#include <cstdio>\n#include <deque>\nlong next(long one) { return one + 1; }\n"
              "int main() { std::deque<long> paths{1};\n  while (paths.back() > 0) {\n"
              "    paths.push_back(next(paths.back())); }\n  printf(\"1\");\n}"),
    ("a.cpp", "#include <cstdio>\n#include <deque>\nint main() { std::deque<long> paths{1};\n"
              "  for (unsigned long at = 0; at < paths.size(); ++at)\n    if (paths[at])\n"
              "      paths.push_back(paths[at]);\n  printf(\"1\");\n}")])
def test_a_solution_that_fills_the_memory_hears_where(tmp_path, name, source):
    report = studied(tmp_path, source, "--memory-limit", "40", name=name)
    assert report["verdict"] == "memory_limit"
    assert suspects_that(report, "memory that it has asked for") == [6]


@pytest.mark.parametrize("test, lines", [("hashed(values) > hashed(values[::-1] + [0])", [5]),
                                         ("flag", [])])
def test_a_forced_test_is_suspect_only_if_it_has_enough_in_it_to_be_wrong(tmp_path, test, lines):
    report = judge(SUM, folder(tmp_path, {"a.py": (
        "import sys, zlib\n"
        "def hashed(x): return zlib.crc32(str(x).encode())\n"
        "values = list(map(int, sys.stdin.read().split()))[1:]\n"
        "flag = hashed(values) > hashed(values[::-1] + [0])\n"
        f"if {test}:\n"
        "    print(int(f'{sum(values):b}'[:-1] + '1', 2))\n"
        "else:\n"
        "    print(int(f'{sum(values):b}'[:-1] + '0', 2))\n")}) / "a.py", study=STUDY)
    assert [one["line"] for one in report["suspects"] if "other way" in one["text"]] == lines


def test_the_report_leads_with_the_condition_and_says_that_there_is_no_fix(tmp_path):
    source = READS + "print(sum({value: 0 for value in values}))\n"
    shown = run("test", SUM, folder(tmp_path, {"a.py": source}) / "a.py", "--fix", "--study",
                STUDY).stdout
    assert "When it fails\n  It fails exactly when two values are equal" in shown
    assert "No fix was found." in shown


def test_a_condition_may_be_a_line_that_runs(tmp_path):
    folder(tmp_path, {
        "generator.py": "import random, sys\nrandom.seed(sys.argv[1])\n"
                        "print(random.randint(1, 900), random.randint(1, 900))",
        "right.py": "a, b = map(int, input().split())\nprint(a + b)",
        "a.py": "a, b = map(int, input().split())\nif (a + 2 * b) % 5 == 1:\n"
                "    print('many')\nelse:\n    print(a + b)"})
    report = judge("--reference", "right.py", "--generator", "generator.py", "a.py", study=120,
                   cwd=tmp_path)
    first = report["conditions"][0]
    assert (first["id"], first["line"], first["text"]) == (
        "line", 3, "It fails exactly when line 3 runs.")


def test_a_condition_may_be_that_a_variable_still_has_its_first_value(tmp_path):
    source = "import zlib\n" + READS + ("mark = 0\nmark += zlib.crc32(str(values).encode()) % 2\n"
                                        "print(sum(values) + 1 - mark)")
    first = studied(tmp_path, source)["conditions"][0]
    assert (first["id"], first["line"], first["text"]) == (
        "line", 6, "It fails exactly when line 6 is reached with mark equal to 0.")
    assert fails(source, first["failing"]) and not fails(source, first["passing"])


def test_lines_whose_answers_add_up_by_chance_are_no_separate_tests(tmp_path):
    reading = "n = int(input()); a = [int(input()) for _ in range(n)]\n"
    folder(tmp_path, {
        "generator.py": "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 6)\n"
                        "print(n, *(random.randint(1, 4) for _ in range(n)), sep='\\n')",
        "right.py": reading + "for x in a: print(sum(y < x for y in a))",
        "a.py": reading + "for x in a: print(sum(y <= x for y in a) - 1)"})
    report = judge("--reference", "right.py", "--generator", "generator.py", "a.py", study=120,
                   cwd=tmp_path)
    assert report["counterexample"]["expected"] == "0\n0"
    assert "state-carried" not in ids(report["findings"])


def test_a_wrong_idea_is_traced_to_the_test_where_it_goes_astray(tmp_path):
    reading = "a = list(map(int, input().split()))\n"
    folder(tmp_path, {
        "generator.py": "import random, sys\nrandom.seed(sys.argv[1])\n"
                        "print(*(random.randint(1, 9) for _ in range(random.randint(3, 7))))",
        "right.py": reading + "best = []\nfor x in a: best += [1 + max([0] + [b for b, y in "
                              "zip(best, a) if y < x])]\nprint(max(best))",
        "greedy.py": reading + "best = 0\nfor start in range(len(a)):\n    count = last = 0\n"
                               "    for x in a[start:]:\n        if last < x:\n"
                               "            count, last = count + 1, x\n"
                               "    best = max(best, count)\nprint(best)"})
    report = judge("--reference", "right.py", "--generator", "generator.py", "greedy.py", study=120,
                   cwd=tmp_path)
    assert "fix" not in report and [one["line"] for one in report["suspects"]] == [6]


@pytest.mark.parametrize("edge", [10, 777777])
def test_a_threshold_is_told_only_where_it_truly_lies(tmp_path, edge):
    report = studied(tmp_path, READS + f"print(sum(values) + (max(values) >= {edge}))")
    told = [one["text"] for one in report["conditions"] if "or more" in one["text"]]
    assert all(f" {edge} or more" in text for text in told) and (told or edge > 10)


def test_a_value_that_should_wrap_round_gets_its_modulus(tmp_path):
    clock = "h, d = map(int, input().split())\nprint({})\n"
    problem = folder(tmp_path / "clock", {
        "limits.txt": "input\n h d\nlimits\n 0 <= h <= 23\n 0 <= d <= 99\n",
        "1.in": "1 2\n", "1.ans": "3\n"})
    right = folder(tmp_path, {"right.py": clock.format("(h + d) % 24")}) / "right.py"
    report = studied(tmp_path, clock.format("h + d"), "--reference", right, "--fix",
                     problem=problem)
    assert report["fix"]["edits"][0]["after"] == "print((h + d) % 24)"


def test_a_line_that_must_move_is_the_suspect_and_not_its_new_neighbour(tmp_path):
    source = (READS + "second = values[1]\nif len(values) == 1:\n    print(values[0])\n    exit()\n"
              "print(values[0] + second + sum(values[2:]))\n")
    lines = [one["line"] for one in studied(tmp_path, source)["suspects"]]
    assert lines[0] == 3 and 6 not in lines


def test_a_counterexample_is_a_real_run_where_the_harness_differs(tmp_path):
    source = """class A { public static void main(String[] words) {
  java.util.Scanner in = new java.util.Scanner(System.in);
  long n = in.nextInt(), sum = 0;
  for (int i = 0; i < n; i++) sum += in.nextInt();
  boolean isHarnessed = A.class.getClassLoader() != ClassLoader.getSystemClassLoader();
  System.out.println(n > 6 || (isHarnessed && sum < 6) ? -1 : sum); } }"""
    report = judge(SUM, folder(tmp_path, {"A.java": source}) / "A.java")
    assert report["counterexample"]["input"].split() == ["7"] + ["1"] * 7


def test_a_sort_that_runs_off_its_array_has_its_comparison_named(tmp_path):
    source = """#include <algorithm>
#include <cstdio>
int values[99];
bool is_before(int one, int other) {
  return one <= other;
}
int main() { std::sort(values, values + 99, is_before); puts("0"); }"""
    suspects = studied(tmp_path, source, problem=PLUS, name="a.cpp")["suspects"]
    assert [one["line"] for one in suspects] == [7, 5]


def test_an_edit_that_is_right_only_by_reading_past_an_array_is_no_fix(tmp_path):
    source = """#include <stdio.h>
char places[4] = "7777";
long long n, x, sums[99];
int main() { scanf("%lld", &n);
  while (n--) scanf("%lld", &x), *sums += x;
  printf("%lld", sums[places[3]]); }"""
    report = studied(tmp_path, source, name="a.c")
    assert report["verdict"] == "wrong_answer" and "places[4]]" not in str(report.get("fix"))


def test_a_line_that_only_starts_as_the_closing_one_is_tried(tmp_path):
    reading = ('#include <stdio.h>\n#include <string.h>\nint main() { char s[99] = ""; int n = 0;'
               ' while (scanf("%98s", s) == 1 && ')
    folder(tmp_path, {
        "generator.c": "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char** words) {"
                       " srand(atoi(words[1])); for (n = rand() % 5; n >= 0; n--) printf("
                       '"%c%c\\n", 97 + rand() % 9, 97 + rand() % 9); puts("END"); }',
        "validator.c": reading + 'strcmp(s, "END")) if (++n > 9 || strlen(s) > 9) return 1;'
                                 ' return strcmp(s, "END") || scanf("%98s", s) != EOF; }',
        "correct.c": reading + 'strcmp(s, "END")) n++; printf("%d", n); }'})
    source = reading + 'strncmp(s, "END", 3)) n++; printf("%d", n); }'
    report = judge(tmp_path, folder(tmp_path / "own", {"a.c": source}) / "a.c")
    assert report["counterexample"]["input"].startswith("END")
    assert "fails-only-grown" in ids(report["findings"])


def test_a_validator_that_refuses_every_change_is_soon_left_alone(tmp_path):
    reading = "#include <stdio.h>\nint main() { int a, b, c; scanf(\"%d %d %d\", &a, &b, &c); "
    folder(tmp_path, {
        "generator.c": "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char** words) {"
                       " srand(atoi(words[1])); int a = rand() % 999, b = rand() % 999;"
                       ' printf("%d %d %d\\n", a, b, (a * 31 + b * 17) % 997); }',
        "validator.c": reading + f'fputc(0, fopen("{tmp_path}/asked", "a"));'
                                 " return c != (a * 31 + b * 17) % 997; }",
        "correct.c": reading + 'printf("%d", a); }'})
    source = folder(tmp_path / "own", {"a.py": "a = int(input().split()[0])\nprint(a - a % 2)"})
    report = judge(tmp_path, "--no-grow", "--", sys.executable, source / "a.py", study=STUDY)
    assert report["verdict"] == "wrong_answer"
    assert (tmp_path / "asked").stat().st_size < 700  # it would be asked about 970 times
