"""A hang on a small input is laid to the loop that it never leaves."""
import pytest
from judging import READS, folder, ids, judge, suspects_that

STUDY = 120  # a backstop: each study here ends by itself
# No edit gives this answer.
CASE = {"cases/1.in": "4\n", "cases/1.ans": "none\n"}
# A binary search whose lower end stays at 3, with a loop in a call and a count that goes on rising.
STUCK = {
    "a.py": """def fits(x): return sum(1 for _ in range(x)) < 4
low, high, turns = 0, int(input()), 0
while low < high:
    turns += 1; middle = (low + high) // 2
    if fits(middle): low = middle
    else: high = middle - 1
print(low)
""",
    "a.js": """function fits(x) { let s = 0; for (let i = 0; i < x; i++) s++; return s < 4; }
let low = 0, high = Number(require("fs").readFileSync(0, "utf8")), turns = 0;
while (low < high) {
  turns++; const middle = (low + high) >> 1;
  if (fits(middle)) low = middle;
  else high = middle - 1; }
console.log(low);
""",
    "a.c": """int fits(int x) { int s = 0; for (int i = 0; i < x; i++) s++; return s < 4; }
int scanf(const char*, ...); int main() { int low = 0, high; volatile unsigned turns = 0; \
scanf("%d", &high);
  while (1) { if (low >= high) return 0;
    turns++; int middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle - 1; } }
""",
    "A.java": """class A { static boolean fits(int x) { return x < 4; }
public static void main(String[] a) { int low = 0, high = 4;
  while (true) { if (low >= high) return;
    int middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle - 1; } } }
"""}


def studied(tmp_path, name, source, *flags):
    folder(tmp_path, {**CASE, name: source})
    return judge("cases", name, "--time-limit", 0.3, *flags, study=STUDY, cwd=tmp_path)


@pytest.mark.parametrize("name", STUCK)
def test_the_loop_is_named_with_its_values_and_the_line_that_keeps_them(tmp_path, name):
    report = studied(tmp_path, name, STUCK[name], "--trace")
    loop, setter = report["suspects"]
    assert (loop["line"], setter["line"]) == (3, 5)
    assert "low = 3, high = 4" in loop["text"] and "sets low to 3" in setter["text"]
    assert report["trace"]["cut"] and "try-pypy" not in ids(report["findings"])


LONG_TURNS = {
    "a.py": """left = int(input())
while left > 0:
    moved = 0
    for cell in range(900):
        if cell > 999: moved += 1
    left -= moved
""",
    "a.c": """int scanf(const char*, ...); int main() { volatile int left; scanf("%d", &left);
while (left > 0) {
  int moved = 0;
  for (int cell = 0; cell < 900; cell++)
    if (cell > 999) moved += 1;
  left -= moved; } }
"""}


@pytest.mark.parametrize("name", LONG_TURNS)
def test_a_loop_with_thousands_of_steps_in_each_turn_is_named(tmp_path, name):
    report = studied(tmp_path, name, LONG_TURNS[name], "--trace")
    assert suspects_that(report, "coming back to left = 4") == [2]
    assert suspects_that(report, "sets left to 4") == [6]
    assert len(report["trace"]["steps"]) == 6000


def test_long_turns_that_each_read_a_like_line_are_not_called_stuck(tmp_path):
    source = "while input() != '0':\n    for cell in range(1500): size = cell ** 200\n"
    folder(tmp_path, {"cases/1.in": "4\n" * 1900 + "0\n", "cases/1.ans": "none\n", "a.py": source})
    report = judge("cases", "a.py", "--time-limit", 0.3, study=STUDY, cwd=tmp_path)
    assert report["verdict"] == "time_limit" and not suspects_that(report, "round and round")


def test_a_loop_that_waits_in_vain_for_an_exception_at_the_end_of_input_is_named(tmp_path):
    source = "import sys\nwhile True:\n    try: line = sys.stdin.readline()\n    except: break\n"
    assert suspects_that(studied(tmp_path, "a.py", source + "print(0)"), "round and round") == [2]


def test_a_loop_that_is_reached_late_is_named_too(tmp_path):
    source = "n = int(input())\nfor x in [0] * 9999: n += x\nwhile n: pass\n"
    assert [one["line"] for one in studied(tmp_path, "a.py", source)["suspects"]] == [3]


@pytest.mark.parametrize("loop", ["while n < 10 ** 12: n += 1",
                                  """todo = list(range(200_000))
while True:
    try: x = todo.pop()
    except IndexError: break
    for i in range(2000): n += i * x""",
                                  "for x in itertools.repeat(0, 10 ** 12): n += x"])
def test_a_loop_that_is_only_long_is_not_called_stuck(tmp_path, loop):
    source = f"import itertools\nn = int(input())\n{loop}\nprint(n)\n"
    texts = [one["text"] for one in studied(tmp_path, "a.py", source)["suspects"]]
    assert not any("round and round" in one for one in texts)


def test_a_traced_run_that_prints_something_else_tells_nothing(tmp_path):
    source = """import builtins
print(hasattr(builtins, "gridmax_step"), flush=True)
n = int(input())
while n: pass
"""
    report = studied(tmp_path, "a.py", source, "--trace")
    assert not report.get("trace")
    assert not any("round and round" in one["text"] for one in report["suspects"])


def test_a_loop_that_sticks_only_on_a_longer_input_is_named_and_mended(tmp_path):
    limits = "input\n  n\n  a[n]\nlimits\n  400 <= n <= 500\n  1 <= a[i] <= 9\n"
    source = READS + """low, high, total = 0, 9999, sum(values)
while low < high:
    middle = (low + high) // 2
    if 3 * middle < total: low = middle
    else: high = middle
print(low)
"""
    folder(tmp_path, {"limits.txt": limits, "right.py": READS + "print(-(-sum(values) // 3))",
                      "a.py": source})
    report = judge("--limits", "limits.txt", "--reference", "right.py", "a.py", "--fix",
                   "--time-limit", 0.3, study=STUDY, cwd=tmp_path)
    assert suspects_that(report, "round and round") == [4]
    assert "low = middle + 1" in report["fix"]["source"]


def test_a_loop_whose_test_reads_what_cannot_be_shown_is_not_called_stuck(tmp_path):
    source = """#include <algorithm>
#include <iostream>
#include <numeric>
int main() {
  int n = 0, turns = 0, items[30];
  std::cin >> n;
  int* all = items;
  std::iota(all, all + 30, 0);
  do {
    turns = 1;
  } while (std::next_permutation(all, all + 5 * n));
  std::cout << turns;
}
"""
    report = studied(tmp_path, "a.cpp", source)
    assert report["verdict"] == "time_limit" and not suspects_that(report, "round and round")
