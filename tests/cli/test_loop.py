"""Editing and trying again: the last failure is remembered, one input is run, a file is watched."""
import json
import os
import signal
import subprocess
import time

import pytest
from judging import folder, ids, judge
from program import GRIDMAX, ROOT, Terminal, environment, refusal, run

READING = "a, b = map(int, input().split())\n"
LIMITS = "input\n a b\nlimits\n 1 <= a <= 50\n 1 <= b <= 2\n"
PROBLEM = ("--reference", "right.py", "--limits", "limits.txt")


@pytest.fixture
def home(tmp_path):
    return folder(tmp_path, {"limits.txt": LIMITS, "right.py": READING + "print(a + b)"})


def tried(home, answer, *flags):
    folder(home, {"my.py": READING + f"print({answer})"})
    return judge(*PROBLEM, "my.py", *flags, cwd=home, remembers=True,
                 XDG_CACHE_HOME=str(home / "c"))


def test_the_last_failure_comes_first_unchanged_until_it_passes(home):
    first = tried(home, "a + b + (a > 20)")["counterexample"]
    again = tried(home, "0")
    assert (again["counterexample"]["input"], again["cases"]) == (first["input"], 1)
    assert again["counterexample"]["origin"] == "remembered" != first["origin"]
    assert tried(home, "0", "--fresh")["counterexample"]["input"] == "1 1\n"
    assert tried(home, "0")["counterexample"]["input"] == first["input"]
    other = tried(home, "a + b + (b > 1)")
    assert "last-failure-passes" in ids(other["findings"])
    assert other["counterexample"]["origin"] != "remembered"
    assert "last-failure-passes" in ids(tried(home, "a + b")["findings"])
    assert "last-failure-passes" not in ids(tried(home, "a + b")["findings"])


def test_a_remembered_input_must_still_be_allowed_and_is_answered_anew(home):
    tried(home, "a + b + (a > 20)")
    folder(home, {"right.py": READING + "print(a + b + (a > 20))"})
    assert tried(home, "a + b + (a > 20)")["verdict"] == "accepted"
    assert tried(home, "a + b")["counterexample"]["input"] == "21 1\n"
    folder(home, {"limits.txt": LIMITS.replace("a <= 50", "a <= 20")})
    assert tried(home, "a + b")["verdict"] == "accepted"


def test_a_remembered_disagreement_stays_one(home):
    folder(home, {"p/1.in": "3 4\n", "p/1.out": "7\n", "p/2.in": "9 8\n", "p/2.out": "17\n",
                  "my.py": READING + "print(a + b + (a == b))"})
    reports = [judge("./p", "my.py", "--reference", "right.py", cwd=home, remembers=True,
                     XDG_CACHE_HOME=str(home / "c")) for _ in range(2)]
    assert [(one["verdict"], one["cases"]) for one in reports] == [("accepted", 2)] * 2
    assert reports[0]["disagreement"]["input"] == reports[1]["disagreement"]["input"]


def test_a_board_past_the_largest_size_is_not_tried_again(home):
    def origin(*flags):
        report = judge("candy", "my.py", *flags, cwd=home, remembers=True,
                       XDG_CACHE_HOME=str(home / "c"))
        return report["counterexample"]["origin"]

    right = (ROOT / "src/solve/puzzles/candy/embedded/candy.py").read_text()
    folder(home, {"my.py": "import sys\nif sys.stdin.read(2) == '4\\n': exit()\n"
                           f"sys.stdin.seek(0)\nexec({right!r})"})
    assert origin() != "remembered" == origin("--max-size", 4)
    folder(home, {"my.py": "print(0)", "one.in": "3\nCCP\nCCP\nPPC\n"})
    assert origin("--max-size", 3) != "remembered"
    assert origin("--data", "one.in") == "one.in"


def test_run_shows_all_that_is_printed_beside_the_right_answer(home):
    folder(home, {"mine.in": "\ufeff3 2\r\n", "my.py": READING + "import sys\n"
                  "for line in range(500): print('line', line, file=sys.stderr)\nprint(a * b)"})
    result = run("run", *PROBLEM, "my.py", "mine.in", "--json", cwd=home)
    report = json.loads(result.stdout)
    assert (result.returncode, report["verdict"], report["expected"], report["actual"]) == (
        1, "wrong_answer", "5", "6")
    assert report["stderr"].count("line") == 500
    shown = run("run", *PROBLEM, "my.py", stdin="2 2", cwd=home)
    assert shown.returncode == 0 and shown.stdout.startswith("Accepted\n")
    assert "line 250\n" in shown.stdout and shown.stdout.endswith("Right answer\n4\n")


def test_run_refuses_what_the_problem_does_not_allow(home):
    assert "50" in refusal("run", *PROBLEM, "right.py", stdin="51 1\n", cwd=home)
    assert "does not allow" in refusal("run", "candy", home / "right.py", stdin="2\nCP\nPC\n")


def test_run_claims_nothing_without_an_answer(home):
    folder(home, {"p/1.in": "3 4\n", "p/1.out": "7\n"})
    assert run("run", "./p", "right.py", stdin="3 4", cwd=home).returncode == 0
    result = run("run", "./p", "right.py", "--json", stdin="1 1", cwd=home)
    assert (result.returncode, json.loads(result.stdout)["verdict"]) == (2, None)


def endless(home):
    return f"open({str(home / 'started')!r}, 'w')\nwhile True: pass"


def test_a_save_drops_the_run_that_it_outdates(home):
    source = folder(home, {"my.py": endless(home)}) / "my.py"
    with Terminal("test", "--reference", home / "right.py", "--limits", home / "limits.txt", source,
                  "--watch", "--time-limit", 1000, XDG_CACHE_HOME=str(home / "c")) as terminal:
        while not (home / "started").exists():
            assert terminal.process.poll() is None
            time.sleep(0.05)
        source.write_text(READING + "print(a + b)")
        shown = terminal.read(until="waiting for")
        assert "Accepted" in shown and "Time limit" not in shown
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait() == 130


def started(home, source, **streams):
    folder(home, {"my.py": source, "tmp/gridmax-mine/notes.txt": "mine"})
    return subprocess.Popen([GRIDMAX, "test", *PROBLEM, "my.py", "--fresh", "--time-limit", "1000"],
                            cwd=home, env=environment(TMPDIR=str(home / "tmp")), **streams)


def test_a_closed_pipe_leaves_nothing_behind(home):
    process = started(home, "print(0)", stdout=subprocess.PIPE)
    process.stdout.close()
    process.wait()
    assert os.listdir(home / "tmp") == ["gridmax-mine"]


def test_the_next_run_removes_only_what_a_killed_one_left(home):
    def folders_after_a_run():
        run("run", *PROBLEM, "right.py", stdin="1 1", cwd=home, TMPDIR=str(home / "tmp"))
        return len(os.listdir(home / "tmp"))

    process = started(home, endless(home))
    while not (home / "started").exists():
        assert process.poll() is None
        time.sleep(0.05)
    while_it_runs = folders_after_a_run()
    process.kill()
    process.wait()
    assert while_it_runs == 2
    assert any(folders_after_a_run() == 1 for _ in range(50))  # its helpers take a moment to end
    assert (home / "tmp/gridmax-mine/notes.txt").exists()
