"""Languages, flags and reports."""
import json
import shlex
import shutil
import sys

import pytest
from judging import FEW_CASES, PYTHON, SOLUTIONS, facts, judge, judge_code, judge_text
from program import ROOT, Terminal, output, refusal, run

RIGHT = [SOLUTIONS / "candy/right.c", ROOT / "src/solve/puzzles/candy/embedded/candy.cpp",
         SOLUTIONS / "candy/right.java", ROOT / "src/solve/puzzles/candy/embedded/candy.py",
         SOLUTIONS / "candy/right.js"]
NO_SWAP = SOLUTIONS / "candy/wrong/no-swap.c"
GENEROUS = ("--time-scale", 20)


@pytest.mark.parametrize("source", RIGHT, ids=lambda path: path.suffix)
def test_every_language_is_accepted_under_any_name(source, tmp_path):
    folder = tmp_path / "내 '풀이' \"$(x)\""
    folder.mkdir()
    copy = folder / f"-3085 사탕; random{source.suffix}"
    copy.write_bytes(b"\xef\xbb\xbf" + source.read_bytes())
    report = judge("candy", copy, *FEW_CASES, *GENEROUS, TMPDIR=str(folder))
    assert (report["verdict"], report["cases"], report["passed"]) == ("accepted", 3, 3)
    assert list(folder.iterdir()) == [copy]


@pytest.mark.parametrize("puzzle", ["garage", "tetromino", "candy"])
def test_a_right_solution_passes_every_generated_case(puzzle):
    report = judge(puzzle, SOLUTIONS / puzzle / "right.c", *GENEROUS)
    assert report["verdict"] == "accepted" and report["passed"] == report["cases"] > 150
    assert "counterexample" not in report and report["diagnosis"] == []


@pytest.mark.parametrize("name, text", [("a.c", "int main( {"), ("a.java", "class A { int }"),
                                        ("a.py", "print(1"), ("a.js", "let = = 2")])
def test_compile_errors_name_the_users_file(tmp_path, name, text):
    report = judge_text(tmp_path, name, text)
    assert (report["verdict"], report["cases"]) == ("compile_error", 0)
    assert name in report["compiler_messages"]


def test_a_crash_is_shown_with_its_line(tmp_path):
    report = judge_text(tmp_path, "a.py", "n = int(input())\n[][n]\n", "--max-size", 1,
                        puzzle="garage")
    assert report["verdict"] == "runtime_error" and "always at line 2" in facts(report)
    assert 'File "a.py"' in report["counterexample"]["stderr"]
    assert report["counterexample"]["ending"].startswith("IndexError")


def test_a_signal_is_named():
    result = run("test", "garage", "--max-size", 1, "--", *PYTHON, "import os; os.abort()")
    assert result.returncode == 1 and "SIGABRT" in result.stdout


def test_what_is_missing_is_named(tmp_path):
    assert "gcc was not found" in refusal("test", "candy", RIGHT[0], PATH=str(tmp_path), CC="")
    assert "my-cc was not found" in refusal("test", "candy", RIGHT[0], CC="my-cc -w")
    assert "nothing.c: cannot open" in refusal("test", "candy", "nothing.c")
    assert "--language" in refusal("test", "candy", "LICENSE")
    assert "no-such was not found" in refusal("test", "candy", "--", "no-such")
    assert "no .in files" in refusal("test", "candy", RIGHT[0], "--data", tmp_path)
    assert "3 or more" in refusal("test", "candy", RIGHT[0], "--max-size", 2)
    (tmp_path / "bad.in").write_text("3\nCCP\nCC\n")
    assert "bad.in:3:" in refusal("test", "candy", RIGHT[0], "--data", tmp_path)


def test_language_flag(tmp_path):
    shutil.copy(RIGHT[0], tmp_path / "answer.txt")
    assert judge("candy", tmp_path / "answer.txt", "--language", "c", *FEW_CASES)["passed"] == 3


def test_the_report_has_every_part_and_repeats(tmp_path):
    result = run("test", "candy", NO_SWAP, "--seed", 5, "--max-size", 3, "--save", tmp_path / "out")
    board = (tmp_path / "out/failing.in").read_text()
    for part in ("Wrong answer", board, "Right answer: 3", "Your output:  2", "no-swap",
                 output("explain", "candy", stdin=board)):
        assert part in result.stdout
    assert (tmp_path / "out/failing.ans").read_text() == "3\n"
    again = run(*shlex.split(result.stdout.splitlines()[-1])[1:], "--save", tmp_path / "out")
    assert again.returncode == 1 and (tmp_path / "out/failing-2.in").exists()


def test_output_cannot_steer_the_terminal():
    result = run("test", "garage", "--max-size", 1, "--", "printf", r"\033[2J\377")
    assert "\x1b" not in result.stdout and r"\x1B[2J\xFF" in result.stdout


def test_a_stored_answer_that_is_wrong_is_noted(tmp_path):
    shutil.copy(ROOT / "examples/candy/sample1.in", tmp_path)
    (tmp_path / "sample1.ans").write_text("9\n")
    result = run("test", "candy", RIGHT[0], "--data", tmp_path)
    assert result.returncode == 0 and "sample1.ans: note:" in result.stderr


def test_keep_going_counts_every_case():
    report = judge_code("print(4)", "--keep-going")
    assert (report["verdict"], report["cases"], report["passed"]) == ("wrong_answer", 3, 2)


def test_several_sources_give_a_row_each():
    sources = (RIGHT[0], NO_SWAP, "--max-size", 3)
    result = run("test", "candy", *sources)
    _, right, wrong = result.stdout.splitlines()
    assert result.returncode == 1 and "accepted" in right and wrong.endswith("no-swap")
    result = run("test", "candy", "missing.c", RIGHT[0], *FEW_CASES, "--json")
    assert result.returncode == 2 and json.loads(result.stdout)["file"] == str(RIGHT[0])


def test_a_terminal_shows_progress():
    # A command's runs take turns. A source's are side by side, and only one thread reports.
    with Terminal("test", "candy", *FEW_CASES, "--", sys.executable, RIGHT[3]) as terminal:
        shown = terminal.read()
    assert "] 2/3" in shown and "Accepted" in shown
