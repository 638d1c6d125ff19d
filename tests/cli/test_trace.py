"""The trace is the solution's own run, and the report picks the steps that made it wrong."""
import pytest
from judging import folder, ids, judge
from program import run

STUDY = 120  # a backstop: each study here ends by itself
# The least of three values, where the right answer is far from anything that an edit could give.
CASE = {"cases/1.in": "3\n7 5 9\n", "cases/1.ans": "none\n"}
LEAST = {
    "a.py": """def lower(a, b):
    return a if a < b else b
n = int(input()); values = [int(x) for x in input().split()]
best = 100
for i in range(n):
    if values[i] < best: best = lower(best, values[i])
print(best)
""",
    "a.js": """function lower(a, b) {
  return a < b ? a : b }
const [n, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number)
let best = 100
for (let i = 0; i < n; i++)
  if (values[i] < best) best = lower(best, values[i])
console.log(best)
""",
    "a.c": """int scanf(const char*, ...), printf(const char*, ...); int lower(int a, int b) {
  return a < b ? a : b; }
int n, values[3];
int best = 100; int main(void) { scanf("%d", &n);
  for (int i = 0; i < n; i++) { scanf("%d", &values[i]);
    if (values[i] < best) best = lower(best, values[i]); }
  printf("%d\\n", best); }
""",
    "a.cpp": """#include <iostream>
int lower(int a, int b) { return a < b ? a : b; }
int main() { std::ios::sync_with_stdio(false); int n; std::cin >> n; int values[n];
  int best = 100;
  for (int i = 0; i < n; i++) { std::cin >> values[i];
    if (values[i] < best) best = lower(best, values[i]); }
  std::cout << best << '\\n'; }
""",
    "a.java": """public class Main { static int lower(int a, int b) {
  return a < b ? a : b; } static java.util.Scanner in = new java.util.Scanner(System.in);
  static java.io.PrintWriter out = new java.io.PrintWriter(System.out);
  static int best = 100; public static void main(String[] args) { int[] values = new int[3];
    for (int n = in.nextInt(), i = 0; i < n; i++) { values[i] = in.nextInt();
      if (values[i] < best) best = lower(best, values[i]); }
    out.println(best);
    out.close(); } }
"""}


def traced(tmp_path, name, source):
    folder(tmp_path, {**CASE, name: source})
    return judge("./cases", name, "--trace", study=STUDY, cwd=tmp_path)


def shown(tmp_path, source, *flags):
    folder(tmp_path, {**CASE, "a.py": source})
    return run("test", "./cases", "a.py", "--study", STUDY, *flags, cwd=tmp_path).stdout


@pytest.mark.parametrize("name", LEAST)
def test_each_language_has_the_same_steps(tmp_path, name):
    trace = traced(tmp_path, name, LEAST[name])["trace"]
    steps = trace["steps"]
    assert not trace["cut"]
    assert [(one["line"], one["changes"]["best"]) for one in steps if "best" in one["changes"]] == [
        (4, "100"), (6, "7"), (6, "5")]
    assert [one["changes"]["i"] for one in steps if "i" in one["changes"]] == ["0", "1", "2"]
    calls = [one for one in steps if one["function"] == "lower" and one["changes"]]
    assert [one["changes"] for one in calls] == [{"a": "100", "b": "7"}, {"a": "7", "b": "5"}]
    assert calls[0]["depth"] == steps[-1]["depth"] + 1
    assert [(one["line"], one["output"]) for one in steps if one["output"]] == [(7, "5\n")]


def test_a_long_run_keeps_its_start_and_its_end(tmp_path):
    trace = traced(tmp_path, "a.py", "t = 0\nfor i in range(20000):\n    t += 1\nprint(t)")["trace"]
    assert trace["cut"] and 5000 <= len(trace["steps"]) <= 6000
    assert trace["steps"][0]["changes"] == {"t": "0"} and trace["steps"][-1]["output"] == "20000\n"


def test_a_run_that_tracing_would_change_is_not_shown(tmp_path):
    report = traced(tmp_path, "a.py", "import builtins\nprint(len(dir(builtins)))")
    assert "trace" not in report and "no-trace" in ids(report["findings"])


def test_the_steps_are_those_that_the_wrong_value_came_from(tmp_path):
    text = shown(tmp_path, "best = 100\nother = 2\nother += 1\nbest = min(best, 200)\nprint(best)")
    assert ("The steps that led there\n  a.py:1: best = 100\n      sets best = 100\n"
            '  a.py:5: print(best)\n      with best = 100; prints "100"\n') in text


def test_gathered_answers_lead_to_the_step_that_added_the_wrong_one(tmp_path):
    text = shown(tmp_path, "out = []\nout.append(1)\nout.append(2)\nprint(*out)")
    assert "a.py:2: out.append(1)" in text and "a.py:3" not in text


def test_so_do_answers_that_a_loop_prints(tmp_path):
    text = shown(tmp_path, "out = []\nout.append(1)\nout.append(2)\nfor one in out:\n  print(one)")
    assert "a.py:2: out.append(1)" in text and "a.py:3" not in text


def test_a_list_that_is_printed_whole_leads_to_its_last_changed_element(tmp_path):
    text = shown(tmp_path, "a = [0, 0]\nb = 7\na[1] = b\nprint(sum(a))")
    assert "a.py:2: b = 7" in text and "a.py:3: a[1] = b" in text


def test_but_not_to_one_that_is_gone_or_that_a_crash_never_read(tmp_path):
    assert "a.py:2" not in shown(tmp_path, "a = [0]\na[0] = 1\nb = a\nb[0] = 10\nprint(sum(a))")
    assert "a.py:2" not in shown(tmp_path, "a = [0, 0]\na[1] = 7\ni = 5\nprint(a[i])")


def test_a_change_under_another_name_is_not_laid_to_the_last_one_seen(tmp_path):
    text = shown(tmp_path, "a = [0]\na[0] = 1\nb = a\nb[0] = 2\nprint(a[0])")
    assert "with a[0] = 2" in text and "a.py:2" not in text


def test_a_crash_shows_its_index_and_a_table_is_drawn_as_a_grid(tmp_path):
    text = shown(tmp_path, "g = [[1, 20], [3, 4]]\nn = 2\nprint(g[1][n])", "--trace")
    assert "g[1] = [3, 4], n = 2" in text and "\n          1 20\n          3  4\n" in text


def test_a_crash_in_the_head_of_a_loop_is_not_laid_to_an_earlier_turn(tmp_path):
    text = shown(tmp_path, "g = [[1], [2]]\nfor i in range(3):\n for x in g[i]:\n  print(x)")
    assert "a.py:3: for x in g[i]:\n      with g = [[1], [2]], i = 2" in text


def test_an_element_whose_index_is_set_with_it_is_left_out(tmp_path):
    trace = traced(tmp_path, "a.py", "p = [0, 0]; b = [0]\np[b[0]], b[0] = 7, 1\nprint(p)")["trace"]
    assert [one["changes"] for one in trace["steps"] if one["line"] == 2] == [{"b[0]": "1"}]


def test_a_value_is_followed_into_a_nested_function(tmp_path):
    text = shown(tmp_path, """def main():
    total = 40
    def add(more):
        nonlocal total
        total += more
    add(2)
    print(total)
main()
""")
    assert "sets total = 40" in text and "with total = 40, more = 2; sets total = 42" in text
