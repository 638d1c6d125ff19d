"""A right solution is never failed, and a fault of the machine is never a verdict."""
import json
import os
import resource
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pytest
from judging import FEW_CASES, KNOWS, PYTHON, SOLUTIONS, facts, ids, judge, judge_code, judge_text
from program import GRIDMAX, ROOT, SANITIZED, environment, output, refusal, run

GIVEN = ROOT / "tests/cases/solutions"
ONE_CASE = (*FEW_CASES, "--max-size", 3)


@pytest.mark.parametrize("name", ["reads_into_pointer.cpp", "boj_guard.cpp", "utf16.cpp",
                                  "cp949.py",
                                  "holds_150_mb.py"])
def test_what_a_contest_accepts(name):
    assert judge("candy", GIVEN / name, *FEW_CASES)["verdict"] == "accepted"


def test_node_has_a_deep_stack_and_no_colours(tmp_path):
    (tmp_path / "a.in").write_text(output("gen", "tetromino", "--size", 500))
    report = judge("tetromino", GIVEN / "wide_spread.js", "--data", tmp_path, FORCE_COLOR="1")
    assert report["verdict"] == "accepted"


@pytest.mark.parametrize("name, finding, line", [
    ("cp949_class_name.java", "not-utf-8", 1), ("syntax_error.js", "does-not-compile", 3),
    ("no_break_spaces.cpp", "invisible-character", 4), ("void_main.c", "void-main", 8),
    ("no_return.cpp", "missing-return", 13)])
def test_the_cause_is_named_with_its_line(name, finding, line):
    first = judge("candy", GIVEN / name, *ONE_CASE, "--time-limit", 0.2)["findings"][0]
    assert (first["id"], first["line"]) == (finding, line)


@pytest.mark.skipif(SANITIZED, reason="it tests the compilers, not gridmax")
@pytest.mark.parametrize("extension", ["cs", "kt", "go", "rs"])
def test_more_languages(extension, tmp_path):
    source = SOLUTIONS / f"candy/right.{extension}"
    assert judge("candy", source, *FEW_CASES)["verdict"] == "accepted"
    assert "apt install" in refusal("test", "candy", source, PATH=str(tmp_path))


@pytest.mark.skipif(SANITIZED, reason="it tests the compilers, not gridmax")
@pytest.mark.parametrize("name, text", [
    ("a.cs", "class A { static void Main(string[] a) {\nSystem.Console.Write(a[5]);\n} }"),
    ("a.go", "package main; func main() { var a []int\nprint(a[5]) }"),
    ("a.rs", 'fn main() { let a = vec![1];\nprint!("{}", a[5]); }')])
def test_their_crashes_are_read(tmp_path, name, text):
    report = judge_text(tmp_path, name, text, *ONE_CASE)
    assert "always at line 2" in facts(report) and "index is out of range" in facts(report)


def test_standards(tmp_path):
    old = GIVEN / "reads_into_pointer.cpp"
    assert judge("candy", old, *ONE_CASE, "--std", "c++20")["verdict"] == "compile_error"
    assert judge("candy", old, *ONE_CASE, CXX="g++ -std=gnu++17")["verdict"] == "accepted"
    assert "no fault of its own" in refusal("test", "candy", old, "--std", "c++18")
    shutil.copy(GIVEN / "boj_guard.cpp", tmp_path / "a.c")
    report = judge("candy", tmp_path / "a.c", *ONE_CASE)
    assert (report["verdict"], ids(report["findings"])) == (
        "accepted", ["judged-as-cpp", "not-at-the-limits"])
    assert judge_text(tmp_path, "b.c", 'main() { puts("3"); }', *ONE_CASE)["verdict"] == "accepted"


def test_javas_heap_may_take_the_whole_limit_and_no_more(tmp_path):
    def holding(megabytes):
        return judge_text(tmp_path, "A.java", f"""class A {{
            static int deep(int n) {{ return n == 0 ? 3 : deep(n - 1); }}
            public static void main(String[] a) {{
                byte[] held = new byte[{megabytes} << 20];
                if (System.getProperty("BOJ") != null) System.out.println(deep(1000000) + held[9]);
            }} }}""", *ONE_CASE, "--memory-limit", 32)
    report = holding(31)
    assert report["verdict"] == "accepted" and report["max_megabytes"] <= 32
    assert holding(40)["verdict"] == "memory_limit"


def test_forks_share_their_memory():
    code = "held = b'x' * (50 << 20)\nfor _ in 'ab':\n    if os.fork() == 0: time.sleep(9)\n" \
           "time.sleep(0.3); print(right)"
    assert 50 <= judge_code(code, "--max-size", 3)["max_megabytes"] < 80
    code = "for _ in 'ab':\n    if os.fork() == 0: held = b'x' * (90 << 20); break\ntime.sleep(9)"
    assert judge_code(code, "--max-size", 3)["verdict"] == "memory_limit"


def test_waiting_for_a_core_is_not_the_solutions_fault():
    def on_one_core():
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    hog = subprocess.Popen([sys.executable, "-c", "while True: pass"], preexec_fn=on_one_core)
    try:  # at this priority it gets a tenth of the core
        code = KNOWS + "os.nice(10)\nwhile time.process_time() < 0.3: pass\nprint(right)"
        shown = subprocess.run([GRIDMAX, "test", "candy", *map(str, ONE_CASE), "--time-limit",
                                "0.4",
                                "--json", "--", *PYTHON, code], capture_output=True,
                               preexec_fn=on_one_core, env=environment())
    finally:
        hog.kill()
        hog.wait()
    assert json.loads(shown.stdout)["verdict"] == "accepted"


def test_a_failed_write_is_no_verdict(tmp_path):
    limits = (5000, 5000)
    result = subprocess.run([GRIDMAX, "test", "candy", SOLUTIONS / "candy/right.c"], text=True,
                            capture_output=True, env=environment(XDG_CACHE_HOME=str(tmp_path)),
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limits))
    assert (result.returncode, result.stdout) == (2, "") and "temporary folder" in result.stderr


def test_python_that_writes_too_large_a_file(tmp_path):
    text = "with open('log', 'wb') as log:\n    while True: log.write(bytes(1 << 20))"
    assert judge_text(tmp_path, "a.py", text, "--max-size", 1,
                      puzzle="garage")["verdict"] == "output_limit"


def test_given_cases_as_people_save_them(tmp_path):
    shutil.copy(ROOT / "examples/candy/sample1.in", tmp_path)
    (tmp_path / "sample1.ans").write_text("3\r\n", encoding="utf-16")
    assert run("test", "candy", "--data", tmp_path, "--", "echo", 3).stderr == ""
    os.mkfifo(tmp_path / "p.in")
    assert "p.in is not a regular file" in refusal("test", "candy", "--data", tmp_path, "--",
                                                   "true")
    assert "not a contest problem" in refusal("test", "samegame", "--data", tmp_path, "--", "true")


def test_ctrl_c_stops_the_solving_of_a_given_case(tmp_path):
    (tmp_path / "a.in").write_text(output("gen", "garage", "--size", 64, "--turns", 9, "--colours",
                                          9))
    process = subprocess.Popen([GRIDMAX, "test", "garage", "--turns", "9", "--data", tmp_path,
                                "--", "true"])
    time.sleep(1)
    process.send_signal(signal.SIGINT)
    assert process.wait(120) == 130


def test_the_repeat_command_repeats_any_command():
    command = ("sh", "-c", "echo 'a\x1b'\necho\t7")
    first = run("test", "garage", "--max-size", 1, "--", *command).stdout
    repeat = first.split("To repeat this run\n")[1].replace("gridmax", shlex.quote(GRIDMAX), 1)
    again = subprocess.run(["sh", "-c", repeat], capture_output=True, text=True, env=environment())
    assert "\x1b" not in first and again.stdout.split("Smallest")[1] == first.split("Smallest")[1]
