"""Limits, and the ways in which a solution can break a judge."""
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from judging import FEW_CASES, KNOWS, PYTHON, facts, folder, judge, judge_code, judge_text
from program import GRIDMAX, environment, output

C_CASES = (*FEW_CASES, "--max-size", 3)


def is_alive(process_id):
    return Path("/proc", process_id).exists()


def family(record):
    """Code that starts a child and a daemon, writes down every process's number, and sleeps."""
    return f"""
def note(): open({str(record)!r}, 'a').write(f'{{os.getpid()}} ')
if os.fork() == 0:
    if os.fork() == 0: os.setsid()
    note(); time.sleep(600)
note()
while len(open({str(record)!r}).read().split()) % 3: time.sleep(0.01)
"""


def test_line_ends_and_marks_do_not_count():
    code = r"sys.stdout.buffer.write(b'\xef\xbb\xbf%d  \r\n\r\n' % right)"
    assert judge_code(code)["verdict"] == "accepted"


def test_slow_but_right_is_told_so():
    report = judge_code("while time.process_time() < 0.3: pass\nprint(right)",
                        "--time-limit", 0.4, "--time-scale", 0.5)
    assert (report["verdict"], report["cases"], report["passed"]) == ("time_limit", 3, 0)
    assert "right on every case" in facts(report)


def test_slow_and_wrong_is_told_that_it_is_wrong():
    code = "while right == 3: pass\nprint(0)"
    assert judge_code(code, "--time-limit", 0.1, "--max-size", 4)["verdict"] == "wrong_answer"


def test_a_time_out_is_not_shrunk_and_ends_its_size(tmp_path):
    report = judge_text(tmp_path, "a.c", "int main() { for (;;); }", "--time-limit", 0.05,
                        "--max-size", 1, puzzle="garage")
    assert (report["verdict"], report["cases"]) == ("time_limit", 1)
    example = report["counterexample"]
    assert output(*example["origin"].split()[1:]) == example["input"]


@pytest.mark.parametrize("ending, verdict", [("time.sleep(600)", "time_limit"),
                                             ("print(right)", "accepted")])
def test_no_process_outlives_a_run(tmp_path, ending, verdict):
    record = tmp_path / "ids"
    report = judge_code(family(record) + ending, "--time-limit", 0.2, "--max-size", 3)
    assert report["verdict"] == verdict
    assert [is_alive(one) for one in record.read_text().split()] == [False] * 3


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_judge(tmp_path, stop):
    record, scratch = tmp_path / "ids", tmp_path / "scratch"
    record.touch()
    scratch.mkdir()
    judge = subprocess.Popen([GRIDMAX, "test", "candy", "--time-limit", "600", "--", *PYTHON,
                              KNOWS + family(record) + "time.sleep(600)"],
                             env=environment(TMPDIR=str(scratch)))
    deadline = time.monotonic() + 120
    while len(record.read_text().split()) < 3 and time.monotonic() < deadline:
        time.sleep(0.01)
    judge.send_signal(stop)
    assert judge.wait(120) == (-stop if stop == signal.SIGKILL else 130)
    while any(map(is_alive, record.read_text().split())) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert [is_alive(one) for one in record.read_text().split()] == [False] * 3
    assert stop == signal.SIGKILL or not os.listdir(scratch)


@pytest.mark.parametrize("stream", ["stdout", 'fopen("log", "w")'])
def test_endless_output_is_capped(tmp_path, stream):
    source = f"#include <stdio.h>\nchar b[1<<20]; int main() {{ FILE* f = {stream};" \
             "for (;;) fwrite(b, 1, sizeof b, f); }"
    report = judge_text(tmp_path, "a.c", source, "--max-size", 1, puzzle="garage")
    assert report["verdict"] == "output_limit"


def test_much_debugging_on_standard_error_is_allowed():
    assert judge_code("sys.stderr.write('x' * 30_000_000); print(right)",
                      "--max-size", 3)["verdict"] == "accepted"


def test_input_need_not_be_read(tmp_path):
    board = output("gen", "tetromino", "--size", 500, "--pattern", "all-equal", "--seed", 0)
    (tmp_path / "large.in").write_text(board)
    assert judge("tetromino", "--data", tmp_path, "--", "echo", 4000)["verdict"] == "accepted"


def test_memory_is_the_solutions_alone(tmp_path):
    board = output("gen", "tetromino", "--size", 500, "--pattern", "all-equal", "--seed", 0)
    for copy in range(6):  # the judge holds far more than the solution's limit
        (tmp_path / f"{copy}.in").write_text(board)
    report = judge("tetromino", "--data", tmp_path, "--memory-limit", 8, "--", "echo", 4000)
    assert report["verdict"] == "accepted"


def test_memory_is_measured_and_limited():
    command = ("--max-size", 1, "--", *PYTHON, "held = b'x' * (40 << 20); print(6)")
    assert 40 < judge("garage", *command)["max_megabytes"] < 70
    assert judge("garage", "--memory-limit", 30, *command)["verdict"] == "memory_limit"


def test_the_stack_is_as_large_as_the_memory_limit(tmp_path):
    source = "#include <stdio.h>\nint main() { volatile char a[60 << 20];" \
             'for (int i = 0; i < sizeof a; i += 4096) a[i] = 3; printf("%d", a[0]); }'
    assert judge_text(tmp_path, "a.c", source, *C_CASES)["verdict"] == "accepted"


DEEPEST = """import sys
def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth
usual = deepest(1)
sys.setrecursionlimit(3000)
print(usual, deepest(1), sys.getrecursionlimit())
"""


def test_python_recurses_exactly_as_deep_as_it_does_alone(tmp_path):
    source = folder(tmp_path, {"deep.py": DEEPEST}) / "deep.py"
    alone = subprocess.check_output([sys.executable, source], text=True)
    assert judge("candy", source, *FEW_CASES)["counterexample"]["actual"].split() == alone.split()


def test_pythons_packages_are_set_up_only_when_one_is_imported(tmp_path):
    user = {"PYTHONUSERBASE": str(tmp_path / "user")}
    packages = subprocess.run([sys.executable, "-m", "site", "--user-site"], capture_output=True,
                              text=True, env={**os.environ, **user}).stdout.strip()
    folder(Path(packages), {"hook.pth": "import sys; sys.is_hooked = True\n", "extra.py": "N = 7"})
    source = ("import copy, sys\nprint(hasattr(sys, 'is_hooked'))\n"
              "import extra\nprint(extra.N, sys.is_hooked)\nexit()\n")
    report = judge_text(tmp_path, "a.py", source, *FEW_CASES, **user)
    assert report["counterexample"]["actual"].split() == ["False", "7", "True"]


def test_a_traceback_has_only_the_solutions_frames(tmp_path):
    report = judge_text(tmp_path, "a.py", "import sys\nsys.setrecursionlimit(1e6)\n", *FEW_CASES)
    errors = report["counterexample"]["stderr"]
    assert "TypeError" in errors and "line 2" in errors and "launcher" not in errors
