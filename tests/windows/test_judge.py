import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import TOOLS, windows_path
from program import ROOT

RIGHT_PY = (ROOT / "src/solve/puzzles/candy/embedded/candy.py").read_text()
RIGHT_JS = (ROOT / "tests/solutions/candy/right.js").read_text()
RIGHT_C = (ROOT / "tests/solutions/candy/right.c").read_text()

# Each leans on something that a contest's Linux has, and Windows does not.
LINUX_PY = """import functools, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))
threading.stack_size(2**29)
sys.setrecursionlimit(10**6)
depth = lambda n: n and depth(n - 1) + 1
assert depth(50000) == 50000
sys.stdin = open("/dev/stdin")
"""
LINUX_JS = """if (process.platform !== "linux") throw new Error("it would read input.txt");
(function depth(n) { return n && depth(n - 1) + 1; })(200000);
"""


@pytest.fixture(name="few")
def few_cases(windows):
    return "--data", windows.home.joinpath("examples/candy").relative_to(windows.home)


@pytest.mark.parametrize("name, source", [
    ("내 풀이.py", LINUX_PY + RIGHT_PY), ("내 풀이.js", LINUX_JS + RIGHT_JS), ("내 풀이.c", RIGHT_C)],
    ids=["python", "javascript", "c"])
def test_right_solutions_are_accepted(windows, few, name, source):
    assert windows.judge(name, source, *few)["verdict"] == "accepted"


def test_a_wrong_solution_gets_its_line(windows):
    source = RIGHT_C.replace("int n, best;", "int n, best = 4;", 1)
    assert source != RIGHT_C
    report = windows.judge("wrong.c", source, "--max-size", 3, "--study", 100)
    assert report["verdict"] == "wrong_answer" and report["counterexample"]["actual"] == "4"
    assert "best = 4" in source.splitlines()[report["suspects"][0]["line"] - 1]


@pytest.mark.parametrize("body, ending", [
    ("*(volatile int*)0 = 1;", "STATUS_ACCESS_VIOLATION"), ("down(0);", "STATUS_STACK_OVERFLOW")])
def test_a_crash_is_named(windows, few, body, ending):
    source = ("#include <stdio.h>\n"
              "int down(int n) { volatile char room[999] = {0}; return down(n + 1) + room[n]; }\n"
              f"int main() {{ {body} puts(\"3\"); }}")
    report = windows.judge("crash.c", source, *few)
    assert report["verdict"] == "runtime_error" and ending in report["counterexample"]["ending"]


@pytest.mark.parametrize("source, verdict", [
    ("while True: pass", "time_limit"), ("while True: print('x' * 999)", "output_limit"),
    ("x = [b'x' * 10**7 for _ in range(60)]", "memory_limit"), ("print(", "compile_error"),
    ("x = []\nprint(x[0])", "runtime_error")])
def test_each_way_of_failing_has_its_verdict(windows, few, source, verdict):
    limit = ("--time-limit", 0.5) if verdict == "time_limit" else ()
    report = windows.judge("bad.py", source + "\nprint(3)", *few, *limit)
    assert report["verdict"] == verdict
    if verdict == "runtime_error":
        assert 'File "bad.py", line 2' in report["counterexample"]["stderr"]
        assert "launcher" not in report["counterexample"]["stderr"]


def test_all_that_a_solution_starts_is_ended(windows, few):
    mark = f"stray-of-{windows.home.parent.name}-{id(windows)}"
    starter = ("import sys\nfrom subprocess import Popen\n"
               f"Popen([sys.executable, '-c', 'import time; time.sleep(99)', '{mark}'])\n")
    assert windows.judge("parent.py", starter + RIGHT_PY, *few)["verdict"] == "accepted"
    assert subprocess.run(["pgrep", "-f", mark], capture_output=True).stdout == b""


def test_a_command_gets_its_arguments_whole(windows, few):
    words = ["두 낱말", 'say "hi"', "C:\\ends in\\", "", "a&b"]
    (windows.home / "echo.py").write_text(
        f"import sys\nassert sys.argv[1:] == {words!r}, sys.argv\n{RIGHT_PY}", encoding="utf-8")
    command = ["python", "echo.py", *words]
    result = windows.run("test", "candy", *few, "--time-scale", 10, "--", *command)
    assert result.stdout.startswith(b"Accepted"), result


def test_the_stores_stub_is_passed_over_and_what_is_missing_is_named(windows, few, tmp_path):
    stubs, launchers = tmp_path / "WindowsApps", tmp_path / "Launcher"
    stubs.mkdir()
    launchers.mkdir()
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-x", "c", "-", "-o", stubs / "python.exe"],
                   input=b"int main(void) { return 9009; }", check=True)
    shutil.copy(stubs / "python.exe", stubs / "python3.exe")
    (windows.home / "a.py").write_text(RIGHT_PY)
    refused = windows.run("test", "candy", "a.py", path=[stubs])
    assert refused.returncode == 2 and b"winget install Python" in refused.stderr

    (launchers / "py.bat").write_text(f'@"Z:{TOOLS}/python.exe" %*\r\n'.replace("/", "\\"))
    assert windows.judge("a.py", RIGHT_PY, *few, path=[stubs, launchers])["verdict"] == "accepted"


def test_ucrts_abort_is_called_that(windows, few):
    source = "#include <stdlib.h>\nint main() { _exit(0xC0000409); }"  # this GCC has no UCRT
    ending = windows.judge("abort.c", source, *few)["counterexample"]["ending"]
    assert "abort" in ending and "OVERRUN" not in ending


def test_the_newest_version_that_is_installed_is_taken(windows, few, tmp_path):
    for name in ("jdk-8.0.402", "jdk-21.0.4", "jdk-17.0.12"):
        folder = tmp_path / ".jdks" / name / "bin"
        folder.mkdir(parents=True)
        for tool in ("javac", "java"):
            (folder / f"{tool}.bat").write_text(f"@echo {name}\r\n")
    # Wine sets USERPROFILE itself, so cmd changes it.
    (windows.home / "A.java").write_text("class A {}")
    (windows.home / "as_other.bat").write_text(
        f"@set USERPROFILE={windows_path(tmp_path)}\r\n@set JAVA_HOME=\r\n"
        "@gridmax test candy A.java --data examples/candy --study 0 --time-scale 10 --json\r\n")
    result = subprocess.run(["wine", "cmd", "/c", "as_other.bat"], cwd=windows.home,
                            capture_output=True, timeout=400)
    assert json.loads(result.stdout)["counterexample"]["actual"] == "jdk-21.0.4"


def test_paths_may_be_longer_than_260_characters(windows):
    far = Path(*["긴 이름" * 15] * 5)
    for name, text in (("문제/1.in", "2 3"), ("문제/1.out", "5"), ("반/가.py", "print(5)"),
                       ("반/나.c", 'int main() { puts("6"); }')):
        (windows.home / far / name).parent.mkdir(parents=True, exist_ok=True)
        (windows.home / far / name).write_text(text + "\n")
    (windows.home / far / "성적.csv").write_text("an old one")
    flags = ("--study", 0, "--time-scale", 10)
    windows.run("test", far / "문제", far / "반", "--csv", far / "성적.csv", *flags)
    rows = (windows.home / far / "성적.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row.split(",")[:2] for row in rows[1:]] == [["가", "accepted"], ["나", "wrong_answer"]]
    windows.run("test", far / "문제", far / "반/나.c", "--save", far / "새/폴더", *flags)
    assert (windows.home / far / "새/폴더/failing.in").read_text() == "2 3\n"


def test_a_class_is_judged_on_a_problem_of_ones_own(windows):
    (windows.home / "1반").mkdir()
    (windows.home / "문제").mkdir()
    (windows.home / "문제/1.in").write_bytes(b"2 3\r\n")
    (windows.home / "문제/1.out").write_bytes(b"5\r\n")
    for student, sign in (("가", "+"), ("나", "*")):
        source = f"print(eval(input().replace(' ', '{sign}')))"
        (windows.home / f"1반/{student}.py").write_text(source)
    windows.run("test", ".\\문제", "1반", "--csv", "성적.csv", "--study", 0, "--time-scale", 10)
    rows = (windows.home / "성적.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row.split(",")[:2] for row in rows[1:]] == [["가", "accepted"], ["나", "wrong_answer"]]


def test_a_function_in_a_zip_is_judged_and_a_killed_runs_folder_goes(windows):
    left = next(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/Temp")) / "gridmax-left"
    left.mkdir(exist_ok=True)
    (left / ".held-by-gridmax").touch()
    (windows.home / "함수.in").write_text("[1, 2]\n")
    (windows.home / "sum.py").write_text("def solution(items): return sum(items)")
    with zipfile.ZipFile(windows.home / "반.zip", "w") as archive:
        archive.writestr("철수.py", "def solution(items):\n    print('한')\n    return 3")
        archive.writestr("영희.js", "const solution = (items) => items[0]")
    result = windows.run("test", "--reference", "sum.py", "--data", "함수.in", "반.zip", "--json",
                         "--study", 0)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["student"], row["verdict"]) for row in rows] == [
        ("영희", "wrong_answer"), ("철수", "accepted")], result.stderr.decode()
    assert not left.exists()


@pytest.mark.parametrize("reference, solution, verdict", [
    ("long", "long long", "accepted"), ("long long", "long", "wrong_answer")])
def test_a_reference_whose_long_overflows_fails_nobody(windows, reference, solution, verdict):
    cube = ("#include <iostream>\n"
            "int main() {{ {} n; std::cin >> n; std::cout << n * n * n; }}").format
    (windows.home / "cubes").mkdir(exist_ok=True)
    for name, text in {"cube.cpp": cube(reference), "mine.cpp": cube(solution),
                       "cubes/1.in": "2000\n", "cubes/2.in": "2\n"}.items():
        (windows.home / name).write_text(text)
    result = windows.run("test", "--reference", "cube.cpp", "--data", "cubes", "mine.cpp", "--json",
                         "--study", 0, "--no-grow", "--fresh", "--time-scale", 10)
    report = json.loads(result.stdout)
    assert report["verdict"] == verdict
    warnings = report.get("warnings", [])
    assert any("integers overflow" in one for one in warnings) == (verdict == "accepted")
