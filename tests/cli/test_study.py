"""Rule checks, suspect lines and fixes."""
import signal

import pytest
from judging import SOLUTIONS, ids, judge, judge_text
from program import SANITIZED, Terminal, output, run

# It is long, so that no test depends on the machine's speed. A study ends when it has a fix.
PATIENT = 200
SMALL = ("--max-size", 8)


def slipped(folder, solution, *changes, flags=SMALL, study=PATIENT):
    text = (SOLUTIONS / solution).read_text()
    for right, wrong in changes:
        assert right in text
        text = text.replace(right, wrong, 1)
    puzzle, name = solution.split("/")
    return judge_text(folder, name, text, *flags, puzzle=puzzle, study=study)


def broken(report):
    return {check["id"] for check in report["checks"] if check["result"] == "broken"}


SLIPS = [("garage/right.c", 43, "g.right - g.left + 1", "g.right - g.left", {"score"}),
         ("tetromino/walk.py", 25, "depth == 2", "depth == 3", {"every-shape"}),
         ("tetromino/walk.java", 63, "wings >= 3", "wings > 3", {"every-place"}),
         ("candy/plain.cpp", 14, "ans = max(ans, cnt)", "max(ans, cnt)", {"run-in-row"}),
         ("candy/right.js", 23, "longest();\n  swap", "longest(); console.log(1);\n  swap",
          {"output"})]


@pytest.mark.parametrize("solution, line, right, wrong, rules", SLIPS[:1] if SANITIZED else SLIPS)
def test_a_slip_gets_its_rule_its_line_and_a_fix(tmp_path, solution, line, right, wrong, rules):
    report = slipped(tmp_path, solution, (right, wrong))
    assert broken(report) == rules
    puzzle, name = solution.split("/")
    for check in report["checks"]:
        assert ("example" in check) == (check["result"] == "broken")
        if example := check.get("example"):
            assert output("solve", puzzle, stdin=example["input"]).strip() == example["expected"]
            assert example["actual"] != example["expected"]
    assert report["suspects"][0]["line"] == report["fix"]["edits"][0]["line"] == line
    assert wrong in (tmp_path / name).read_text()
    mended = judge_text(tmp_path, name, report["fix"]["source"], *SMALL, "--seed", 9, puzzle=puzzle)
    assert mended["verdict"] == "accepted"


def test_two_slips_are_mended_together(tmp_path):
    report = slipped(tmp_path, "tetromino/right.c", ("s < 19", "s < 18"), ("r >= n", "r >= n - 1"))
    assert broken(report) == {"every-shape", "every-place"}
    assert [edit["line"] for edit in report["fix"]["edits"]] == [18, 32]


def test_an_accepted_solution_keeps_every_rule():
    report = judge("candy", SOLUTIONS / "candy/right.c", study=20)
    assert {check["result"] for check in report["checks"]} == {"kept"}
    assert report["suspects"] == [] and "fix" not in report


def test_the_fix_is_shown_only_on_request(tmp_path):
    source = tmp_path / "a.c"
    source.write_text((SOLUTIONS / "tetromino/right.c").read_text().replace("s < 19", "s < 18"))
    command = ("test", "tetromino", source, *SMALL, "--study", PATIENT)
    shown = run(*command).stdout
    assert "a.c:32: for" in shown and "   32 - " not in shown
    assert "   32 - " in run(*command, "--fix").stdout


def test_a_slow_line_is_named(tmp_path):
    waste = "int sum = 0;\n  for (volatile int w = 0; w < 200 * n; w++) {}"
    report = slipped(tmp_path, "tetromino/right.c", ("int sum = 0;", waste),
                     flags=("--time-limit", 0.3, "--max-size", 130))
    assert report["verdict"] == "time_limit" and report["suspects"][0]["line"] == 16
    assert "largest-in-time" in ids(report["findings"])


@pytest.mark.parametrize("text, finding", [
    ("n = int(input())\nboard = [input() for _ in range(n)]\n", "unfinished"),
    ("n = int(input())\n  # print(n)\n", "unfinished"),
    ("def solution(board):\n    return 3\n", "solution-function"),
    ("for t in range(int(input())):\n    rows = [input() for _ in range(int(input()))]\n"
     "    print(f'#{t + 1} 3')\n", "swea-style")])
def test_what_is_not_a_whole_program_is_recognised(tmp_path, text, finding):
    report = judge_text(tmp_path, "a.py", text, study=20)
    assert finding in ids(report["findings"]) and report["suspects"] == []


@pytest.mark.parametrize("header, idle", [("", "std::cout.tie(0);"), ("#include <fstream>", "")])
def test_getting_ready_to_print_is_not_printing(tmp_path, header, idle):
    text = f"#include <iostream>\n{header}\nint main() {{ int n; {idle} std::cin >> n; }}"
    assert "unfinished" in ids(judge_text(tmp_path, "a.cpp", text, study=20)["findings"])


def test_java_with_no_main_is_told_so(tmp_path):
    text = "class Solver { void solve() { System.out.println(3); } }"
    assert ids(judge_text(tmp_path, "A.java", text, study=20)["findings"]) == ["no-main"]


def test_an_unfinished_program_is_traced_when_asked(tmp_path):
    text = "n = int(input())\nrow = input()\n"
    report = judge_text(tmp_path, "a.py", text, "--trace", study=20)
    assert "unfinished" in ids(report["findings"]) and report["suspects"] == []
    assert [(step["line"], *step["changes"]) for step in report["trace"]["steps"]] == [
        (1, "n"), (2, "row")]


def test_so_is_a_java_function_whose_class_has_no_main(tmp_path):
    source = "class Solution { public int solution(int n) { return n; } }"
    assert ids(judge_text(tmp_path, "a.java", source)["findings"])[0] == "solution-function"


def test_ctrl_c_prints_what_is_known():
    with Terminal("test", "garage", SOLUTIONS / "garage/wrong/greedy.py", "--study", 999) as shown:
        shown.read(until="trying edits")
        shown.process.send_signal(signal.SIGINT)
        assert "looks-ahead" in shown.read()
        assert shown.process.wait() == 130
